//! The rules for a run that does not come to its end.

use super::ruling::Ruling;
use crate::check::{Fault, Mistake};
use crate::explain::diagnosis::{self, Evidence};
use crate::explain::explanation::{Diagnosis, Verdict};
use crate::explain::sentence::Sentence;
use queens_run::How;

/// So many times as many repeats as solutions are no second listing of them.
const AGAIN_AND_AGAIN: usize = 10;

pub fn repeats_without_end(Evidence { recording, answers, .. }: &Evidence) -> Option<Ruling> {
    let repeats = answers
        .offers
        .iter()
        .filter(|offer| matches!(offer.fault, Some(Fault::Repeat { .. })))
        .count();
    let (n, correct) = (answers.size?.get(), answers.marking.correct);
    (recording.ending.is_limit() && correct > 0 && repeats >= AGAIN_AND_AGAIN * correct).then(
        || {
            let sentence = Sentence::new("explain-again-and-again")
                .with("n", n)
                .with("correct", correct)
                .with("total", answers.total.unwrap_or(0));
            Ruling::of(
                Verdict::Stopped,
                Diagnosis { mistake: Some(Mistake::RepeatsSolutions), ..sentence.into() },
            )
        },
    )
}

pub fn meets_a_limit(evidence: &Evidence) -> Option<Ruling> {
    evidence
        .recording
        .ending
        .is_limit()
        .then(|| Ruling::of(Verdict::Stopped, diagnosis::limit(evidence)))
}

pub fn crashes(Evidence { recording, .. }: &Evidence) -> Option<Ruling> {
    matches!(recording.ending.how, How::Crashed | How::Recursion | How::Compile)
        .then(|| Ruling::of(Verdict::Crashed, diagnosis::crash(recording)))
}

#[cfg(target_os = "linux")]
#[test]
fn examples() {
    use super::example::{PRINTING, assert_says};
    let endless = [(PRINTING, "while True: print(*found[0], ' ' * 4000)")];
    assert_says(repeats_without_end, &endless, "Stopped Some(RepeatsSolutions)…again and again");
    assert_says(meets_a_limit, &endless, "Stopped…more than 8 MB");
    assert_says(crashes, &[("q.pop()", "q.pop(9)")], "Crashed None line Some(15)");
}
