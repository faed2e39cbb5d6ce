//! A part of the search: a board on which some columns are still open.

use crate::board::{Content, Position, Queens, Square, Squares, set_bits};
use crate::search::completion::{Answer, Completion};

#[derive(Clone, Debug)]
pub struct Branch {
    pub n: usize,
    /// In an open column, the rows that no queen attacks; in a filled one, the row of its queen.
    pub allowed: Squares,
    /// A bit for each column, and for each row, that has no queen yet.
    pub open: u32,
    pub free: u32,
}

/// A column or a row, by its index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rank {
    Col(usize),
    Row(usize),
}

impl Rank {
    pub fn holds(self, square: Square) -> bool {
        self == Self::Col(square.col.index()) || self == Self::Row(square.row.index())
    }
}

impl Branch {
    /// `None` if it is plain that there is no solution.
    pub fn of(position: &Position) -> Option<Self> {
        let (n, all) = (position.size().get(), position.size().all_rows());
        let mut branch = Self { n, allowed: position.allowed(), open: all, free: all };
        if !branch.is_alive() {
            return None;
        }
        for queen in position.squares_with(Content::Queen) {
            branch = branch.with(queen)?;
        }
        Some(branch)
    }

    pub fn open_count(&self) -> usize {
        self.open.count_ones() as usize
    }

    /// With a queen on an allowed square, unless that leaves some column or row with no square.
    #[inline]
    pub fn with(&self, queen: Square) -> Option<Self> {
        let mut branch = self.clone();
        let placed = queen.col.index();
        (branch.open, branch.free) = (self.open & !(1 << placed), self.free & !queen.bit());
        branch.allowed[placed] = queen.bit();
        for col in set_bits(branch.open) {
            branch.allowed[col] &= !queen.reach_in(col);
        }
        branch.is_alive().then_some(branch)
    }

    /// With a square blocked, unless that leaves some column or row with no square.
    pub fn without(mut self, square: Square) -> Option<Self> {
        self.allowed[square.col.index()] &= !square.bit();
        self.is_alive().then_some(self)
    }

    fn is_alive(&self) -> bool {
        let columns = &self.allowed[..self.n];
        let reached = columns.iter().fold(0, |reached, rows| reached | rows);
        !columns.contains(&0) && reached & self.free == self.free
    }

    /// Whether a search of that many placements, tightest first, proves that it has no solution.
    pub fn is_hopeless(&self, placements: u64) -> bool {
        let mut search = Completion::new(self.allowed, [self.open, self.free], placements);
        matches!(std::iter::repeat_with(|| search.step()).flatten().next(), Some(Answer::No))
    }

    /// The squares of an open column, or a free row, on which a queen may stand.
    pub fn squares_in(&self, rank: Rank) -> impl Iterator<Item = Square> + use<> {
        set_bits(self.choices_in(rank)).map(move |index| match rank {
            Rank::Col(col) => Square::at(col, index),
            Rank::Row(row) => Square::at(index, row),
        })
    }

    pub fn choice_count(&self, rank: Rank) -> usize {
        self.choices_in(rank).count_ones() as usize
    }

    fn choices_in(&self, rank: Rank) -> u32 {
        match rank {
            Rank::Col(col) => self.allowed[col],
            Rank::Row(row) => set_bits(self.open)
                .fold(0, |cols, col| cols | (self.allowed[col] >> row & 1) << col),
        }
    }

    /// The open column or free row that is nearest the middle, where a queen attacks most squares.
    pub fn innermost_rank(&self) -> Option<Rank> {
        let ranks = set_bits(self.open).map(Rank::Col).chain(set_bits(self.free).map(Rank::Row));
        ranks.min_by_key(|&(Rank::Col(index) | Rank::Row(index))| (2 * index + 1).abs_diff(self.n))
    }

    /// The queens of the filled columns. The open ones hold leftovers, to be overwritten.
    pub fn queens(&self) -> Queens {
        let queen = |col: usize| Square::at(col, self.allowed[col].trailing_zeros() as usize);
        Queens::from_squares((0..self.n).map(queen))
    }
}
