//! Sudoku of 4 by 4 or 9 by 9. Cells are counted row by row, and 0 is an empty one.

use super::problem::Problem;

pub struct Sudoku {
    pub side: usize,
    given: Vec<u8>,
    /// For each cell, the numbers of its row, its column and its box among all the units.
    pub(super) units: Vec<[usize; 3]>,
    /// Whether the next cell is the one with the fewest digits left, or the first that is empty.
    takes_fewest: bool,
}

#[derive(Clone)]
pub struct Grid {
    pub digits: [u8; 81],
    /// For each unit, a bit for each digit that it has.
    pub(super) seen: [u16; 27],
    pub(super) empty: u128,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Entry {
    pub cell: usize,
    pub digit: u8,
}

/// The one that has the digit already.
#[derive(Clone, Copy, PartialEq)]
pub enum Unit {
    Row,
    Column,
    Box,
}

impl Sudoku {
    /// `given` has 16 or 81 cells.
    pub fn new(given: Vec<u8>, takes_fewest: bool) -> Self {
        let (side, part) = (given.len().isqrt(), given.len().isqrt().isqrt());
        let units = |cell: usize| {
            let (row, col) = (cell / side, cell % side);
            [row, side + col, 2 * side + row / part * part + col / part]
        };
        Self { side, units: (0..given.len()).map(units).collect(), given, takes_fewest }
    }

    /// The cells of that unit of `cell`.
    pub fn cells(&self, cell: usize, unit: Unit) -> impl Iterator<Item = usize> {
        let number = self.units[cell][unit as usize];
        (0..self.units.len()).filter(move |other| self.units[*other][unit as usize] == number)
    }

    /// A bit for each digit that could go there.
    #[inline]
    pub fn candidates(&self, grid: &Grid, cell: usize) -> u16 {
        let [row, col, part] = self.units[cell];
        !(grid.seen[row] | grid.seen[col] | grid.seen[part]) & ((2 << self.side) - 2)
    }

    #[inline]
    pub fn next_cell(&self, grid: &Grid) -> Option<usize> {
        if !self.takes_fewest {
            return (grid.empty != 0).then(|| grid.empty.trailing_zeros() as usize);
        }
        let empty = (0..self.given.len()).filter(|cell| grid.digits[*cell] == 0);
        empty.min_by_key(|cell| self.candidates(grid, *cell).count_ones())
    }
}

impl Problem for Sudoku {
    type State = Grid;
    type Choice = Entry;
    type Conflict = Unit;

    fn start(&self) -> Grid {
        let mut grid = Grid { digits: [0; 81], seen: [0; 27], empty: (1 << self.given.len()) - 1 };
        for (cell, &digit) in self.given.iter().enumerate().filter(|(_, digit)| **digit > 0) {
            self.apply(&mut grid, Entry { cell, digit });
        }
        grid
    }

    fn choices<'a>(&'a self, grid: &Grid) -> impl Iterator<Item = Entry> + use<'a> {
        let cell = self.next_cell(grid).unwrap_or(0);
        (1..self.side as u8 + 1).map(move |digit| Entry { cell, digit })
    }

    fn conflict(&self, grid: &Grid, Entry { cell, digit }: Entry) -> Option<Unit> {
        let has_it = |unit: &Unit| grid.seen[self.units[cell][*unit as usize]] >> digit & 1 == 1;
        [Unit::Row, Unit::Column, Unit::Box].into_iter().find(has_it)
    }

    fn apply(&self, grid: &mut Grid, Entry { cell, digit }: Entry) {
        (grid.digits[cell], grid.empty) = (digit, grid.empty & !(1 << cell));
        self.units[cell].iter().for_each(|unit| grid.seen[*unit] |= 1 << digit);
    }

    fn undo(&self, grid: &mut Grid, Entry { cell, digit }: Entry) {
        (grid.digits[cell], grid.empty) = (0, grid.empty | 1 << cell);
        self.units[cell].iter().for_each(|unit| grid.seen[*unit] &= !(1 << digit));
    }

    fn is_solution(&self, grid: &Grid) -> bool {
        grid.empty == 0
    }
}
