//! The part of a view that sets strategies up.

use super::names::ModeName;
use super::spec::{Fault, Key, Refusal, ViewSpec};
use crate::text::{Named, Phrase};
use queens_core::strategies::{Setup, Strategy, StrategyRun};
use queens_core::{Position, Size};
use std::collections::HashSet;
use std::ops::RangeInclusive;

const USUAL_RACE: [Strategy; 4] = [
    Strategy::Backtracking,
    Strategy::ForwardChecking,
    Strategy::HillClimbing,
    Strategy::MinConflicts,
];
/// Steps. So that a race has an end that can be waited for, whatever the board.
const RACE_LIMIT: u64 = 5_000_000;

impl ViewSpec {
    /// Random queens that a smaller board has no room for are left out.
    pub fn setup(&self, strategy: Strategy, size: Size) -> Setup {
        let usual = Setup::new(strategy, self.large_size.unwrap_or(size.get()));
        Setup {
            seed: self.seed.unwrap_or(usual.seed),
            sideways: self.sideways.unwrap_or(usual.sideways),
            restarts: self.restarts.unwrap_or(usual.restarts),
            random_queens: self.random_queens.map(|count| count.min(usual.size)),
            ..usual
        }
    }

    /// Refuses strategies that are not `offered` or not that many, and a position that cannot start them.
    pub(super) fn check_strategies(
        &self,
        size: Size,
        counts: RangeInclusive<usize>,
        offered: &[Strategy],
    ) -> Result<(), Refusal> {
        let names = || Vec::from_iter(offered.iter().map(|it| it.name())).join(", ");
        if !self.strategies.is_empty()
            && !counts.contains(&self.strategies.len())
            && counts.contains(&2)
        {
            return Err((Key::Strategy, Fault::Other(Phrase::new("race-sizes"))));
        }
        if self.strategies.len() > *counts.end()
            || !self.strategies.iter().all(|it| offered.contains(it))
        {
            return Err((Key::Strategy, Fault::NotAmong(names())));
        }
        if self.random_queens.is_some_and(|count| count > size.get()) {
            return Err((Key::RandomQueens, Fault::NotBetween("0".into(), size.to_string())));
        }
        let lanes = self.place.iter().map(|it| self.fill().transpose_square(*it).col.index());
        let is_start = [self.place.len(), HashSet::<usize>::from_iter(lanes).len()]
            == [size.get(); 2]
            && self.strategies.iter().all(|it| it.is_local())
            && counts.contains(&1);
        let faults = [
            (Key::Place, !self.place.is_empty() && !is_start),
            (Key::Block, !self.block.is_empty()),
        ];
        let fault = faults.into_iter().find(|(_, is_so)| *is_so);
        fault.map_or(Ok(()), |(key, _)| Err((key, Fault::Other(Phrase::new("start-needs-queens")))))
    }

    /// Only min-conflicts is watched on a board too large for squares.
    pub(super) fn check_size(&self) -> Result<(), Refusal> {
        let may_be_large =
            self.mode == ModeName::Strategy && self.strategies == [Strategy::MinConflicts];
        match self.large_size {
            Some(_) if !may_be_large => {
                Err((Key::Size, Fault::NotBetween("1".into(), Size::MAX.to_string())))
            }
            _ => Ok(()),
        }
    }

    /// Copies `other`'s part. A random run's seed is always written out.
    pub fn take_setup(&mut self, other: &Self, step: u64) {
        let first = other.strategies.iter().find(|it| it.is_random());
        let usual = first.map(|it| other.setup(*it, self.size.unwrap_or_default()));
        (self.strategies, self.seed, self.step) =
            (other.strategies.clone(), usual.as_ref().map(|it| it.seed), step);
        (self.sideways, self.restarts, self.runs) = (other.sideways, other.restarts, other.runs);
        (self.random_queens, self.large_size) =
            (usual.and_then(|it| it.random_queens), other.large_size);
    }

    pub fn racers(&self) -> Vec<Strategy> {
        if self.strategies.is_empty() { USUAL_RACE.into() } else { self.strategies.clone() }
    }

    pub fn entrants(&self, size: Size) -> Vec<StrategyRun> {
        let entrant = |it| begin(Setup { limit: RACE_LIMIT, ..self.setup(it, size) });
        self.racers().into_iter().map(entrant).collect()
    }

    /// The one strategy that it watches. A position that can start a local search gets one.
    pub fn strategy_run(&self, position: &Position) -> StrategyRun {
        let start = Setup::start_on(position);
        let chosen = self.strategies.first().copied().filter(|it| start.is_none() || it.is_local());
        let usual =
            if start.is_some() { Strategy::HillClimbing } else { Strategy::ForwardChecking };
        let (strategy, start) =
            (chosen.unwrap_or(usual), start.filter(|_| self.large_size.is_none()));
        begin(Setup {
            start,
            finds_all: !strategy.is_random(),
            ..self.setup(strategy, position.size())
        })
    }
}

/// `setup` comes from a view that has been checked.
pub fn begin(setup: Setup) -> StrategyRun {
    StrategyRun::new(setup).expect("views are checked before they are opened")
}
