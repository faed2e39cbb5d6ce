//! The rules that call a program right.

use super::ruling::Ruling;
use crate::explain::answers::{Outcome, is_right};
use crate::explain::diagnosis::{self, Evidence};
use crate::explain::explanation::Verdict;
use crate::explain::right::right;
use crate::explain::sentence::Sentence;
use queens_run::How;

pub fn gives_right_answers(Evidence { recording, answers, .. }: &Evidence) -> Option<Ruling> {
    is_right(recording, answers.outcome)
        .then(|| Ruling::of(Verdict::Right, right(recording, answers)))
}

/// It names the line that ends the search, in case all were wanted.
pub fn gives_one_solution(evidence: &Evidence) -> Option<Ruling> {
    (evidence.answers.outcome == Outcome::OneOfUnknown
        && evidence.recording.ending.how != How::Call)
        .then(|| {
            let mut diagnosis = right(evidence.recording, evidence.answers);
            diagnosis.sentences.extend(
                diagnosis::stops_early(evidence).into_iter().flat_map(|stop| stop.sentences),
            );
            diagnosis.sentences.push(Sentence::new("explain-one-or-all"));
            Ruling::of(Verdict::Right, diagnosis)
        })
}

/// Two searches, or two parts of the program, each give them all.
pub fn shows_each_twice(evidence: &Evidence) -> Option<Ruling> {
    let Evidence { recording, answers, search, .. } = evidence;
    let only_repeats = answers.outcome == Outcome::Faulty
        && !answers.lacks_some()
        && !answers.has_attack()
        && !answers.has_malformed();
    (only_repeats
        && !answers.is_returned
        && !search.attempts.is_empty()
        && diagnosis::repeat(evidence).is_none())
    .then(|| Ruling::of(Verdict::Right, right(recording, answers)))
}

#[cfg(target_os = "linux")]
#[test]
fn examples() {
    use super::example::{PRINTING, assert_says};
    assert_says(gives_right_answers, &[], "Right…every solution");
    assert_says(gives_right_answers, &[("row - r", "row + r")], "nothing");
    assert_says(
        gives_one_solution,
        &[("found.append(q[:])", "print(*q); exit()")],
        "Right…line 7 ended the search",
    );
    assert_says(
        shows_each_twice,
        &[(PRINTING, "for board in found: print(*board)\nfor board in found: print(*board)")],
        "Right",
    );
}
