//! Searches with classic mistakes in them, for students to diagnose. The true solvers share no
//! code with these.

use crate::board::{Attack, Line, Queens, Size, Square};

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

/// One step of a faulty search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FaultyStep {
    /// The square is about to be tested.
    Try(Square),
    /// The program turns the square down. The attack is the real one, if there is any.
    Reject(Square, Option<Attack>),
    /// The program places a queen, rightly or not.
    Place(Square),
    /// The program prints the board, rightly or not.
    Print(Queens),
    /// The program lifts a queen.
    Backtrack(Square),
    /// The real program would write past the end of `Q` here. This is the last step.
    Crash,
    /// The last step of a program that ends.
    Done,
}

/// A search with a [`Bug`], or with that bug mended, as an iterator over its steps.
#[derive(Clone, Debug)]
pub struct FaultySearch {
    bug: Option<Bug>,
    size: Size,
    queens: Queens,
    /// The squares whose row and diagonals are marked as taken.
    marked: Vec<Square>,
    latest: Option<FaultyStep>,
}

impl FaultySearch {
    /// A search at its start.
    pub fn new(size: Size, bug: Option<Bug>) -> Self {
        Self { bug, size, queens: Queens::EMPTY, marked: Vec::new(), latest: None }
    }

    /// The queens on the board.
    pub fn queens(&self) -> Queens {
        self.queens
    }

    /// The latest step.
    pub fn latest(&self) -> Option<FaultyStep> {
        self.latest
    }

    fn accepts(&self, square: Square) -> bool {
        let is_tested = |line| match self.bug {
            Some(Bug::NoDiagonalTest) => line == Line::Row,
            Some(Bug::OneDiagonalOnly) => line != Line::Diagonal,
            _ => true,
        };
        let looks_safe =
            !self.marked.iter().any(|mark| mark.line_to(square).is_some_and(is_tested));
        looks_safe != (self.bug == Some(Bug::InvertedTest))
    }

    /// Tries `row` of the next column or, if the rows have run out, returns to the column before.
    fn go_on(&mut self, row: usize) -> FaultyStep {
        if row < self.size.get() {
            return FaultyStep::Try(Square::at(self.queens.len(), row));
        }
        if self.bug != Some(Bug::MarksNeverUndone) {
            self.marked.pop();
        }
        self.queens.pop().map_or(FaultyStep::Done, FaultyStep::Backtrack)
    }
}

impl Iterator for FaultySearch {
    type Item = FaultyStep;

    fn next(&mut self) -> Option<FaultyStep> {
        use FaultyStep::*;
        let is_full = self.queens.len() == self.size.get();
        self.latest = Some(match self.latest {
            Some(Crash | Done) => return None,
            Some(Try(square)) if self.accepts(square) => {
                self.queens.push(square.row);
                self.marked.push(square);
                Place(square)
            }
            Some(Try(square)) => Reject(square, self.queens.attack_on(square)),
            Some(Place(_)) if is_full && self.bug == Some(Bug::NoBaseCase) => Crash,
            Some(Place(_)) if is_full => Print(self.queens),
            None | Some(Place(_)) => self.go_on(0),
            Some(Reject(square, _) | Backtrack(square)) => self.go_on(square.row.index() + 1),
            Some(Print(_)) => self.go_on(self.size.get()),
        });
        self.latest
    }
}
