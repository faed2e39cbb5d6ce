//! Answers that lack a solution which was never on the board: where the search left the way to it.

use super::evidence::Evidence;
use super::marks::stale_mark;
use super::undoing::undoing_line;
use crate::check::Mistake;
use crate::explain::explanation::{Diagnosis, Scene, Sentence};
use crate::explain::source::leaves;
use queens_core::{Phase, Queens};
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
    let ways = ways.filter(|(path, _)| path.len() < n || !doubts_last_column);
    let mut seen = HashSet::new();
    let located = ways
        .filter(|it| seen.insert(it.0))
        .filter_map(|(path, solution)| Some((locate(evidence, path)?, path, solution)));
    let ((step, was_tried), path, solution) = located.min_by_key(|it| it.0)?;

    let (square, queens) = (path.last()?, path.first(path.len() - 1));
    let stale = was_tried.then(|| stale_mark(evidence, step, path)).flatten();
    let mistake = match stale {
        Some(_) => Mistake::MarksNeverUndone,
        None if !was_tried && never_goes_back(evidence) => Mistake::NeverBacktracks,
        None => Mistake::SkipsSafeSquare,
    };
    let sentence =
        Sentence::new(if was_tried { "explain-passed-over" } else { "explain-never-tried" });
    let scene = Scene {
        queens,
        square: Some(square),
        lifted: stale.as_ref().and_then(|it| it.owner.last()),
    };
    let mut diagnosis =
        evidence.blame(mistake, step, sentence.at("square", square).with_board(*solution), scene);
    let undoing = stale.as_ref().and_then(|it| undoing_line(evidence, it));
    diagnosis.line = undoing.or(diagnosis.line);
    diagnosis.sentences.extend(stale.map(|it| it.sentence));
    diagnosis
        .sentences
        .extend(undoing.map(|line| Sentence::new("explain-undo-here").with("line", line)));
    diagnosis.sentences.extend(
        (mistake == Mistake::NeverBacktracks).then(|| Sentence::new("explain-never-backtracks")),
    );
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

/// Whether no column ever gets a second queen.
fn never_goes_back(evidence: &Evidence) -> bool {
    let attempts = &evidence.search.attempts;
    let is_kept = |index: &usize| match evidence.tests_after_writing {
        true => evidence.is_extended(*index),
        false => attempts[*index].written.is_some(),
    };
    let kept =
        Vec::from_iter((0..attempts.len()).filter(is_kept).map(|index| attempts[index].path.len()));
    kept.len() > 1 && kept.is_sorted_by(|a, b| a < b)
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
    let scene = Scene { queens: last.path, square: None, lifted: None };
    let sentence = Sentence::new("explain-stops").with_board(last.path);
    Some(evidence.blame(Mistake::StopsAtFirst, step.unwrap_or(found), sentence, scene))
}

/// A run in which no queen was ever seen.
pub fn no_queen(evidence: &Evidence) -> Option<Diagnosis> {
    let (recording, size) = (evidence.recording, evidence.search.size);
    let steps = || 1..recording.last_step();
    let has_queens = evidence.search.moments.iter().any(|it| it.phase == Phase::Place);
    // The search of a program with several files may be in another.
    let is_whole = !recording.is_cut && recording.header.main.is_none();
    let last = steps().next_back().filter(|_| !has_queens && is_whole)?;
    let scene = Scene { queens: Queens::EMPTY, square: None, lifted: None };
    let first_test = steps().filter(|step| evidence.is_test(*step)).find(|step| {
        steps().take(1_000).filter(|other| evidence.line(*other) == evidence.line(*step)).count()
            >= size.get()
    });
    // Any real search of the smallest board takes more steps than this.
    match first_test {
        _ if last > 40 * size.get() => None,
        Some(step) => Some(evidence.blame(
            Mistake::SkipsSafeSquare,
            step,
            Sentence::new("explain-no-queen"),
            scene,
        )),
        None => {
            Some(evidence.blame(Mistake::NoSearch, last, Sentence::new("explain-no-search"), scene))
        }
    }
}
