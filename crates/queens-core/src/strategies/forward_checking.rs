//! Backtracking that looks ahead: each queen strikes the squares that she attacks from the unfilled
//! columns, and an empty column ends the branch at once. With MRV the tightest column is next.

use super::board::{Board, Cell};
use super::step::{Ending, Step};

#[derive(Clone)]
pub struct ForwardChecking {
    uses_mrv: bool,
    /// For each column, a bit for each row that is left.
    left: Vec<u128>,
    /// What recursion would keep on its stack.
    levels: Vec<Level>,
}

#[derive(Clone)]
struct Level {
    col: usize,
    untried: u128,
    left_before: Vec<u128>,
}

impl ForwardChecking {
    pub(super) fn new(n: usize, uses_mrv: bool) -> Self {
        Self { uses_mrv, left: vec![(1 << n) - 1; n], levels: Vec::new() }
    }

    pub(super) fn step(&mut self, board: &mut Board, latest: Step) -> Step {
        match latest {
            Step::Start | Step::Strike { emptied: None, .. } => self.choose_column(board),
            Step::Place(_) if board.is_full() => Step::Solution,
            Step::Place(queen) => self.strike(board, queen),
            Step::Strike { emptied, .. } => self.backtrack(board, emptied),
            Step::Solution => self.backtrack(board, None),
            _ => self.place_next(board),
        }
    }

    fn choose_column(&mut self, board: &mut Board) -> Step {
        let unfilled = || (0..board.size()).filter(|col| board.queen_in(*col).is_none());
        let key = |col: &usize| if self.uses_mrv { self.count_left(*col) } else { 0 };
        let col = unfilled().min_by_key(key).unwrap_or(0);
        let ties = unfilled().filter(|other| key(other) == key(&col)).count() - 1;
        self.levels.push(Level { col, untried: self.left[col], left_before: self.left.clone() });
        match self.uses_mrv {
            true => Step::Choose { col, left: self.count_left(col), ties },
            false => self.place_next(board),
        }
    }

    fn place_next(&mut self, board: &mut Board) -> Step {
        let Some(level) = self.levels.last_mut().filter(|level| level.untried != 0) else {
            let dead_end = self.levels.pop().map(|level| level.col);
            return self.backtrack(board, dead_end);
        };
        let queen = Cell { col: level.col, row: level.untried.trailing_zeros() as usize };
        level.untried &= !(1 << queen.row);
        board.place(queen);
        Step::Place(queen)
    }

    fn strike(&mut self, board: &mut Board, queen: Cell) -> Step {
        let mut count = 0;
        let emptied = (0..board.size()).find(|&col| {
            if board.queen_in(col).is_some() {
                return false;
            }
            let before = self.count_left(col);
            board.count_checks(before, 1);
            let (bit, distance) = (1 << queen.row, col.abs_diff(queen.col));
            self.left[col] &= !(bit | bit << distance | bit >> distance);
            count += before - self.count_left(col);
            self.left[col] == 0
        });
        Step::Strike { queen, count, emptied }
    }

    fn backtrack(&mut self, board: &mut Board, dead_end: Option<usize>) -> Step {
        let lifted = self.levels.last().and_then(|level| {
            self.left.clone_from(&level.left_before);
            board.lift(level.col)
        });
        lifted.map_or(Step::Done(Ending::Exhausted), |queen| Step::Backtrack { queen, dead_end })
    }

    pub fn count_left(&self, col: usize) -> usize {
        self.left[col].count_ones() as usize
    }

    pub fn is_left(&self, cell: Cell) -> bool {
        self.left[cell.col] >> cell.row & 1 == 1
    }

    /// Whether it is the newest queen who has struck `cell`.
    pub fn is_newly_struck(&self, cell: Cell) -> bool {
        let was_left = |level: &Level| level.left_before[cell.col] >> cell.row & 1 == 1;
        !self.is_left(cell) && self.levels.last().is_some_and(was_left)
    }
}
