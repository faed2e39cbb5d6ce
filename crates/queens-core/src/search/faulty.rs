//! Searches with classic mistakes in them, for students to diagnose. The true solvers share no
//! code with these.

use super::progress::{Phase, Progress};
use crate::board::{Line, Queens, Row, Size, Square};

/// A classic mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Bug {
    /// Only rows are tested.
    NoDiagonalTest,
    /// The ↘ diagonal is not tested.
    OneDiagonalOnly,
    /// A lifted queen's row and diagonals stay marked as taken.
    MarksNeverUndone,
    /// A queen is placed only where she is attacked.
    InvertedTest,
    /// The recursion goes on past the last column.
    NoBaseCase,
}

/// A test of a square that overlooks some attacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FaultyTest {
    /// It overlooks those along that line.
    Omits(Line),
    /// It overlooks both diagonals.
    RowsOnly,
    /// Along a diagonal it sees only a neighbour.
    NeighboursOnly,
}

impl FaultyTest {
    fn overlooks(self, line: Line, distance: usize) -> bool {
        match self {
            Self::Omits(omitted) => line == omitted,
            Self::RowsOnly => line != Line::Row,
            Self::NeighboursOnly => line != Line::Row && distance > 1,
        }
    }
}

/// A search with a mistake, or with none, as an iterator over its steps. A board that it prints
/// is a [`Phase::Solution`], and a square that it turns down a [`Phase::Clash`], rightly or not.
#[derive(Clone, Debug)]
pub struct FaultySearch {
    bug: Option<Bug>,
    test: Option<FaultyTest>,
    size: Size,
    /// The squares whose row and diagonals are marked as taken.
    marked: Vec<Square>,
    progress: Progress,
}

impl FaultySearch {
    /// A search at its start.
    pub fn new(size: Size, bug: Option<Bug>) -> Self {
        let test = match bug {
            Some(Bug::NoDiagonalTest) => Some(FaultyTest::RowsOnly),
            Some(Bug::OneDiagonalOnly) => Some(FaultyTest::Omits(Line::Diagonal)),
            _ => None,
        };
        Self { bug, test, size, marked: Vec::new(), progress: Progress::default() }
    }

    /// One whose only mistake is its test.
    pub fn testing(size: Size, test: FaultyTest) -> Self {
        Self { test: Some(test), ..Self::new(size, None) }
    }

    /// How far it has got.
    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// Whether it has ended where the real program would write past the end of `Q`.
    pub fn has_crashed(&self) -> bool {
        self.progress.is_done() && !self.progress.path.is_empty()
    }

    /// The boards that it prints.
    pub fn printed(self) -> impl Iterator<Item = Queens> {
        self.filter(|now| now.phase == Phase::Solution).map(|now| now.path.queens())
    }

    fn accepts(&self, square: Square) -> bool {
        let is_seen = |mark: &Square| {
            let distance = mark.col.index().abs_diff(square.col.index());
            let is_overlooked = |line| self.test.is_some_and(|test| test.overlooks(line, distance));
            mark.line_to(square).is_some_and(|line| !is_overlooked(line))
        };
        self.marked.iter().any(is_seen) == (self.bug == Some(Bug::InvertedTest))
    }

    /// Tries `row` of the next column or, if the rows have run out, returns to the column before.
    fn go_on(&mut self, row: usize) -> (Phase, Queens) {
        let mut path = self.progress.queens();
        if row < self.size.get() {
            path.push(Row::at(row));
            return (Phase::Try, path);
        }
        if self.bug != Some(Bug::MarksNeverUndone) {
            self.marked.pop();
        }
        (if path.is_empty() { Phase::Done } else { Phase::Backtrack }, path)
    }
}

impl Iterator for FaultySearch {
    type Item = Progress;

    fn next(&mut self) -> Option<Progress> {
        let (phase, path) = (self.progress.phase, self.progress.path.queens());
        let is_full = path.len() == self.size.get();
        let (phase, path) = match (phase, path.last()) {
            (Phase::Done, _) => return None,
            (Phase::Try, Some(square)) if self.accepts(square) => {
                self.marked.push(square);
                (Phase::Place, path)
            }
            (Phase::Try, _) => (Phase::Clash, path),
            (Phase::Place, _) if is_full && self.bug == Some(Bug::NoBaseCase) => {
                (Phase::Done, path)
            }
            (Phase::Place, _) if is_full => (Phase::Solution, path),
            (Phase::Clash | Phase::Backtrack, Some(square)) => self.go_on(square.row.index() + 1),
            (Phase::Solution, _) => self.go_on(self.size.get()),
            _ => self.go_on(0),
        };
        self.progress.record(phase, path);
        Some(self.progress)
    }
}
