//! Puts together what may be said of one run. The first of the `rules` that applies decides.

use super::answers::{Answers, Outcome};
use super::board::{self, Search};
use super::diagnosis::{Evidence, with_outside};
use super::explanation::{Diagnosis, Explanation, Verdict};
use super::recording::Recording;
use super::right::{as_asked, gives};
use super::rules::{self, Ruling};
use super::seen::seen;
use super::sentence::Sentence;
use super::topic::Topic;

pub fn explain(recording: &Recording) -> (Explanation, Search) {
    let answers = Answers::of(recording);
    let found = answers.size.and_then(|size| board::find(recording, size));
    let board = found.as_ref().map(|search| search.board.clone());
    let mut search = found.unwrap_or_else(|| Search::empty(answers.size.unwrap_or_default()));
    search.speech.counts_from_zero |= board.is_none() && answers.marking.base == Some(0);
    search.speech.prints_from_zero =
        answers.marking.base.filter(|_| answers.marking.correct > 0).map(|base| base == 0);
    let evidence = Evidence::new(recording, &answers, &search);
    let ruling = rules::first(&evidence);
    let outcome = ruling.count.map_or(answers.outcome, Outcome::WrongCount);
    let (verdict, diagnosis) =
        match rules::excuse(&evidence).filter(|_| ruling.verdict != Verdict::Right) {
            Some(excuse) => (Verdict::Unknown, excuse),
            None => completed(&evidence, ruling, outcome),
        };

    let gives = if verdict == Verdict::Right { gives(recording, &answers) } else { Vec::new() };
    let solutions = match outcome {
        Outcome::Count => answers.total.unwrap_or(0),
        Outcome::WrongCount(count) => count,
        _ => answers.marking.correct as u64,
    };
    let (fill, speech) = (search.fill, search.speech.clone());

    (
        Explanation {
            verdict,
            topic: Topic::QUEENS,
            instance: None,
            size: answers.size,
            board,
            fill,
            speech,
            solutions,
            gives,
            diagnosis,
        },
        search,
    )
}

fn completed(
    evidence: &Evidence,
    Ruling { verdict, mut diagnosis, .. }: Ruling,
    outcome: Outcome,
) -> (Verdict, Diagnosis) {
    let header = &evidence.recording.header;
    match verdict {
        Verdict::Right => return as_asked(evidence, diagnosis),
        Verdict::Unknown => {
            diagnosis.sentences.extend(with_outside(header, Diagnosis::default()).sentences)
        }
        _ => diagnosis = with_outside(header, diagnosis),
    }
    if verdict == Verdict::Wrong {
        diagnosis.begin_with(seen(evidence, outcome));
    }
    (verdict, diagnosis)
}

/// Adds what is said of a run for any problem.
pub fn remark(explanation: &mut Explanation, recording: &Recording) {
    let Explanation { verdict, board, diagnosis, .. } = explanation;
    diagnosis.sentences.extend(remarks(recording, board.is_some()));
    if recording.header.main.is_some()
        && *verdict != Verdict::Right
        && (diagnosis.line.is_some() || diagnosis.step.is_some())
    {
        diagnosis
            .sentences
            .push(Sentence::new("explain-in-file").with("name", &recording.header.program.name));
    }
}

/// Why it has no steps, or not the board that was named.
fn remarks(
    Recording { header, steps, .. }: &Recording,
    has_board: bool,
) -> impl Iterator<Item = Sentence> {
    let unrecorded =
        [(header.has_other_steps, "explain-other-steps"), (header.has_no_copy, "explain-no-copy")];
    let unrecorded =
        unrecorded.into_iter().find(|(is_so, _)| *is_so).map(|(_, id)| Sentence::new(id));
    let unfound = header.board.as_ref().filter(|_| !has_board && steps.len() > 2);
    unrecorded
        .into_iter()
        .chain(unfound.map(|name| Sentence::new("explain-not-a-board").with("name", name)))
}
