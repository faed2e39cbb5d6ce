//! Runs that crash, or meet a limit.

use super::evidence::Evidence;
use crate::explain::explanation::Diagnosis;
use crate::explain::recording::Recording;
use crate::explain::sentence::Sentence;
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
    if let Some((step, line)) = first_turn.map(|step| (step, evidence.line(step))) {
        diagnosis.line = repeats_itself(evidence, line).then_some(line);
        // A loop that only burns time before any search is no more than slow.
        if diagnosis.line.is_some() || !evidence.search.attempts.is_empty() {
            (diagnosis.step, diagnosis.main) = (Some(step), 1);
            diagnosis
                .sentences
                .push(Sentence::new("explain-stuck").with("step", step).with("line", line));
        }
    }
    let may_be_slow = recording.ending.how == How::Time && diagnosis.line.is_none();
    diagnosis.sentences.extend(may_be_slow.then(|| Sentence::new("explain-slow")));
    diagnosis
}

/// Whether it comes back to that line with every variable as it was, and so can never end. A loop
/// that tests no square on the way may be watching the clock.
fn repeats_itself(evidence: &Evidence, line: u32) -> bool {
    let recording = evidence.recording;
    let state = |step: usize| {
        let calls = recording.callers(recording.steps[step].call);
        let variables = calls.flat_map(|call| recording.variables(call, step));
        Vec::from_iter(variables.map(|change| (change.call, change.name, change.value)))
    };
    let mut turns =
        (1..recording.last_step()).rev().filter(|step| evidence.line(*step) == line).take(50);
    let Some((last, last_state)) = turns.next().map(|step| (step, state(step))) else {
        return false;
    };
    turns
        .find(|step| state(*step) == last_state)
        .is_some_and(|turn| (turn..last).any(|step| evidence.is_test(step)))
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
