//! The rules for a search that finds its solutions, and then spoils them as it keeps, prints or counts them.

use super::ruling::Ruling;
use crate::check::Mistake;
use crate::explain::answers::{Outcome, is_leetcode};
use crate::explain::diagnosis::{self, Evidence};
use crate::explain::explanation::Diagnosis;
use crate::explain::sentence::Sentence;

pub fn shares_one_array(evidence: &Evidence) -> Option<Ruling> {
    let answers = evidence.answers;
    let found = match answers.outcome {
        Outcome::OneOfUnknown if diagnosis::went_on(evidence) => diagnosis::shared_array(evidence),
        Outcome::Faulty => {
            let is_spoilt =
                answers.lacks_some() && (answers.marking.correct == 0 || answers.has_repeat());
            let in_a_list = diagnosis::shared_array(evidence).filter(|_| is_spoilt);
            in_a_list.or_else(|| {
                diagnosis::shared_with_the_board(evidence).filter(|_| answers.marking.answers == 1)
            })
        }
        Outcome::Untrue => diagnosis::shared_with_the_board(evidence),
        Outcome::Unread | Outcome::Nothing => diagnosis::shared_array(evidence),
        _ => None,
    };
    found.map(Ruling::wrong)
}

pub fn never_clears_its_grid(evidence: &Evidence) -> Option<Ruling> {
    diagnosis::leftover_queens(evidence)
        .filter(|_| evidence.answers.lacks_some())
        .map(Ruling::wrong)
}

pub fn starts_its_count_wrongly(evidence: &Evidence) -> Option<Ruling> {
    let Outcome::WrongCount(count) = evidence.answers.outcome else { return None };
    diagnosis::starts_wrong(evidence, count).map(Ruling::wrong)
}

pub fn prints_wrongly(evidence: &Evidence) -> Option<Ruling> {
    diagnosis::misprinted(evidence).filter(|_| evidence.are_all_wrong_lists()).map(Ruling::wrong)
}

pub fn loses_a_solution(evidence: &Evidence) -> Option<Ruling> {
    let answers = evidence.answers;
    let is_lost = match answers.outcome {
        Outcome::Faulty => answers.lacks_some() && evidence.wants_all() && evidence.is_understood(),
        Outcome::WrongCount(count) => {
            answers.marking.correct == 0
                && Some(count) < answers.total
                && (evidence.is_count_certain() || count == 0)
        }
        Outcome::Nothing => evidence.says_none() && !is_kept_elsewhere(evidence),
        _ => false,
    };
    is_lost.then(|| diagnosis::lost_result(evidence)).flatten().map(Ruling::wrong)
}

/// Whether a function that returns nothing has left its solutions where its caller can find them.
fn is_kept_elsewhere(evidence: &Evidence) -> bool {
    let recording = evidence.recording;
    let stored =
        evidence.solutions.iter().find_map(|solution| evidence.stored(evidence.written(solution)?));
    let outlives = stored.is_some_and(|(_, list)| {
        list.call == 0 || recording.names[list.name as usize].contains('.')
    });
    outlives
        && !evidence.answers.is_returned
        && !is_leetcode(recording)
        && recording.header.call.is_some()
}

pub fn repeats_a_solution(evidence: &Evidence) -> Option<Ruling> {
    diagnosis::repeat(evidence)
        .filter(|_| evidence.answers.outcome == Outcome::Faulty)
        .map(Ruling::wrong)
}

/// Its board has held every solution, and no other full board.
pub fn counts_wrongly(evidence: &Evidence) -> Option<Ruling> {
    let Outcome::WrongCount(count) = evidence.answers.outcome else { return None };
    let is_of_solutions = evidence.answers.marking.correct > 0
        || (evidence.recording.header.size.is_some()
            && !diagnosis::counts_other_things(evidence, count));
    let diagnosis = Diagnosis {
        mistake: Some(Mistake::WrongCounting),
        ..Sentence::new("explain-miscounts").into()
    };
    (is_of_solutions && evidence.is_search_sound()).then(|| Ruling::wrong(diagnosis))
}

#[cfg(target_os = "linux")]
#[test]
fn examples() {
    use super::example::{PRINTING, assert_says};
    let keeping = "found.append(q[:])";
    assert_says(
        shares_one_array,
        &[("q[:]", "q"), (PRINTING, "print(found)")],
        "Some(OneArrayShared) line Some(7)",
    );
    let grid = [
        ("def safe", "grid = [['.'] * n for _ in range(n)]\ndef safe"),
        ("used.add(col)", "used.add(col); grid[row][col] = 'Q'"),
        (keeping, "print(*map(' '.join, grid), '', sep='\\n')"),
    ];
    assert_says(never_clears_its_grid, &grid, "Some(MarksNeverUndone)…never taken off");
    let counting = [
        ("def safe", "count = 1\ndef safe"),
        (keeping, "global count; count += 1"),
        (PRINTING, "print(count)"),
    ];
    assert_says(
        starts_its_count_wrongly,
        &counting,
        "Some(WrongCounting) line Some(3)…starts at 1",
    );
    assert_says(prints_wrongly, &[(keeping, "print(*[q[0]] * n)")], "Some(WrongPrinting)");
    assert_says(
        loses_a_solution,
        &[(keeping, "q[:]"), (PRINTING, "print(found)")],
        "Some(ResultLost)",
    );
    assert_says(
        repeats_a_solution,
        &[("place(0)", "for _ in 'ab': place(0)")],
        "Some(RepeatsSolutions)",
    );
    assert_says(
        counts_wrongly,
        &[(PRINTING, "print(3 * len(found))")],
        "Some(WrongCounting) line None",
    );
    assert_says(
        counts_wrongly,
        &[("abs(col - c)", "col - c"), (PRINTING, "print(len(found))")],
        "nothing",
    );
}
