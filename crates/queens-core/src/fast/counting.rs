//! Counts the units of a shard, on several threads.

use super::branch::Branch;
use super::halves::{Meeter, pays, surplus};
use super::kernel::Counter;
use super::listing::{Lister, Prefixes};
use super::search::FastSearch;
use super::shard::Shard;
use super::symmetric::Orbit;
use super::units::Units;
use crate::board::{Position, Queens};
use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::{LazyLock, Mutex};
use std::thread;

/// Past this many squares, it is quicker to split a branch by a whole rank.
const MOST_SURPLUS: usize = 8;

/// How far a count has got: its first `units` are done, and have `count` solutions.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Checkpoint {
    /// How many units of work are done, with no gap among them.
    pub units: u64,
    /// Their solutions.
    pub count: u64,
}

#[derive(Default)]
struct Results {
    checkpoint: Checkpoint,
    /// The counts of units that are done while an earlier one is not.
    early: BTreeMap<u64, u64>,
    share: f64,
}

impl FastSearch {
    /// The number of solutions in `shard`. From time to time `progress` is told, from any of the
    /// threads, roughly what part of the work is done.
    ///
    /// The counts of boards up to N = 28 fit in the result.
    pub fn count(&self, shard: Shard, progress: impl Fn(f64) + Sync) -> u64 {
        self.count_from(shard, Checkpoint::default(), |done, _| progress(done))
    }

    /// The same, going on from a checkpoint that `progress` was given in an earlier count.
    pub fn count_from(
        &self,
        shard: Shard,
        start: Checkpoint,
        progress: impl Fn(f64, Checkpoint) + Sync,
    ) -> u64 {
        let results = Mutex::new(Results { checkpoint: start, ..Results::default() });
        // The threads start while the pieces are being cut, because a new one may wait for a core.
        let units = LazyLock::new(|| {
            let mut units = Units::new(self, shard, usize::MAX);
            let skipped = (0..start.units).zip(&mut units).map(|(_, unit)| unit.1).sum::<f64>();
            results.lock().into_iter().for_each(|mut results| results.share = skipped);
            Mutex::new((start.units..).zip(units))
        });
        let work = || {
            let mut tally = Tally::new(self);
            while let Some((number, (unit, share))) = units.lock().ok().and_then(|mut it| it.next())
            {
                let count = tally.count(&unit);
                let Ok(mut results) = results.lock() else { return };
                let Results { checkpoint, early, share: done } = &mut *results;
                early.insert(number, count);
                while let Some(count) = early.remove(&checkpoint.units) {
                    *checkpoint =
                        Checkpoint { units: checkpoint.units + 1, count: checkpoint.count + count };
                }
                *done += share;
                progress(done.min(1.0), *checkpoint);
            }
        };
        thread::scope(|scope| {
            let start = |_| thread::Builder::new().spawn_scoped(scope, work).ok();
            (1..self.threads).map_while(start).for_each(drop);
            work();
        });
        // The scope has passed on any panic that could have poisoned it.
        results.lock().map_or(0, |results| results.checkpoint.count)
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

/// One thread's means of counting.
#[derive(Clone)]
pub struct Tally {
    search: FastSearch,
    counter: Counter,
    meeter: Meeter,
    lister: Lister,
}

impl Tally {
    pub fn new(search: &FastSearch) -> Self {
        let (counter, lister) = (Counter::new(search.instructions), Lister::new(search));
        Self { search: search.clone(), counter, meeter: Meeter::new(search.memory), lister }
    }

    /// The solutions, or the classes, that a unit stands for.
    pub fn count(&mut self, unit: &Orbit) -> u64 {
        if !self.search.must_see_solutions() {
            return self.solutions(&unit.branch)
                * if self.search.is_unique { 1 } else { unit.weight };
        }
        let mut solutions = Vec::new();
        let count = |prefix| {
            self.lister.list(&prefix, &mut solutions);
            solutions.drain(..).count() as u64
        };
        Prefixes::new(Some(unit.branch.clone())).map(count).sum()
    }

    fn solutions(&mut self, branch: &Branch) -> u64 {
        let Some(rank) = branch.innermost_rank().filter(|_| pays(branch, self.search.instructions))
        else {
            return self.counter.count(branch);
        };
        if let Some(count) = self.meeter.count(branch, self.search.instructions) {
            return count;
        }
        // Each of these squares has a queen or is blocked. A few cost less than a whole rank.
        let mut squares = surplus(branch);
        if !(1..=MOST_SURPLUS).contains(&squares.len()) {
            squares = branch.squares_in(rank).collect();
        }
        let (mut rest, mut count) = (Some(branch.clone()), 0);
        for square in squares {
            count +=
                rest.as_ref().and_then(|it| it.with(square)).map_or(0, |it| self.solutions(&it));
            rest = rest.and_then(|it| it.without(square));
        }
        count + rest.map_or(0, |it| self.solutions(&it))
    }
}
