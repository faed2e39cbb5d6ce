//! The search itself: one change, and then a second and a third from those that came closest.

use super::bench::{Bench, Pause, patiently};
use super::closeness::Demand;
use super::failed::{Effort, Failed};
use super::proof::Proof;
use super::screen::{Reach, Screen};
use crate::assignment::Audience;
use crate::changes::{Change, Clues, changes, slips};
use crate::explain::plain::Runs;
use crate::explain::recording::{Header, parse_events};
use crate::explain::{Explained, Fix, Options, Steps, investigate, steps};
use queens_run::{Ending, How, Trial};

const MOST_CHANGES: usize = 3;
/// Variants that fail plain runs after they have passed the small boards.
const MOST_DISPROVED: usize = 4;

const MOST_NEIGHBOURS: usize = 200;

impl Effort {
    /// The variants that may be run, and from how many of the closest the search goes on at each depth.
    fn limits(self) -> (usize, [usize; MOST_CHANGES]) {
        match self {
            Self::Full => (8_000, [1, 6, 3]),
            Self::Brief => (2_000, [1, 1, 1]),
        }
    }
}

pub struct Mended {
    pub fix: Fix,
    /// It is recorded if hers was to be watched.
    pub run: Option<Explained>,
}

/// A text on the way to a fix.
#[derive(Clone)]
struct Draft {
    source: String,
    changes: Vec<Change>,
}

impl Draft {
    /// Those changes are in the order of the text.
    fn with(&self, changes: &[Change]) -> Self {
        let source =
            changes.iter().rev().fold(self.source.clone(), |source, change| change.apply(&source));
        Self { source, changes: [&self.changes[..], changes].concat() }
    }
}

/// Two small changes of one kind that stand close together, such as two signs in each other's places.
/// Often neither helps without the other.
fn neighbours(source: &str, all: &[Change]) -> Vec<Vec<Change>> {
    let small = Vec::from_iter(
        all.iter()
            .filter(|change| change.cost <= 10 && change.edits.len() == 1)
            .map(|change| (change, change.line(source))),
    );
    let pairs = small.iter().flat_map(|first| small.iter().map(move |second| (first, second)));
    let close = pairs.filter(|((first, line), (second, other))| {
        first.kind.name == second.kind.name
            && first.edits[0].range.end < second.edits[0].range.start
            && other - line <= 2
    });
    close
        .take(MOST_NEIGHBOURS)
        .map(|((first, _), (second, _))| vec![(*first).clone(), (*second).clone()])
        .collect()
}

type Proved = Option<(Draft, Proof)>;

impl Failed {
    /// `None` if none is found within the limits. It is pending whenever the bench is waiting.
    pub async fn search(&self, bench: &mut impl Bench) -> Option<Mended> {
        let start = Draft { source: self.file.source.clone(), changes: Vec::new() };
        let proved = if self.has_compiled() {
            self.of_running(bench, start).await
        } else {
            self.of_slips(bench, start).await
        };
        let (Draft { source, changes }, Proof { sizes, instances }) = proved.ok()??;
        let is_watched = self.options.steps == Steps::All && self.has_compiled();
        let run =
            if is_watched { patiently(|| self.record(bench, &source)).await.ok() } else { None };
        Some(Mended {
            fix: Fix {
                file: self.name.clone(),
                original: self.file.source.clone(),
                source,
                changes,
                sizes,
                instances,
            },
            run,
        })
    }

    /// The mended program's run, where hers has failed.
    fn record(&self, bench: &mut impl Bench, source: &str) -> Result<Explained, Pause> {
        let submission = self.with_text(source);
        let mut run = |trial: &Trial| bench.run(&submission, trial);
        let mut runs = Runs::new(&submission, &self.options, &mut run);
        let header =
            Header { program: submission.program.clone(), outside: None, ..self.header.clone() };
        let plain = runs.make(
            &header,
            Trial { source: submission.program.source.clone(), ..self.trial.clone() },
        )?;
        steps::explain(&mut runs, &plain)
    }

