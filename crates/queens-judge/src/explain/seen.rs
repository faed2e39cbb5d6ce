//! What she can see for herself: what her program gave, and what was expected.

use super::answers::{Outcome, as_printed};
use super::diagnosis::Evidence;
use super::sentence::Sentence;
use crate::check::{Fault, Layout};
use queens_core::Size;
use queens_present::{Phrase, printable};

/// Characters.
const LONGEST_QUOTE: usize = 60;

pub fn seen(evidence: &Evidence, outcome: Outcome) -> Sentence {
    let (recording, answers) = (evidence.recording, evidence.answers);
    let (n, total, correct) =
        (answers.size.map_or(0, Size::get), answers.total.unwrap_or(0), answers.marking.correct);
    let text = match &recording.result {
        Some(result) if answers.is_returned => as_printed(result),
        _ => super::answers::without_prompt(recording),
    };
    let quote = |text: &str| {
        printable(
            &Vec::from_iter(text.split_whitespace()).join(" ").replace('`', "'"),
            LONGEST_QUOTE,
        )
    };
    let faulty = Vec::from_iter(answers.offers.iter().filter(|offer| offer.fault.is_some()));
    let sentence = match (outcome, faulty.first()) {
        (Outcome::WrongCount(count), _) => Sentence::new("seen-count").with("count", count),
        (Outcome::Untrue, _) => {
            Phrase::new("explain-at-size").with("n", n).and(answers.untruth.clone()).into()
        }
        (_, Some(first)) => {
            let has_own_line = first.layout != Layout::Grid
                && first.lines[0] == first.lines[1]
                && answers.offers.iter().filter(|other| other.lines == first.lines).count() == 1;
            let line = text.lines().nth(first.lines[0] as usize - 1).filter(|_| has_own_line);
            let id = match (line, &first.fault) {
                (None, _) => "seen-wrong-boards",
                (_, Some(Fault::Repeat { .. })) => "seen-again",
                _ => "seen-wrong-line",
            };
            Sentence::new(id)
                .with("text", quote(line.unwrap_or_default()))
                .with("others", faulty.len())
        }
        _ if correct > 0 => Sentence::new("seen-too-few"),
        _ if text.trim().is_empty() => Sentence::new("seen-nothing"),
        _ => Sentence::new("seen-no-solution").with("text", quote(&text)),
    };
    let how = if answers.is_returned { "returned" } else { "printed" };
    sentence.with("n", n).with("total", total).with("correct", correct).with("how", how)
}
