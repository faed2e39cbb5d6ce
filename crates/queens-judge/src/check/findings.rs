//! What a check can find in an answer.

use queens_core::Queens;
use std::fmt;

/// How solutions are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layout {
    /// `2 4 1 3`.
    List,
    /// `2413`.
    Digits,
    /// `(2,1) (4,2) (1,3) (3,4)`.
    Pairs,
    /// A board in two symbols.
    Grid,
    /// `2Q1/Q3/3Q/1Q2`.
    Fen,
}

queens_present::named!(Layout { List = "list", Digits = "digits", Pairs = "pairs", Grid = "grid", Fen = "fen" });

impl Layout {
    /// Whether it shows the board, so that it does not count from 0 or from 1.
    pub fn is_drawn(self) -> bool {
        matches!(self, Self::Grid | Self::Fen)
    }
}

/// A square of a board of any size, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    /// From the top.
    pub row: usize,
    /// From the left.
    pub col: usize,
}

impl Place {
    /// What two queens that attack each other share: `row`, `column` or `diagonal`.
    pub fn shared_with(self, other: Self) -> &'static str {
        match (self.row == other.row, self.col == other.col) {
            (_, true) => "column",
            (true, _) => "row",
            _ => "diagonal",
        }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row, self.col)
    }
}

/// What is wrong with one answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    /// These two queens attack each other.
    Attack([Place; 2]),
    /// It is a solution, but an earlier answer gave it.
    Repeat {
        /// That answer's line.
        line: u32,
        /// That answer, counted from 1.
        answer: usize,
    },
    /// It has this number, which is no row of the board.
    OffBoard(i32),
    /// It has this many numbers.
    Numbers(usize),
    /// It has this many queens.
    Queens(usize),
    /// Its grid has this many rows.
    Rows(usize),
    /// A row of its grid has this many squares.
    Squares(usize),
    /// It has this among its numbers.
    NotANumber(String),
    /// It has this in its grid.
    NotASquare(String),
}

/// A fault, and where it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    /// Counted from 1.
    pub line: u32,
    /// Counted from 1.
    pub answer: usize,
    /// Whether the line has other answers too.
    pub shares_line: bool,
    /// What is wrong.
    pub fault: Fault,
}

/// The solutions that a file lacks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Missing {
    /// How many the board has.
    pub total: u64,
    /// How many of them the file lacks.
    pub count: u64,
    /// The first of those.
    pub first: Vec<Queens>,
}