    /// A compiler stops at the first slip, so one is mended when its error moves further down, or else becomes another.
    async fn of_slips(&self, bench: &mut impl Bench, mut draft: Draft) -> Result<Proved, Pause> {
        let most = if self.file.language.is_interpreted() { 40 } else { 8 };
        let mut clues = self.clues.clone();
        let mut error = (self.ending.line.unwrap_or(0), self.ending.message.clone());
        while draft.changes.len() < MOST_CHANGES {
            let (mut further, mut running) = (None, Vec::new());
            for next in slips(self.file.language, &draft.source, &clues)
                .iter()
                .take(most)
                .map(|slip| draft.with(std::slice::from_ref(slip)))
            {
                let Ending { how, line, message } =
                    patiently(|| self.survey(bench, &next.source)).await?;
                if how == How::Finished {
                    if let Some(proof) =
                        patiently(|| self.prove(bench, &next.source, 0, Demand::default())).await?
                    {
                        return Ok(Some((next, proof)));
                    }
                    running.push(next);
                } else if let Some(line) =
                    line.filter(|line| (*line, &message) != (error.0, &error.1) && *line >= error.0)
                {
                    further = further
                        .filter(|(_, (best, _))| *best > error.0 || line == error.0)
                        .or(Some((next, (line, message))));
                }
                if running.len() >= MOST_DISPROVED {
                    break;
                }
            }
            for next in running.into_iter().take(2) {
                let Some(failed) = patiently(|| self.again(bench, &next.source)).await? else {
                    continue;
                };
                if let Some(proved) = failed.of_running(bench, next).await? {
                    return Ok(Some(proved));
                }
            }
            let Some((next, later)) = further else { break };
            (draft, clues.lines, error) = (next, vec![later.0], later);
        }
        Ok(None)
    }

    fn survey(&self, bench: &mut impl Bench, source: &str) -> Result<Ending, Pause> {
        let submission = self.with_text(source);
        let events = bench.run(
            &submission,
            &Trial {
                surveys: true,
                source: submission.program.source.clone(),
                ..self.trial.clone()
            },
        )?;
        Ok(parse_events(&events).map_err(|_| Pause::Over)?.ending)
    }

    /// How it fails now that it compiles.
    fn again(&self, bench: &mut impl Bench, source: &str) -> Result<Option<Self>, Pause> {
        let (submission, options) =
            (self.with_text(source), Options { steps: Steps::OfFailures, ..self.options.clone() });
        let run = |trial: &Trial| bench.run(&submission, trial);
        let failed = match self.attempt_with(source, options.clone()) {
            Some(attempt) => Self::of_attempt(&attempt, &attempt.test(Audience::Teacher, run)?),
            None => Self::of(&submission, &options, &investigate(&submission, &options, run)?),
        };
        Ok(failed
            .filter(|failed| failed.has_compiled())
            .map(|failed| Self { effort: self.effort, ..failed }))
    }

    async fn of_running(&self, bench: &mut impl Bench, start: Draft) -> Result<Proved, Pause> {
        let Some((mut screen, reach)) = Screen::new(self, bench).await? else { return Ok(None) };
        let ((most_work, widths), used) =
            (self.effort.limits(), screen.probes.iter().map(|probe| probe.size).max().unwrap_or(0));
        let (mut closest, mut disproved) = (vec![(start, reach)], 0);
        for (depth, width) in widths.into_iter().enumerate() {
            closest.retain(|(draft, _)| draft.changes.len() < MOST_CHANGES);
            let mut closer = Vec::new();
            for (draft, before) in closest.iter().take(width) {
                let all = self.changes_of(draft, *before, depth);
                for batch in self.batches(&all) {
                    if screen.work > most_work {
                        return Ok(None);
                    }
                    let variants = Vec::from_iter(batch.iter().map(|changes| {
                        Vec::from_iter(changes.iter().flat_map(|change| change.edits.clone()))
                    }));
                    let reached =
                        screen.reach(bench, &draft.source, &Vec::from_iter(&variants)).await?;
                    let (mut survivors, others): (Vec<_>, Vec<_>) =
                        batch.iter().zip(reached).partition(|(_, reach)| reach.closeness.passes);
                    // One change goes before two, and one that gives every solution before one that gives fewer.
                    survivors.sort_by(|(its, one), (theirs, other)| {
                        its.len().cmp(&theirs.len()).then(other.score().total_cmp(&one.score()))
                    });
                    for next in survivors.iter().map(|(change, _)| draft.with(change)) {
                        match patiently(|| self.prove(bench, &next.source, used, screen.demand))
                            .await?
                        {
                            Some(proof) => return Ok(Some((next, proof))),
                            None if disproved == MOST_DISPROVED => return Ok(None),
                            None => disproved += 1,
                        }
                    }
                    closer.extend(
                        others
                            .into_iter()
                            .filter(|(change, reach)| {
                                is_progress(*before, *reach)
                                    && !only_silences(&change[0], &draft.source, *before, *reach)
                            })
                            .map(|(change, reach)| (draft.with(change), reach)),
                    );
                }
            }
            closest = most_promising(closer);
        }
        Ok(None)
    }

