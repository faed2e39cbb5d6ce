//! A line, or a few lines, that might be a solution.

use super::findings::Layout;
use super::lines::Span;
use queens_core::first_attack;
use std::collections::HashSet;
use std::ops::Range;

/// Fewer numbers are more likely a time or a pair: `12:30`, `(3, 4)`.
pub const SHORTEST_LIST: usize = 3;
/// Fewer digits are more likely a total, such as `724`. With N over 10 a row is no longer one digit.
pub const FEWEST_DIGITS: usize = 4;
pub const MOST_DIGITS: usize = 10;

#[derive(Clone)]
pub struct Block<'a> {
    pub lines: Span,
    pub layout: Layout,
    /// As [`super::numbers::Run::label`].
    pub label: u32,
    /// Whether the label calls it a solution.
    pub is_claimed: bool,
    pub is_bracketed: bool,
    /// Whether its line has other blocks too.
    pub shares_line: bool,
    /// Its place in [`Batch::values`]: a row for each column or, for pairs and drawn boards,
    /// the row and column of each queen.
    pub values: Range<usize>,
    /// The size of board that it is written for.
    pub size: usize,
    pub flaw: Option<Box<Flaw<'a>>>,
}

/// Damage that shows before the size is known.
#[derive(Clone)]
pub enum Flaw<'a> {
    /// A word on a line of numbers, and the counts of [`super::numbers::Run`] from it on.
    Word { text: &'a str, words: usize, numbers: usize, prose: usize },
    /// Something that is neither a queen nor an empty square, or no digit.
    Symbol { text: &'a str, line: u32 },
    /// A row with another number of squares than the rest.
    RowLength { found: usize, line: u32 },
    /// A board with another number of rows than of columns.
    RowCount(usize),
}

/// Some of a file's blocks, in their order. Most files are one batch.
#[derive(Default)]
pub struct Batch<'a> {
    pub blocks: Vec<Block<'a>>,
    pub values: Vec<i32>,
    pub is_first: bool,
    pub is_last: bool,
}

impl Batch<'_> {
    pub fn values(&self, block: &Block) -> &[i32] {
        &self.values[block.values.clone()]
    }

    /// Whether it solves the board of its own size.
    pub fn is_solution(&self, block: &Block) -> bool {
        let values = self.values(block);
        match block.layout {
            _ if block.flaw.is_some() => false,
            Layout::List | Layout::Digits => is_solution(values),
            _ => {
                let mut squares = values.as_chunks::<2>().0.to_vec();
                squares.sort_unstable();
                let [rows, cols] =
                    [0, 1].map(|axis| Vec::from_iter(squares.iter().map(|it| it[axis])));
                squares.len() == block.size && counts_up(&rows) && is_solution(&cols)
            }
        }
    }

    /// Whether it has a pair on each line, and is no solution: a trace of the search looks the same.
    pub fn may_be_a_trace(&self, block: &Block) -> bool {
        block.layout == Layout::Pairs && block.lines[1] > block.lines[0] && !self.is_solution(block)
    }

    /// Whether it may be a trace, and returns both to a row and to a column, as few wrong answers do.
    pub fn is_a_trace(&self, block: &Block) -> bool {
        let repeats = |axis: usize| {
            let mut seen = HashSet::new();
            !self.values(block).iter().skip(axis).step_by(2).all(|it| seen.insert(it))
        };
        self.may_be_a_trace(block) && repeats(0) && repeats(1)
    }
}

/// Whether the values add up as those of a solution do, counted from 0 or from 1.
pub fn is_arrangement(values: &[i32]) -> bool {
    let n = values.len() as i64;
    let sum: i64 = values.iter().map(|value| i64::from(*value)).sum();
    is_on_board(values) && [n * (n - 1) / 2, n * (n + 1) / 2].contains(&sum)
}

fn is_solution(values: &[i32]) -> bool {
    let rows = || Vec::from_iter(values.iter().map(|value| value.unsigned_abs()));
    values.iter().all(|value| *value >= 0)
        && is_arrangement(values)
        && first_attack(&rows()).is_none()
}

pub fn is_on_board(values: &[i32]) -> bool {
    values.iter().all(|value| *value as i64 <= values.len() as i64)
}

pub fn counts_up(values: &[i32]) -> bool {
    values.windows(2).all(|pair| pair[0].checked_add(1) == Some(pair[1]))
}
