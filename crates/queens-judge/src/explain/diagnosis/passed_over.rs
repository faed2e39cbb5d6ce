//! Answers that lack a solution which was never on the board: where the search left the way to it.

use super::evidence::Evidence;
use super::marks::stale_mark;
use super::refusal::{Refusal, refusal};
use super::undoing::undoing_line;
use crate::check::Mistake;
use crate::explain::answers::Outcome;
use crate::explain::explanation::{Diagnosis, Scene};
use crate::explain::sentence::Sentence;
use crate::explain::source::leaves;
use queens_core::Queens;
use std::collections::HashSet;

/// The earliest of them. With `doubts_last_column`, a solution that lacked only its last queen does
/// not count: the program may have given it without writing her.
pub fn passed_over(evidence: &Evidence, doubts_last_column: bool) -> Option<Diagnosis> {
    let n = evidence.search.size.get();
    let doubts_last_column = doubts_last_column || !evidence.search.is_variable;
    let ways = evidence
        .solutions
        .iter()
        .filter_map(|solution| Some((first_missed(evidence, solution)?, solution)));
    // Whatever the board seemed to show, it has not passed over the way to a solution that it gives.
    let right = evidence.answers.offers.iter().take(3_000).filter(|offer| offer.fault.is_none());
    let given = right
        .map(|offer| {
            evidence.on_board(offer).or(evidence.recording.is_cut.then_some(Queens::EMPTY))
        })
        .collect::<Option<Vec<_>>>();
    // A solution that it gives, and that was never seen on its board, shows that the board was misread.
    let given = given.or(doubts_last_column.then(Vec::new))?;
    let is_given =
        |path: &Queens| given.iter().any(|solution| solution.rows().starts_with(path.rows()));
    let ways = ways.filter(|(path, _)| (path.len() < n || !doubts_last_column) && !is_given(path));
    let mut seen = HashSet::new();
    let located = ways
        .filter(|it| seen.insert(it.0))
        .filter_map(|(path, solution)| Some((locate(evidence, path)?, path, solution)));
    let ((step, was_tried), path, solution) = located.min_by_key(|it| it.0)?;

    let (square, queens) = (path.last()?, path.first(path.len() - 1));
    let stale = was_tried.then(|| stale_mark(evidence, step, path)).flatten();
    let mistake =
        if stale.is_some() { Mistake::MarksNeverUndone } else { Mistake::SkipsSafeSquare };
    let sentence =
        Sentence::new(if was_tried { "explain-passed-over" } else { "explain-never-tried" });
    let scene = Scene {
        queens,
        square: Some(square),
        lifted: Vec::from_iter(stale.as_ref().and_then(|it| it.owner.last())),
    };
    let mut diagnosis =
        evidence.at_step(mistake, step, sentence.at("square", square).with_board(*solution), scene);
    let undoing = stale.as_ref().and_then(|it| undoing_line(evidence, it));
    (diagnosis.line, diagnosis.stale) = (undoing, stale.as_ref().map(|it| it.name.clone()));
    if let Some(Refusal { deciding, part, setter }) =
        was_tried.then(|| refusal(evidence, step)).flatten()
    {
        diagnosis.deciding = Some(deciding);
        diagnosis.sentences.extend([part].into_iter().chain(setter.filter(|_| stale.is_none())));
    }
    diagnosis.sentences.extend(stale.map(|it| it.sentence));
    // It has come straight from a solution, and has tried nothing since.
    let latest = evidence.search.attempts
        [..evidence.search.attempts.partition_point(|it| it.start <= step)]
        .last();
    if let Some(found) = latest.filter(|it| {
        !was_tried
            && it.written.is_some()
            && evidence.solutions.contains(&it.path)
            && leaves(evidence.code(step))
    }) {
        diagnosis.mistake = Some(Mistake::StopsAtFirst);
        diagnosis
            .sentences
            .push(Sentence::new("explain-leaves-at-a-solution").with_board(found.path));
    }
    Some(diagnosis)
}

/// The shortest start of the solution that the program did not accept.
fn first_missed(evidence: &Evidence, solution: &Queens) -> Option<Queens> {
    let is_accepted = |path: &Queens| match evidence.written(path) {
        Some(index) if evidence.tests_after_writing && path.len() == solution.len() => {
            evidence.offered(index).is_some() || evidence.tests(index).is_empty()
        }
        Some(index) => !evidence.tests_after_writing || evidence.is_extended(index),
        None => false,
    };
    match evidence.written(solution) {
        Some(_) => Some(*solution).filter(|it| !is_accepted(it)),
        None => (1..=solution.len()).map(|count| solution.first(count)).find(|it| !is_accepted(it)),
    }
}

