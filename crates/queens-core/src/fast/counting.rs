//! Counts the pieces of a shard, on several threads.

use super::kernel::Counter;
use super::listing::{Lister, Prefixes};
use super::search::FastSearch;
use super::shard::Shard;
use super::symmetric::Orbit;
use crate::board::{Position, Queens};
use std::ops::ControlFlow;
use std::sync::{LazyLock, Mutex};
use std::thread;

/// A task with more open columns is split first, so that progress is heard of every second or so.
const LARGEST_SILENT: usize = 16;

impl FastSearch {
    /// The number of solutions in `shard`. From time to time `progress` is told, from any of the
    /// threads, roughly what part of the work is done.
    ///
    /// The counts of boards up to N = 28 fit in the result.
    pub fn count(&self, shard: Shard, progress: impl Fn(f64) + Sync) -> u64 {
        // The threads start while the pieces are being cut, because a new one may wait for a core.
        let dealt = LazyLock::new(|| {
            let pieces = shard.pieces(self.whole());
            (1.0 / pieces.len() as f64, Mutex::new(pieces.into_iter()))
        });
        let done = Mutex::new(0.0);
        let report = |share: f64| {
            let Ok(mut done) = done.lock() else { return };
            *done += share;
            progress(f64::min(*done, 1.0));
        };
        let work = || {
            let (mut tally, (share, pieces)) = (Tally::new(self, LARGEST_SILENT), &*dealt);
            while let Some(piece) = pieces.lock().ok().and_then(|mut pieces| pieces.next()) {
                tally.pending.push((piece, *share));
                while let Some(share) = tally.step() {
                    report(share);
                }
            }
            tally.count
        };
        thread::scope(|scope| {
            let start = |_| thread::Builder::new().spawn_scoped(scope, work).ok();
            let helpers: Vec<_> = (1..self.threads).map_while(start).collect();
            let joined = helpers.into_iter().map(|helper| {
                helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
            });
            work() + joined.sum::<u64>()
        })
    }

    pub(super) fn whole(&self) -> Option<Orbit> {
        let whole = Orbit::of(&self.position)?;
        Some(if self.must_see_solutions() { whole.alone() } else { whole })
    }

    /// On a board with a position, some turns and flips of a solution solve it and others do not,
    /// so the classes can be told only solution by solution.
    fn must_see_solutions(&self) -> bool {
        self.is_unique && !self.position.is_empty()
    }
}

impl Position {
    /// The number of solutions.
    pub fn count(&self) -> u64 {
        FastSearch::new(self.clone()).count(Shard::WHOLE, |_| {})
    }

    /// The number of solutions that are not a turn or flip of an earlier one.
    pub fn count_classes(&self) -> u64 {
        FastSearch::new(self.clone()).unique(true).count(Shard::WHOLE, |_| {})
    }

    /// Shows each solution to `visit`, in order, until it breaks.
    pub fn each_solution<B>(
        &self,
        mut visit: impl FnMut(&Queens) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        FastSearch::new(self.clone()).list(|batch| batch.iter().try_for_each(&mut visit))
    }
}

/// One thread's count.
#[derive(Clone)]
pub struct Tally {
    search: FastSearch,
    counter: Counter,
    lister: Lister,
    /// The most open columns that one step may search.
    largest: usize,
    /// Each with its share of the work.
    pub pending: Vec<(Orbit, f64)>,
    pub count: u64,
}

impl Tally {
    pub fn new(search: &FastSearch, largest: usize) -> Self {
        let (counter, lister) = (Counter::new(search.instructions), Lister::new(search));
        Self { search: search.clone(), counter, lister, largest, pending: Vec::new(), count: 0 }
    }

    /// Counts or splits one task, and returns the share of the work that is thereby done.
    pub fn step(&mut self) -> Option<f64> {
        let (orbit, share) = self.pending.pop()?;
        let (open, is_unique) = (orbit.task.open_count(), self.search.is_unique);
        // Without symmetry, each solution of a task is the only one of its class that is searched.
        if open > self.largest || (is_unique && open > 0 && orbit.symmetry_count() > 1) {
            let mut parts = Vec::new();
            orbit.split(&mut parts);
            let count = parts.len();
            self.pending.extend(parts.into_iter().map(|part| (part, share / count as f64)));
            return Some(if count == 0 { share } else { 0.0 });
        }
        if self.search.must_see_solutions() {
            let mut solutions = Vec::new();
            for prefix in Prefixes::new(Some(orbit.task)) {
                self.lister.list(&prefix, &mut solutions);
                self.count += solutions.drain(..).count() as u64;
            }
        } else {
            self.count +=
                self.counter.count(&orbit.task) * if is_unique { 1 } else { orbit.weight };
        }
        Some(share)
    }
}
