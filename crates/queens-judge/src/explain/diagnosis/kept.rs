//! Answers that lack, spoil or repeat a solution which was on the board: where it was kept.

use super::evidence::Evidence;
use crate::check::{self, Fault, Mistake};
use crate::explain::explanation::{Diagnosis, Scene};
use crate::explain::sentence::Sentence;
use queens_core::Queens;
use queens_run::value::items;
use queens_run::{Call, Change};

fn scene(queens: Queens) -> Scene {
    Scene { queens, ..Scene::default() }
}

/// The attempts that put a solution on the board, in their order.
pub fn solved(evidence: &Evidence) -> Vec<usize> {
    let mut found = Vec::from_iter(evidence.solutions.iter().filter_map(|it| evidence.written(it)));
    found.sort_unstable();
    found
}

/// The step that hands the solution of that attempt on, or else the last to see it whole.
pub fn handed_on(evidence: &Evidence, index: usize) -> Option<usize> {
    let attempt = &evidence.search.attempts[index];
    let deepest = (attempt.written?..evidence.span(index).end)
        .max_by_key(|it| evidence.recording.call_at(*it).depth);
    evidence.offered(index).or(deepest).or(attempt.written)
}

pub fn shared_array(evidence: &Evidence) -> Option<Diagnosis> {
    let (recording, solved) = (evidence.recording, solved(evidence));
    let first = *solved
        .first()
        .filter(|it| evidence.answers.is_returned || evidence.printed(**it).is_none())?;
    let queens = evidence.search.attempts[first].path;
    let changes_later = evidence.stored(first).is_some_and(|(_, stored)| {
        let list = recording.value(stored);
        let Some((kept, earlier)) = items(&list).and_then(<[_]>::split_last) else { return false };
        let later =
            recording.changes.iter().filter(|it| it.name == stored.name && it.step > stored.step);
        later.take(200).any(|change| {
            let now = recording.value(change);
            items(&now).and_then(|it| it.get(earlier.len())).is_some_and(|it| it != kept)
        })
    });
    let returned = recording.result.as_ref().and_then(items).unwrap_or_default();
    let are_alike = returned.len() == solved.len()
        && solved.len() > 1
        && returned.iter().all(|it| *it == returned[0]);
    let looks_so = evidence.answers.marking.mistake == Some(check::Mistake::OneArrayShared);
    let sentence = Sentence::new("explain-shared").with_board(queens);
    // What is seen to be stored, and to stay as it was, is a copy.
    let is_seen =
        evidence.stored(first).is_some_and(|(_, stored)| items(&recording.value(stored)).is_some());
    let (are_alike, looks_so) = (are_alike && !is_seen, looks_so && !is_seen);
    let step = handed_on(evidence, first).filter(|_| changes_later || are_alike || looks_so)?;
    let found = evidence.at_step(Mistake::OneArrayShared, step, sentence, scene(queens));
    Some(Diagnosis { line: found.suspect.filter(|_| evidence.stored(first).is_some()), ..found })
}

/// A variable that is given the board at a solution, and from then on changes whenever the board does.
pub fn shared_with_the_board(evidence: &Evidence) -> Option<Diagnosis> {
    let (recording, search) = (evidence.recording, evidence.search);
    let first = *solved(evidence).first().filter(|index| evidence.printed(**index).is_none())?;
    let (from, until) = (search.attempts[first].written?, evidence.span(first).end);
    let is_board = |change: &&Change| recording.names[change.name as usize] == search.board;
    let board_at = |step: u32| {
        let before =
            &recording.changes[..recording.changes.partition_point(|change| change.step <= step)];
        before.iter().rfind(is_board).map(|change| change.value)
    };
    let is_alike = |change: &&Change| board_at(change.step) == Some(change.value);
    let during = recording
        .changes
        .iter()
        .filter(|change| (from + 1..=until).contains(&(change.step as usize)));
    let kept = during
        .filter(|change| !is_board(change) && recording.is_container(change))
        .filter(is_alike)
        .find(|kept| {
            let is_later = |change: &&Change| {
                (change.call, change.name) == (kept.call, kept.name) && change.step > kept.step
            };
            let later = Vec::from_iter(recording.changes.iter().filter(is_later).take(20));
            let is_new = recording.variables(kept.call, from).iter().all(|before| {
                before.name != kept.name
                    || !is_alike(before)
                    || before.step as usize + 1 < search.attempts[first].start
            });
            is_new && later.len() > 2 && later.iter().all(is_alike)
        })?;
    let (queens, name) = (search.attempts[first].path, &recording.names[kept.name as usize]);
    let sentence = Sentence::new("explain-shared-name")
        .with_board(queens)
        .with("name", name)
        .with("other", &search.board);
    Some(evidence.blame(Mistake::OneArrayShared, kept.step as usize - 1, sentence, scene(queens)))
}

pub fn lost_result(evidence: &Evidence) -> Option<Diagnosis> {
    let (attempts, solved) = (&evidence.search.attempts, solved(evidence));
    let given =
        Vec::from_iter(evidence.answers.offers.iter().filter_map(|it| evidence.on_board(it)));
    let unkept = solved.iter().find(|index| evidence.offered(**index).is_none());
    let lost =
        *unkept.or_else(|| solved.iter().find(|index| !given.contains(&attempts[**index].path)))?;
    let sentence = Sentence::new("explain-lost").with_board(attempts[lost].path);
    Some(evidence.at_step(
        Mistake::ResultLost,
        handed_on(evidence, lost)?,
        sentence,
        scene(attempts[lost].path),
    ))
}

/// `None` if the two may be one solution, shown by two parts of the program, or found by two searches.
pub fn repeat(evidence: &Evidence) -> Option<Diagnosis> {
    let (recording, answers, attempts) =
        (evidence.recording, evidence.answers, &evidence.search.attempts);
    let (again, first_line) = answers.offers.iter().find_map(|offer| match offer.fault {
        Some(Fault::Repeat { line, .. }) => Some((offer, line)),
        _ => None,
    })?;
    let queens = evidence.on_board(again)?;
    let visits = Vec::from_iter(
        (0..attempts.len())
            .filter(|it| attempts[*it].path == queens && attempts[*it].written.is_some()),
    );
    let printing = |line: u32| {
        let end: usize =
            recording.output.split_inclusive('\n').take(line as usize).map(str::len).sum();
        Some(recording.steps.partition_point(|it| (it.printed as usize) < end) - 1)
            .filter(|it| it + 1 < recording.last_step() || !recording.is_cut)
    };
    let site = |step: usize| {
        (evidence.line(step), evidence.line(recording.call_at(step).start.saturating_sub(1)))
    };
    let started_from = |index: usize| {
        let calls =
            recording.callers(evidence.search_call(index)).map(|it| &recording.calls[it as usize]);
        let line = |it: &Call| {
            recording.steps[..it.start]
                .iter()
                .rfind(|step| step.call == it.caller)
                .map(|it| it.line)
        };
        Vec::from_iter(calls.map(line))
    };
    let step = match visits[..] {
        [first, second, ..] if started_from(first) != started_from(second) => return None,
        [_, second, ..] => handed_on(evidence, second)?,
        [only] if answers.is_returned => handed_on(evidence, only)?,
        _ => printing(again.lines[0])
            .filter(|step| printing(first_line).map(site) == Some(site(*step)))?,
    };
    Some(evidence.at_step(
        Mistake::RepeatsSolutions,
        step,
        Sentence::new("explain-repeat").with_board(queens),
        scene(queens),
    ))
}
