//! Runs that crash, or meet a limit.

use super::evidence::Evidence;
use crate::explain::explanation::{Diagnosis, Sentence};
use crate::explain::recording::Recording;
use crate::explain::source::has_word;
use queens_run::How;
use queens_run::value::magnitude;
use std::collections::{HashMap, HashSet};

/// A board that meets nothing new for so many lines is taken to be stuck.
const STUCK: usize = 3_000;

pub fn crash(recording: &Recording) -> Diagnosis {
    let ending = &recording.ending;
    let id = match ending.how {
        How::Compile => "explain-compile",
        How::Recursion => "explain-recursion",
        _ => "explain-crash",
    };
    // Line 0 is that of the steps before and after the program.
    let step = recording.steps.iter().rposition(|it| it.line > 0 && Some(it.line) == ending.line);
    let step = step.filter(|_| !recording.is_cut || ending.how == How::Recursion);
    let line = ending.line.map_or("none".into(), |line| line.to_string());
    let sentence = Sentence::new(id).with("line", line).with("error", &ending.message);
    Diagnosis { line: ending.line, step, ..sentence.into() }
}

pub fn limit(evidence: &Evidence) -> Diagnosis {
    let recording = evidence.recording;
    let mut diagnosis = Diagnosis::from(Sentence::new(match recording.ending.how {
        How::Output => "explain-limit-output",
        How::Memory => "explain-limit-memory",
        _ => "explain-limit-time",
    }));
    let (mut seen, last) = (HashSet::new(), recording.last_step());
    let news = evidence.search.attempts.iter().filter(|it| seen.insert(it.path));
    let since = news.last().map_or(1, |it| it.start);
    let tail = || last.saturating_sub(STUCK / 2).max(1)..last;
    let is_loop = |step: &usize| has_word(evidence.code(*step), "while for until goto");
    let outermost = tail().filter(is_loop).min_by_key(|it| {
        (
            recording.call_at(*it).depth,
            !has_word(evidence.code(*it), "while until"),
            evidence.line(*it),
        )
    });
    let is_searching = last > STUCK && (since + STUCK >= last || explores(recording, last - STUCK));
    let stuck_at = outermost.or(tail().next()).filter(|_| last > STUCK && !is_searching);
    let first_turn =
        stuck_at.and_then(|at| (since..last).find(|it| evidence.line(*it) == evidence.line(at)));
    match first_turn {
        Some(step) => {
            (diagnosis.step, diagnosis.line, diagnosis.main) =
                (Some(step), Some(evidence.line(step)), 1);
            diagnosis.sentences.push(
                Sentence::new("explain-stuck").with("step", step).with("line", evidence.line(step)),
            );
        }
        None if is_searching => diagnosis
            .sentences
            .extend((recording.ending.how == How::Time).then(|| Sentence::new("explain-slow"))),
        None => {
            diagnosis.line =
                recording.ending.line.or(Some(evidence.line(last - 1)).filter(|it| *it > 0))
        }
    }
    diagnosis
}

/// Whether, from that step on, the calls go deeper than before, or a variable takes new values that go
/// both up and down. The board may have been misread, but a stuck loop only repeats itself or runs away.
fn explores(recording: &Recording, from: usize) -> bool {
    const FEWEST_FALLS: usize = 3;
    let (mut seen, mut latest) = (HashSet::new(), HashMap::new());
    let new = recording.changes.iter().filter(|it| seen.insert((it.name, it.value)));
    let falls = new.filter(|it| it.step as usize >= from).filter(|change| {
        let now = magnitude(&recording.value(change));
        latest.insert(change.name, now).is_some_and(|before| now < before)
    });
    let deepest = recording.calls.iter().rev().max_by_key(|it| it.depth);
    deepest.is_some_and(|it| it.start >= from) || falls.count() >= FEWEST_FALLS
}
