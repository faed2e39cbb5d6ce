//! What a check can find in an answer.

use queens_core::Queens;
use std::fmt;

queens_present::named_enum! {
    #[derive(Ord)]
    Layout:
    /// `2 4 1 3`.
    List = "list",
    /// `2413`.
    Digits = "digits",
    /// `(2,1) (4,2) (1,3) (3,4)`.
    Pairs = "pairs",
    /// A board in two symbols.
    Grid = "grid",
    /// `2Q1/Q3/3Q/1Q2`.
    Fen = "fen",
}

impl Layout {
    /// Whether it shows the board, so that it does not count from 0 or from 1.
    pub fn is_drawn(self) -> bool {
        matches!(self, Self::Grid | Self::Fen)
    }
}

/// A square of a board of any size, counted from 1 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub row: usize,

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

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    Attack([Place; 2]),
    /// It is a solution, but an earlier answer gave it.
    Repeat {
        line: u32,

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

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    /// These two count from 1.
    pub line: u32,
    pub answer: usize,
    /// Whether the line has other answers too.
    pub shares_line: bool,
    pub fault: Fault,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Missing {
    pub total: u64,
    pub count: u64,
    /// The first of those.
    pub first: Vec<Queens>,
}
