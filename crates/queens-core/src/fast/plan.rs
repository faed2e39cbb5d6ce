//! The order in which the kernel fills a branch's columns, and the shifts that go with it.
//!
//! A board of the kernel has one word for the ↘ diagonals that are taken and one for the ↗. There
//! are 2N − 1 of each, more than a word holds, so the words hold those that cross a *window* of
//! 33 − N columns. A queen is placed only inside the window, and the window slides right only past
//! columns that are filled, so no diagonal is lost that could still matter.

use super::branch::Branch;
use crate::board::set_bits;

const MOST_AHEAD: usize = 8;

/// How to read, from a board's two words, the rows that are attacked in one column.
#[derive(Clone, Copy, Debug, Default)]
pub struct Column {
    pub allowed: u32,
    /// To the right for a column in the window, and to the left for one beyond it.
    pub falling_shift: u32,
    /// To the right.
    pub rising_shift: u32,
}

/// The placing of one queen.
#[derive(Clone, Debug, Default)]
pub struct Level {
    pub col: usize,
    pub own: Column,
    /// The column of the next level, which is in the window only after the slide.
    pub next: Column,
    pub slide: u32,
    /// The columns after that which are tested too: those in the window, and then those beyond it.
    pub ahead: [Column; MOST_AHEAD],
    pub near: usize,
    pub tested: usize,
    /// Whether those are all the open columns, so that every free row must be in one of them.
    pub tests_all: bool,
}

/// Fills `levels` for `branch`.
pub fn plan(branch: &Branch, has_vectors: bool, levels: &mut Vec<Level>) {
    // With no more columns open than this, it pays to test them all after each queen.
    let lookahead = if has_vectors { MOST_AHEAD + 1 } else { 7 };
    let span = 32 - branch.n;
    let window = |open: u32| open.trailing_zeros() as usize;
    let view = |col: usize, left: usize| Column {
        allowed: branch.allowed[col],
        falling_shift: (left + span).abs_diff(col) as u32,
        rising_shift: (col - left) as u32,
    };
    // A queen near the middle attacks most squares, so those columns go first.
    let choose = |open: u32| {
        let in_window = set_bits(open).take_while(|col| *col <= window(open) + span);
        in_window.min_by_key(|col| (2 * col + 1).abs_diff(branch.n))
    };
    levels.clear();
    let (mut open, mut chosen) = (branch.open, choose(branch.open));
    while let Some(col) = chosen {
        let left = window(open);
        open &= !(1 << col);
        chosen = choose(open);
        let mut level = Level { col, own: view(col, left), ..Level::default() };
        if let Some(next) = chosen {
            let (left, slide) = (window(open), window(open) - left);
            (level.next, level.slide) = (view(next, left), slide as u32);
            level.tests_all = open.count_ones() as usize <= lookahead;
            for col in set_bits(open & !(1 << next)).filter(|_| level.tests_all) {
                level.ahead[level.tested] = view(col, left);
                level.near += usize::from(col <= left + span);
                level.tested += 1;
            }
        }
        levels.push(level);
    }
}