    /// After the first, only the plainer changes are tried, so that several drafts get their turn.
    fn changes_of(&self, draft: &Draft, reach: Reach, depth: usize) -> Vec<Vec<Change>> {
        let crash = reach.closeness.crash.filter(|_| depth > 0);
        let clues = Clues {
            lines: crash.flatten().map_or(self.clues.lines.clone(), |line| vec![line]),
            has_crashed: self.clues.has_crashed || crash.is_some(),
        };
        let mut all = changes(self.file.language, &draft.source, &clues);
        all.truncate(if depth == 0 { usize::MAX } else { 600 });
        let pairs = if depth == 0 && draft.changes.len() + 2 <= MOST_CHANGES {
            neighbours(&draft.source, &all)
        } else {
            Vec::new()
        };
        all.into_iter().map(|change| vec![change]).chain(pairs).collect()
    }

    /// A first small batch often has the fix. But to compile one costs as much as to run hundreds.
    fn batches<'c>(&self, all: &'c [Vec<Change>]) -> impl Iterator<Item = &'c [Vec<Change>]> {
        let is_compiled = !self.file.language.is_interpreted();
        let (first, rest) = all.split_at(all.len().min(if is_compiled { 250 } else { 60 }));
        [first]
            .into_iter()
            .chain(rest.chunks(if is_compiled { 500 } else { 150 }))
            .filter(|batch| !batch.is_empty())
    }
}

/// A crash that has moved on to a later line may have been mended, and have uncovered another.
fn is_progress(before: Reach, now: Reach) -> bool {
    let has_moved = now
        .closeness
        .crash
        .flatten()
        .zip(before.closeness.crash.flatten())
        .is_some_and(|(line, earlier)| line != earlier);
    now.score() > before.score() + 0.005 || (has_moved && now.score() >= before.score())
}

/// Almost any large change elsewhere can keep a crashing line from running. It counts only if it brings answers.
fn only_silences(change: &Change, source: &str, before: Reach, now: Reach) -> bool {
    let is_elsewhere =
        before.closeness.crash.flatten().is_some_and(|line| line != change.line(source));
    is_elsewhere && change.cost >= 15 && now.passed == before.passed && !now.closeness.has_answers
}

/// The closest first, and of those that do the same only the first, which is the plainest. One that mends a
/// crash at its line goes before them all, since it may uncover a mistake that gives no answer yet.
fn most_promising(mut drafts: Vec<(Draft, Reach)>) -> Vec<(Draft, Reach)> {
    let is_sure = |draft: &Draft| draft.changes.last().is_some_and(|change| change.cost < 8);
    drafts.sort_by(|(one, its), (other, theirs)| {
        is_sure(other).cmp(&is_sure(one)).then(theirs.score().total_cmp(&its.score()))
    });
    let mut seen = std::collections::HashSet::new();
    drafts.retain(|(_, reach)| seen.insert((reach.passed, reach.behaviour)));
    drafts
}