/// The step that passes over the last square of `path`, and whether that square was tried at all.
fn locate(evidence: &Evidence, path: Queens) -> Option<(usize, bool)> {
    let (recording, attempts, parent) =
        (evidence.recording, &evidence.search.attempts, path.first(path.len() - 1));
    if let Some(index) = evidence.tried(&path) {
        let is_over = index + 1 < attempts.len() || !recording.is_cut;
        return is_over
            .then(|| (evidence.tests(index).pop().unwrap_or(attempts[index].start), true));
    }
    let from = evidence.written(&parent).and_then(|it| attempts[it].written).unwrap_or(0);
    let until = evidence
        .search
        .lifted(&parent, from)
        .or((!recording.is_cut).then(|| recording.last_step()))?;
    let during = attempts[attempts.partition_point(|it| it.start < from)..]
        .iter()
        .take_while(|it| it.start < until);
    let siblings = Vec::from_iter(during.filter(|it| it.path.len() == path.len()));
    let loop_step = |start: usize| start - usize::from(evidence.line(start) > 0 && start > 1);
    let step = match (siblings.iter().find(|it| it.path > path), siblings.last()) {
        (Some(later), _) if siblings.is_sorted_by_key(|it| it.path) => loop_step(later.start),
        (_, Some(last)) => {
            let own =
                || (last.start..until).filter(|step| recording.steps[*step].call == last.call);
            let loop_line = evidence.line(loop_step(last.start));
            let runs_out = own().rfind(|step| evidence.line(*step) == loop_line);
            runs_out
                .or_else(|| own().find(|step| leaves(evidence.code(*step))))
                .or(own().next_back())
                .unwrap_or(last.start)
        }
        // It never began the next column.
        (_, None) if parent.is_empty() => return None,
        (_, None) => (from..until).find(|step| evidence.is_test(*step)).unwrap_or(from),
    };
    Some((step, false))
}

/// No column ever gets a second queen, nor is it tried again once a later one has been.
pub fn never_goes_back(evidence: &Evidence) -> Option<Diagnosis> {
    let attempts = &evidence.search.attempts;
    let is_kept = |index: &usize| {
        attempts[*index].written.is_some()
            && (!evidence.tests_after_writing || evidence.is_extended(*index))
    };
    let kept = Vec::from_iter((0..attempts.len()).filter(is_kept));
    let [first, .., last] = kept[..] else { return None };
    let goes_forward = kept
        .is_sorted_by(|one, next| attempts[*one].path.len() < attempts[*next].path.len())
        && attempts[first..].is_sorted_by_key(|attempt| attempt.path.len());
    let is_a_way = |queens: &Queens| {
        evidence.solutions.iter().any(|solution| solution.rows().starts_with(queens.rows()))
    };
    let queens = attempts[last].path;
    (goes_forward && !is_a_way(&queens) && !evidence.recording.is_cut).then(|| {
        let sentence = Sentence::new("explain-dead-end").with_board(queens);
        let step = attempts.last().map_or(0, |attempt| attempt.written.unwrap_or(attempt.start));
        let mut found = evidence.at_step(
            Mistake::NeverBacktracks,
            step,
            sentence,
            Scene { queens, ..Scene::default() },
        );
        found.sentences.push(Sentence::new("explain-never-backtracks"));
        found
    })
}

/// A search that ends at a solution although there are more.
pub fn stops_early(evidence: &Evidence) -> Option<Diagnosis> {
    let (recording, attempts) = (evidence.recording, &evidence.search.attempts);
    let last = attempts.iter().rfind(|it| it.written.is_some()).filter(|_| !recording.is_cut)?;
    let found = last.written.filter(|_| evidence.solutions.contains(&last.path))?;
    let depth = recording.calls[last.call as usize].depth;
    let leaving = || (found..recording.last_step()).filter(|step| leaves(evidence.code(*step)));
    let step =
        leaving().find(|step| recording.call_at(*step).depth <= depth).or(leaving().next_back());
    let scene = Scene { queens: last.path, ..Scene::default() };
    let sentence = Sentence::new("explain-stops").with_board(last.path);
    Some(evidence.at_step(Mistake::StopsAtFirst, step.unwrap_or(found), sentence, scene))
}

/// Whether it has gone on after a solution, to its end.
pub fn went_on(evidence: &Evidence) -> bool {
    stops_early(evidence).is_none() && evidence.had_a_solution() && !evidence.recording.is_cut
}

/// Whether the search has gone on from that wrong step, and has come to another solution.
pub fn is_before_the_last_solution(evidence: &Evidence, found: &Diagnosis) -> bool {
    let last = evidence.solutions.iter().filter_map(|solution| evidence.written(solution)).max();
    last.is_some_and(|index| found.step < Some(evidence.search.attempts[index].start))
}

/// It gives only right boards, passes over none on the way, and then stops.
pub fn stops_after_right_boards(evidence: &Evidence) -> Option<Diagnosis> {
    let answers = evidence.answers;
    let are_right = answers.outcome == Outcome::Faulty
        && answers.marking.correct > 0
        && !answers.has_attack()
        && !answers.has_malformed();
    let has_skipped = || answers.marking.correct > 1 && !evidence.gives_a_start();
    stops_early(evidence).filter(|_| are_right && answers.lacks_some() && !has_skipped())
}
