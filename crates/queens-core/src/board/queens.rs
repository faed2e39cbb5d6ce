//! The array `Q`, and the rule that says when a square is attacked.

use super::geometry::{Line, MAX_SIZE, Row, Square};
use std::{cmp::Ordering, fmt, hash};

/// The array `Q`: one row for each of the first few columns. It sorts in the order in which the
/// search meets its boards.
#[derive(Clone, Copy)]
pub struct Queens {
    rows: [Row; MAX_SIZE],
    len: u8,
}

/// Why a square is not safe.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attack {
    /// The attacking queen in the lowest column.
    pub attacker: Square,
    /// The line she attacks along.
    pub line: Line,
}

impl Queens {
    /// The empty board: the root of the search tree.
    pub const EMPTY: Self = Self { rows: [Row::at(0); MAX_SIZE], len: 0 };

    /// The row of each queen, left to right.
    #[inline]
    pub fn rows(&self) -> &[Row] {
        &self.rows[..self.len()]
    }

    /// The number of queens.
    #[inline]
    pub fn len(&self) -> usize {
        self.len.into()
    }

    /// Whether the board is empty.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The square of each queen, left to right.
    #[inline]
    pub fn squares(&self) -> impl Iterator<Item = Square> {
        self.rows().iter().enumerate().map(|(col, row)| Square::at(col, row.index()))
    }

    /// The rightmost queen.
    #[inline]
    pub fn last(&self) -> Option<Square> {
        self.rows().last().map(|row| Square::at(self.len() - 1, row.index()))
    }

    /// The first `count` queens, or all of them if there are fewer.
    #[inline]
    #[must_use]
    pub fn first(mut self, count: usize) -> Self {
        self.truncate(count);
        self
    }

    /// These queens and one more, in the next column. `None` if 32 columns are full.
    pub fn with(mut self, row: Row) -> Option<Self> {
        (self.len() < MAX_SIZE).then(|| {
            self.push(row);
            self
        })
    }

    /// The attack on `square` by the queens to its left, if there is one.
    #[inline]
    pub fn attack_on(&self, square: Square) -> Option<Attack> {
        self.squares()
            .take(square.col.index())
            .find_map(|attacker| Some(Attack { attacker, line: attacker.line_to(square)? }))
    }

    #[inline]
    pub(crate) fn push(&mut self, row: Row) {
        self.rows[self.len()] = row;
        self.len += 1;
    }

    #[inline]
    pub(crate) fn set(&mut self, col: usize, row: Row) {
        self.rows[col % MAX_SIZE] = row;
    }

    #[inline]
    pub(crate) fn pop(&mut self) -> Option<Square> {
        let last = self.last()?;
        self.len -= 1;
        Some(last)
    }

    #[inline]
    pub(crate) fn truncate(&mut self, count: usize) {
        self.len = count.min(self.len()) as u8;
    }

    #[inline]
    pub(crate) fn of_rows(rows: [Row; MAX_SIZE], count: usize) -> Self {
        Self { rows, len: count.min(MAX_SIZE) as u8 }
    }

    /// One queen in each of the first columns, given in any order.
    pub(crate) fn from_squares(squares: impl Iterator<Item = Square>) -> Self {
        let mut queens = Self::EMPTY;
        for square in squares {
            queens.rows[square.col.index()] = square.row;
            queens.len += 1;
        }
        queens
    }
}

// Entries past `len` are leftovers, so these cannot be derived.
impl PartialEq for Queens {
    fn eq(&self, other: &Self) -> bool {
        self.rows() == other.rows()
    }
}

impl Eq for Queens {}

impl Ord for Queens {
    fn cmp(&self, other: &Self) -> Ordering {
        self.rows().cmp(other.rows())
    }
}

impl PartialOrd for Queens {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl hash::Hash for Queens {
    fn hash<H: hash::Hasher>(&self, state: &mut H) {
        self.rows().hash(state);
    }
}

impl fmt::Display for Queens {
    /// Row numbers separated by spaces: `2 4 1 3`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut separator = "";
        for row in self.rows() {
            write!(f, "{separator}{}", row.number())?;
            separator = " ";
        }
        Ok(())
    }
}

impl fmt::Debug for Queens {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{self}]")
    }
}
