//! The rules for answers that leave no doubt by themselves. They blame no step and no line.

use super::ruling::Ruling;
use crate::explain::answers::Outcome;
use crate::explain::diagnosis::{self, Evidence};
use crate::explain::explanation::Diagnosis;
use crate::explain::sentence::Sentence;
use queens_run::ProgramLanguage;

fn from_answers(evidence: &Evidence) -> Ruling {
    let (recording, answers) = (evidence.recording, evidence.answers);
    let mistake = answers
        .marking
        .mistake
        .and_then(|mistake| Some((mistake, diagnosis::what_is_missing(mistake)?)));
    let why_no_step = match recording.header.program.language {
        _ if recording.steps.len() > 2 && evidence.search.attempts.is_empty() => {
            Some("explain-no-board")
        }
        _ if recording.steps.len() > 2 => Some("explain-no-step"),
        ProgramLanguage::Other => Some("explain-print-boards"),
        _ => None,
    };
    let sentences =
        mistake.map(|(_, id)| id).into_iter().chain(why_no_step).map(Sentence::new).collect();
    Ruling::wrong(Diagnosis {
        mistake: mistake.map(|(mistake, _)| mistake),
        sentences,
        ..Diagnosis::default()
    })
}

pub fn says_something_untrue(evidence: &Evidence) -> Option<Ruling> {
    (evidence.answers.outcome == Outcome::Untrue).then(|| Ruling::wrong(Diagnosis::default()))
}

pub fn gives_wrong_boards(evidence: &Evidence) -> Option<Ruling> {
    (evidence.answers.outcome == Outcome::Faulty
        && (evidence.are_boards_certain() || evidence.are_all_wrong_lists()))
    .then(|| from_answers(evidence))
}

pub fn gives_a_wrong_count(evidence: &Evidence) -> Option<Ruling> {
    let (Evidence { recording, answers, search, .. }, Outcome::WrongCount(count)) =
        (evidence, evidence.answers.outcome)
    else {
        return None;
    };
    let is_of_solutions = (evidence.had_every_solution() && recording.header.size.is_some())
        || (answers.is_count_worded && !search.attempts.is_empty());
    let is_miscounted = answers.marking.correct > 0
        || (is_of_solutions && !diagnosis::counts_other_things(evidence, count));
    (evidence.is_count_certain() || is_miscounted).then(|| from_answers(evidence))
}

pub fn gives_no_solution(evidence: &Evidence) -> Option<Ruling> {
    let is_certain =
        evidence.was_asked() && evidence.says_none() && evidence.search.attempts.is_empty();
    (evidence.answers.outcome == Outcome::Nothing && is_certain).then(|| from_answers(evidence))
}

#[cfg(target_os = "linux")]
#[test]
fn examples() {
    use super::example::{PRINTING, assert_says};
    assert_says(
        says_something_untrue,
        &[(PRINTING, "print(*found[0])\nprint('No solution')")],
        "Wrong None line None",
    );
    assert_says(gives_wrong_boards, &[(PRINTING, "print(*range(n))")], "Wrong None line None");
    assert_says(
        gives_wrong_boards,
        &[(PRINTING, "print(*[n * row + col for row, col in enumerate(found[0])])")],
        "nothing",
    );
    assert_says(
        gives_a_wrong_count,
        &[(PRINTING, "print(len(found) + 5, 'solutions')")],
        "Wrong None line None",
    );
    assert_says(
        gives_no_solution,
        &[("place(0)", ""), (PRINTING, "print(found)")],
        "Wrong None line None",
    );
}
