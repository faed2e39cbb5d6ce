//! How far a run has got: all that goals, breakpoints and checkpoints need to know of it.

use super::path::Path;
use crate::board::Queens;

/// The kind of a step, in any search. For queens, an [`Event`](crate::Event) of the same name adds the squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    /// None of the others, as at step 0.
    Other,
    /// A choice is being tested.
    Try,
    /// It has been turned down.
    Clash,
    /// It has been made.
    Place,
    /// The choices made are offered as a solution.
    Solution,
    /// The latest choice has been taken back.
    Backtrack,
    /// The run is over.
    Done,
}

/// How much has happened so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counters {
    /// Events of every kind.
    pub steps: u64,
    /// Choices tried.
    pub tries: u64,
    /// Tries that were turned down.
    pub clashes: u64,
    /// Choices made.
    pub placements: u64,
    /// Choices taken back.
    pub backtracks: u64,
    /// Solutions found.
    pub solutions: u64,
    /// Solutions that are not a turn or flip of an earlier one.
    pub classes: u64,
}

impl Counters {
    /// Counts one more step.
    #[inline]
    pub fn count(&mut self, phase: Phase) {
        self.tally(phase, |counter| *counter += 1);
    }

    #[inline]
    fn tally(&mut self, phase: Phase, change: impl Fn(&mut u64)) {
        change(&mut self.steps);
        match phase {
            Phase::Try => change(&mut self.tries),
            Phase::Clash => change(&mut self.clashes),
            Phase::Place => change(&mut self.placements),
            Phase::Solution => change(&mut self.solutions),
            Phase::Backtrack => change(&mut self.backtracks),
            Phase::Other | Phase::Done => {}
        }
    }
}

/// A run's totals, its latest step and its place in its search tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    pub(crate) counters: Counters,
    pub(crate) phase: Phase,
    pub(crate) path: Path,
}

impl Default for Progress {
    /// Step 0.
    fn default() -> Self {
        Self { counters: Counters::default(), phase: Phase::Other, path: Path::EMPTY }
    }
}

impl Progress {
    /// Counts a step that ends at `path`. A run that searches no tree gives its board there.
    pub fn record(&mut self, phase: Phase, path: impl Into<Path>) {
        (self.phase, self.path) = (phase, path.into());
        self.tally(|counter| *counter += 1);
    }

    /// The totals so far.
    pub fn counters(&self) -> Counters {
        self.counters
    }

    /// The choices made, then the one being tried, refused or taken back, if there is one.
    pub fn path(&self) -> Path {
        self.path
    }

    /// The choices that stand.
    pub fn made(&self) -> Path {
        self.path.first(self.depth())
    }

    /// The same, in a search for queens.
    pub fn queens(&self) -> Queens {
        self.path.queens().first(self.depth())
    }

    /// How many choices stand.
    pub fn depth(&self) -> usize {
        let is_in_hand = matches!(self.phase, Phase::Try | Phase::Clash | Phase::Backtrack);
        self.path.len().saturating_sub(is_in_hand.into())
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
        self.counters.tally(self.phase, change);
    }
}
