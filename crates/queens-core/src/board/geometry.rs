//! The board's geometry. Indices count from 0; the numbers that people see count from 1.

use std::{error::Error, fmt, str::FromStr};

pub(crate) const MAX_SIZE: usize = 32;

/// The index of each set bit, lowest first.
#[inline]
pub(crate) fn set_bits(mut bits: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(lowest)
    })
}

/// The number of columns, rows and queens: 1 to 32.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Size(u8);

impl Size {
    /// The largest board.
    pub const MAX: Self = Self(MAX_SIZE as u8);

    /// Checks that `n` is in range.
    pub fn new(n: usize) -> Result<Self, SizeError> {
        if (1..=MAX_SIZE).contains(&n) { Ok(Self(n as u8)) } else { Err(SizeError) }
    }

    /// N.
    #[inline]
    pub fn get(self) -> usize {
        self.0.into()
    }

    /// The columns, left to right.
    pub fn cols(self) -> impl Iterator<Item = Col> {
        (0..self.0).map(Col)
    }

    /// The rows, top to bottom.
    pub fn rows(self) -> impl Iterator<Item = Row> {
        (0..self.0).map(Row)
    }

    /// Whether `square` is on a board of this size.
    pub fn contains(self, square: Square) -> bool {
        square.col.0 < self.0 && square.row.0 < self.0
    }

    /// A bit for each row.
    pub(crate) fn all_rows(self) -> u32 {
        u32::MAX >> (MAX_SIZE - self.get())
    }

    /// Every square, column by column.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        self.cols().flat_map(move |col| self.rows().map(move |row| Square { col, row }))
    }
}

impl Default for Size {
    /// The chessboard.
    fn default() -> Self {
        Self(8)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Size {
    type Err = SizeError;

    fn from_str(text: &str) -> Result<Self, SizeError> {
        text.trim().parse().map_err(|_| SizeError).and_then(Self::new)
    }
}

/// A size that is not a whole number from 1 to 32.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SizeError;

impl fmt::Display for SizeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the board size must be a whole number from 1 to {MAX_SIZE}")
    }
}

impl Error for SizeError {}

macro_rules! axis {
    ($name:ident, $doc:literal) => {
        #[doc = $doc]
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(u8);

        impl $name {
            #[inline]
            pub(crate) const fn at(index: usize) -> Self {
                Self(index as u8)
            }

            /// Counted from 0, for arrays and geometry.
            #[inline]
            pub fn index(self) -> usize {
                self.0.into()
            }

            /// Counted from 1, for people and other programs.
            #[inline]
            pub fn number(self) -> usize {
                self.index() + 1
            }
        }
    };
}

axis!(Col, "A column. The first is on the left.");
axis!(Row, "A row. The first is at the top.");

/// One square of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Square {
    /// Its column.
    pub col: Col,
    /// Its row.
    pub row: Row,
}

impl Square {
    /// The square with those numbers, counted from 1, if the largest board has it.
    pub fn numbered(col: usize, row: usize) -> Option<Self> {
        [col, row]
            .iter()
            .all(|number| (1..=MAX_SIZE).contains(number))
            .then(|| Self::at(col - 1, row - 1))
    }

    /// Whether queens on two different squares would attack each other.
    pub fn attacks(self, other: Self) -> bool {
        self != other && (self.col == other.col || self.line_to(other).is_some())
    }

    /// Its row, as a bit.
    #[inline]
    pub(crate) fn bit(self) -> u32 {
        1 << self.row.0
    }

    /// The rows of another column that a queen here attacks.
    #[inline]
    pub(crate) fn reach_in(self, col: usize) -> u32 {
        let distance = self.col.index().abs_diff(col);
        self.bit() | self.bit() << distance | self.bit() >> distance
    }

    #[inline]
    pub(crate) fn at(col: usize, row: usize) -> Self {
        Self { col: Col::at(col), row: Row::at(row) }
    }

    /// The line on which queens in two different columns would attack each other.
    #[inline]
    pub fn line_to(self, other: Self) -> Option<Line> {
        let apart = |from: u8, to: u8| isize::from(to) - isize::from(from);
        Line::of_step(apart(self.col.0, other.col.0), apart(self.row.0, other.row.0))
    }
}

impl fmt::Display for Square {
    /// As people type it: `r6c4`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row.number(), self.col.number())
    }
}

/// A line of attack. Columns are absent: the search puts one queen in each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Line {
    /// →
    Row,
    /// ↘
    Diagonal,
    /// ↗
    Antidiagonal,
}

impl Line {
    /// The rule of attack: the line that leads so many columns across and rows down, if one does.
    #[inline]
    pub(crate) fn of_step(across: isize, down: isize) -> Option<Self> {
        if down == 0 {
            Some(Self::Row)
        } else if down == across {
            Some(Self::Diagonal)
        } else if down == -across {
            Some(Self::Antidiagonal)
        } else {
            None
        }
    }
}
