//! A board on which queens may attack each other, and which counts the work done on it.

use super::random::Random;
use crate::board::{Line, Queens, Row, Square};

/// Like a [`Square`], for a board of any size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    pub col: usize,
    pub row: usize,
}

impl Cell {
    /// For two different columns.
    pub fn attacks(self, other: Self) -> bool {
        let apart = |from: usize, to: usize| to as isize - from as isize;
        Line::of_step(apart(self.col, other.col), apart(self.row, other.row)).is_some()
    }

    /// `None` beyond the largest [`Size`](crate::Size).
    pub fn square(self) -> Option<Square> {
        Square::numbered(self.col + 1, self.row + 1)
    }
}

impl From<Square> for Cell {
    fn from(square: Square) -> Self {
        Self { col: square.col.index(), row: square.row.index() }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Work {
    /// Queens put on the board, or moved on it.
    pub placements: u64,
    /// Pairs of squares tested.
    pub checks: u64,
    /// Of a local search. The genetic algorithm counts its generations.
    pub moves: u64,
}

/// It has at most one queen in each column.
#[derive(Clone)]
pub struct Board {
    rows: Vec<Option<usize>>,
    /// The number of queens on each row and diagonal. These answer at once what the textbook finds
    /// by testing pairs, and the textbook's checks are counted.
    lines: Vec<usize>,
    count: usize,
    h: usize,
    pub(super) work: Work,
}

impl Board {
    pub(super) fn new(n: usize) -> Self {
        Self { rows: vec![None; n], lines: vec![0; 5 * n], count: 0, h: 0, work: Work::default() }
    }

    pub fn size(&self) -> usize {
        self.rows.len()
    }

    /// The number of queens.
    pub fn count(&self) -> usize {
        self.count
    }

    pub fn is_full(&self) -> bool {
        self.count == self.size()
    }

    /// The number of pairs that attack each other, even through a queen between them.
    pub fn h(&self) -> usize {
        self.h
    }

    pub fn queen_in(&self, col: usize) -> Option<Cell> {
        self.rows[col].map(|row| Cell { col, row })
    }

    /// Left to right.
    pub fn queens(&self) -> impl Iterator<Item = Cell> {
        (0..self.size()).filter_map(|col| self.queen_in(col))
    }

    /// The squares of a column, top to bottom.
    pub fn column(&self, col: usize) -> impl Iterator<Item = Cell> + Clone + use<> {
        (0..self.size()).map(move |row| Cell { col, row })
    }

    /// The queens before the first empty column. `None` if they are too many.
    pub fn prefix(&self) -> Option<Queens> {
        let mut rows = self.rows.iter().map_while(|row| *row);
        rows.try_fold(Queens::EMPTY, |queens, row| queens.with(Row::at(row)))
    }

    /// How many queens in other columns attack `cell`.
    #[inline]
    pub fn attackers(&self, cell: Cell) -> usize {
        let itself = if self.rows[cell.col] == Some(cell.row) { 3 } else { 0 };
        self.lines_through(cell).iter().map(|line| self.lines[*line]).sum::<usize>() - itself
    }

    /// What h would be with the queen of its column on `cell`.
    #[inline]
    pub fn h_after(&self, cell: Cell) -> usize {
        self.h + self.attackers(cell) - self.queen_in(cell.col).map_or(0, |it| self.attackers(it))
    }

    #[inline]
    fn lines_through(&self, Cell { col, row }: Cell) -> [usize; 3] {
        [row, self.size() + col + row, 4 * self.size() + row - col]
    }

    /// Counts the checks of that many squares, each against that many queens.
    pub(super) fn count_checks(&mut self, squares: usize, queens: usize) {
        self.work.checks += (squares * queens) as u64;
    }

    /// Counts the checks that finding h takes.
    pub(super) fn count_all_pairs(&mut self) {
        self.work.checks += (self.count * (self.count - 1) / 2) as u64;
    }

    /// Checks the queens to the left of `cell`, from the first, until one attacks it.
    pub(super) fn first_attacker(&mut self, cell: Cell) -> Option<Cell> {
        let attacker = self.queens().take(cell.col).find(|queen| queen.attacks(cell));
        self.count_checks(1, attacker.map_or(cell.col, |queen| queen.col + 1));
        attacker
    }

    /// She takes the place of any queen in that column.
    pub(super) fn place(&mut self, queen: Cell) {
        self.work.placements += 1;
        if self.rows[queen.col] != Some(queen.row) {
            self.lift(queen.col);
            (self.h, self.count) = (self.h + self.attackers(queen), self.count + 1);
            self.lines_through(queen).into_iter().for_each(|line| self.lines[line] += 1);
            self.rows[queen.col] = Some(queen.row);
        }
    }

    pub(super) fn place_all(&mut self, rows: &[usize]) {
        rows.iter().enumerate().for_each(|(col, &row)| self.place(Cell { col, row }));
    }

    pub(super) fn lift(&mut self, col: usize) -> Option<Cell> {
        let queen = self.queen_in(col)?;
        (self.h, self.count) = (self.h - self.attackers(queen), self.count - 1);
        self.lines_through(queen).into_iter().for_each(|line| self.lines[line] -= 1);
        self.rows[col] = None;
        Some(queen)
    }

    pub(super) fn clear(&mut self) {
        (0..self.size()).for_each(|col| _ = self.lift(col));
    }

    /// Puts a queen on a random row of each empty column, and finds h.
    pub(super) fn deal(&mut self, random: &mut Random) {
        for col in self.count..self.size() {
            self.place(Cell { col, row: random.below(self.size()) });
        }
        self.count_all_pairs();
    }

    /// Moves the queen of that column. Returns where she was, and how much h has risen.
    pub(super) fn move_to(&mut self, to: Cell) -> (Cell, isize) {
        let (from, before) = (self.queen_in(to.col).unwrap_or(to), self.h);
        self.place(to);
        self.work.moves += 1;
        (from, self.h as isize - before as isize)
    }
}
