//! Which strategy to run, and how.

use crate::board::{Content, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Strategy {
    Permutations,
    Backtracking,
    ForwardChecking,
    /// Forward checking that fills next the column with the minimum of remaining values.
    Mrv,
    LasVegas,
    HillClimbing,
    MinConflicts,
    Annealing,
    Genetic,
}

impl Strategy {
    /// Whether it needs a seed. The others can list every solution.
    pub fn is_random(self) -> bool {
        self == Self::LasVegas || self.is_local()
    }

    /// Whether it improves a full board, and so can be given one to start from.
    pub fn is_local(self) -> bool {
        matches!(self, Self::HillClimbing | Self::MinConflicts | Self::Annealing | Self::Genetic)
    }

    pub fn largest_size(self) -> usize {
        if self == Self::MinConflicts { 1_000 } else { 100 }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    pub strategy: Strategy,
    pub size: usize,
    pub seed: u64,
    /// Whether to go on after a solution.
    pub finds_all: bool,
    /// The most moves in a row that leave h as it is, in hill climbing.
    pub sideways: u64,
    /// How often a random strategy that is stuck begins again.
    pub restarts: u64,
    /// For Las Vegas; see [`Self::random_queens`].
    pub random_queens: Option<usize>,
    /// The row of each queen, for a local search's first attempt.
    pub start: Option<Vec<usize>>,
    /// The step at which the run is stopped.
    pub limit: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SetupError {
    Size,
    CannotFindAll,
    TakesNoStart,
    StartOffTheBoard,
    TooManyRandomQueens,
}

impl Setup {
    /// A few seconds' work, and enough for backtracking to list the solutions of N = 13.
    pub const USUAL_LIMIT: u64 = 200_000_000;

    pub fn new(strategy: Strategy, size: usize) -> Self {
        let (finds_all, sideways, restarts, random_queens, start) = Default::default();
        let limit = Self::USUAL_LIMIT;
        Self { strategy, size, seed: 1, finds_all, sideways, restarts, random_queens, start, limit }
    }

    /// Unless it is given, it leaves a few columns to search: 2 of 8 are random, and 22 of 32.
    pub fn random_queens(&self) -> usize {
        self.random_queens.unwrap_or((self.size.saturating_sub(5) * 5 / 6).max(1))
    }

    /// The rows of a position that has one queen in each column, and nothing else.
    pub fn start_on(position: &Position) -> Option<Vec<usize>> {
        let queens = Vec::from_iter(position.squares_with(Content::Queen));
        let is_open = position.squares_with(Content::Blocked).next().is_none();
        let is_full = queens.iter().map(|queen| queen.col).eq(position.size().cols());
        (is_open && is_full).then(|| queens.iter().map(|queen| queen.row.index()).collect())
    }

    pub fn check(&self) -> Result<(), SetupError> {
        let (strategy, n) = (self.strategy, self.size);
        let is_off = |rows: &Vec<usize>| rows.len() != n || rows.iter().any(|row| *row >= n);
        let faults = [
            (!(1..=strategy.largest_size()).contains(&n), SetupError::Size),
            (self.finds_all && strategy.is_random(), SetupError::CannotFindAll),
            (self.start.is_some() && !strategy.is_local(), SetupError::TakesNoStart),
            (self.start.as_ref().is_some_and(is_off), SetupError::StartOffTheBoard),
            (
                strategy == Strategy::LasVegas && self.random_queens() > n,
                SetupError::TooManyRandomQueens,
            ),
        ];
        faults.into_iter().find(|(is_so, _)| *is_so).map_or(Ok(()), |(_, fault)| Err(fault))
    }
}
