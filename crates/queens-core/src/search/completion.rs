//! Looks for any one solution, or for proof that there is none.
//!
//! Unlike the teaching solvers it fills the tightest column or row first, and gives a board up when its
//! open columns cannot each have a row of their own. It starts again in another order whenever a run has
//! gone on for twice as long as the last: an unlucky early choice can otherwise cost billions of steps.

use crate::board::{Square, Squares, set_bits};

pub enum Answer {
    Yes,
    No,
    TooHard,
}

pub struct Completion {
    start: Level,
    stack: Vec<Level>,
    placements: u64,
    restart_at: u64,
    patience: u64,
    shuffle: u32,
}

#[derive(Clone)]
struct Level {
    /// The safe rows of each column that has no queen yet.
    safe: Squares,
    open_cols: u32,
    open_rows: u32,
    /// For each open row, an open column that can have it, and no two the same.
    partners: [u8; 32],
    /// The queen that led here.
    queen: Option<Square>,
    /// The column or the row being filled, and its squares that are still to be tried.
    line: usize,
    is_row: bool,
    untried: u32,
}

impl Level {
    /// Finds what to try, if anything. `partners` may be those from before the last queen.
    fn settled(mut self) -> Self {
        let is_paired = |row: &usize| {
            let col = usize::from(self.partners[*row]);
            self.open_cols >> col & self.safe[col] >> row & 1 == 1
        };
        let (mut spare_rows, mut spare_cols) = (self.open_rows, self.open_cols);
        for row in set_bits(self.open_rows).filter(is_paired) {
            (spare_rows, spare_cols) =
                (spare_rows & !(1 << row), spare_cols & !(1 << self.partners[row]));
        }
        let can_pair = set_bits(spare_cols).all(|col| self.pair(col, &mut spare_rows, &mut 0));

        self.line =
            set_bits(self.open_cols).min_by_key(|col| self.safe[*col].count_ones()).unwrap_or(0);
        (self.is_row, self.untried) = (false, if can_pair { self.safe[self.line] } else { 0 });
        // The rows that more than 0, 1, 2 and 3 columns can reach.
        let mut more_than = [0; 4];
        for rows in set_bits(self.open_cols).map(|col| self.safe[col]) {
            more_than = [
                more_than[0] | rows,
                more_than[1] | more_than[0] & rows,
                more_than[2] | more_than[1] & rows,
                more_than[3] | more_than[2] & rows,
            ];
        }
        let tighter = more_than
            .iter()
            .take(self.untried.count_ones() as usize)
            .map(|it| self.open_rows & !it)
            .find(|it| *it != 0);
        if let Some(row) = tighter.map(|rows| rows.trailing_zeros() as usize) {
            let cols = set_bits(self.open_cols)
                .fold(0, |cols, col| cols | (self.safe[col] >> row & 1) << col);
            (self.line, self.is_row, self.untried) = (row, true, cols);
        }
        self
    }

    /// Gives the column a row, if need be by moving other columns on to other rows.
    fn pair(&mut self, col: usize, spare_rows: &mut u32, seen: &mut u32) -> bool {
        let (spare, others) = (self.safe[col] & *spare_rows, self.safe[col] & !*seen);
        *seen |= others;
        let row = match set_bits(spare).next() {
            None => {
                set_bits(others).find(|row| self.pair(self.partners[*row].into(), spare_rows, seen))
            }
            found => found,
        };
        let Some(row) = row else { return false };
        (self.partners[row], *spare_rows) = (col as u8, *spare_rows & !(1 << row));
        true
    }

    fn after(&self, queen: Square) -> Self {
        let safe = std::array::from_fn(|col| self.safe[col] & !queen.reach_in(col));
        let (open_cols, open_rows) =
            (self.open_cols & !(1 << queen.col.index()), self.open_rows & !queen.bit());
        Self { safe, open_cols, open_rows, queen: Some(queen), ..*self }.settled()
    }
}

impl Completion {
    /// It gives up after `patience` placements.
    pub fn new(safe: Squares, [open_cols, open_rows]: [u32; 2], patience: u64) -> Self {
        // A column for each row, whether or not it can have it.
        let mut partners = [0; 32];
        set_bits(open_rows)
            .zip(set_bits(open_cols))
            .for_each(|(row, col)| partners[row] = col as u8);
        let start = Level {
            safe,
            open_cols,
            open_rows,
            partners,
            queen: None,
            line: 0,
            is_row: false,
            untried: 0,
        }
        .settled();
        Self {
            stack: vec![start.clone()],
            start,
            placements: 0,
            restart_at: 256,
            patience,
            shuffle: 0,
        }
    }

    pub fn queens(&self) -> impl Iterator<Item = Square> {
        self.stack.iter().filter_map(|level| level.queen)
    }

    /// `None` until it has an answer.
    pub fn step(&mut self) -> Option<Answer> {
        let Some(level) = self.stack.last_mut() else { return Some(Answer::No) };
        if level.open_cols == 0 {
            return Some(Answer::Yes);
        }
        if level.untried == 0 {
            self.stack.pop();
            return None;
        }
        // A linear congruential generator, so that the same board always gets the same hint.
        self.shuffle = self.shuffle.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        let choice = (self.shuffle >> 16) % level.untried.count_ones();
        let index = set_bits(level.untried).nth(choice as usize)?;
        level.untried &= !(1 << index);
        let next = level.after(if level.is_row {
            Square::at(index, level.line)
        } else {
            Square::at(level.line, index)
        });
        self.stack.push(next);

        self.placements += 1;
        if self.placements == self.restart_at {
            self.restart_at *= 2;
            self.stack = vec![self.start.clone()];
        }
        (self.placements >= self.patience).then_some(Answer::TooHard)
    }
}
