//! How far a run has got: all that goals, breakpoints and checkpoints need to know of it.

use crate::board::Queens;

/// The kind of a run's latest step, by the name that its [`Event`](crate::Event) has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// None of the others, as at step 0.
    Other,
    /// A square is being tested.
    Try,
    /// It has been turned down.
    Clash,
    /// A queen has been placed.
    Place,
    /// A board has been offered as a solution.
    Solution,
    /// A queen has been lifted.
    Backtrack,
    /// The run is over.
    Done,
}

/// How much has happened so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counters {
    /// Events of every kind.
    pub steps: u64,
    /// Squares tried.
    pub tries: u64,
    /// Tries that were attacked.
    pub clashes: u64,
    /// Tries that were safe.
    pub placements: u64,
    /// Queens lifted.
    pub backtracks: u64,
    /// Solutions found.
    pub solutions: u64,
    /// Solutions that are not a turn or flip of an earlier one.
    pub classes: u64,
}

/// A run's totals, its latest step and its place in its search tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    pub(crate) counters: Counters,
    pub(crate) phase: Phase,
    pub(crate) path: Queens,
}

impl Default for Progress {
    /// Step 0.
    fn default() -> Self {
        Self { counters: Counters::default(), phase: Phase::Other, path: Queens::EMPTY }
    }
}

impl Progress {
    /// Counts a step that ends at `path`. A run that searches no tree gives its board there.
    pub fn record(&mut self, phase: Phase, path: Queens) {
        (self.phase, self.path) = (phase, path);
        self.tally(|counter| *counter += 1);
    }

    /// The totals so far.
    pub fn counters(&self) -> Counters {
        self.counters
    }

    /// The queens, then the square being tried, rejected or left, if there is one.
    pub fn path(&self) -> Queens {
        self.path
    }

    /// The queens that stand on the board.
    pub fn queens(&self) -> Queens {
        let is_in_hand = matches!(self.phase, Phase::Try | Phase::Clash | Phase::Backtrack);
        self.path.first(self.path.len().saturating_sub(is_in_hand.into()))
    }

    /// The kind of the latest step.
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// The number of steps so far.
    pub fn step(&self) -> u64 {
        self.counters.steps
    }

    /// Whether the run is over.
    pub fn is_done(&self) -> bool {
        self.phase == Phase::Done
    }

    /// Changes each counter that the latest step counts towards.
    #[inline]
    pub(crate) fn tally(&mut self, change: impl Fn(&mut u64)) {
        change(&mut self.counters.steps);
        match self.phase {
            Phase::Try => change(&mut self.counters.tries),
            Phase::Clash => change(&mut self.counters.clashes),
            Phase::Place => change(&mut self.counters.placements),
            Phase::Solution => change(&mut self.counters.solutions),
            Phase::Backtrack => change(&mut self.counters.backtracks),
            Phase::Other | Phase::Done => {}
        }
    }
}
