//! Searches one branch, with a board in each lane of a vector.
//!
//! Each level of the search keeps a pile of boards, each with the rows that it has yet to try. A
//! pass takes some of them, places a queen on the lowest such row of each, puts back those that
//! have rows left, and adds the new boards that are still alive to the next level's pile. Packing
//! the survivors together keeps the lanes full, and nothing branches on what a board holds.

use super::branch::Branch;
use super::lanes::{Abreast, Instructions, Lanes, MOST_LANES, WithLanes};
use super::plan::{Column, Level, plan};

/// The boards that one pass takes. The busy levels' piles should fit in the first cache together.
const BATCH: usize = 256;
/// A pile is worked on once it has a batch, gains at most one, and is written a vector at a time.
const CAPACITY: usize = 2 * BATCH + MOST_LANES;

/// The words of a board: the rows yet to try, the free rows, and the diagonals taken.
const UNTRIED: usize = 0;
const FREE: usize = 1;
const FALLING: usize = 2;
const RISING: usize = 3;
/// Where solutions are listed, two more words hold the rows of the queens, five bits to each.
const PATH: usize = 4;
const ROWS_A_WORD: usize = 6;
/// The most open columns that a branch may have, if it is to be listed.
pub const LONGEST_PATH: usize = 2 * ROWS_A_WORD;

pub type Counter = Kernel<PATH>;
pub type PathFinder = Kernel<{ PATH + 2 }>;

#[derive(Clone)]
#[repr(C, align(64))]
struct Pile<const WORDS: usize> {
    words: [[u32; CAPACITY]; WORDS],
    len: usize,
}

#[derive(Clone)]
pub struct Kernel<const WORDS: usize> {
    instructions: Instructions,
    piles: Vec<Pile<WORDS>>,
    levels: Vec<Level>,
    open: u32,
    count: u64,
    paths: Vec<u64>,
    /// The passes made so far, which measure the work done.
    pub passes: u64,
}

impl Counter {
    pub fn count(&mut self, branch: &Branch) -> u64 {
        // The last two queens are counted together, below a level that places a third.
        if branch.open_count() < 3 {
            let Some(rank) = branch.innermost_rank() else { return 1 };
            let parts = branch.squares_in(rank).filter_map(|queen| branch.with(queen));
            return parts.map(|part| self.count(&part)).sum();
        }
        self.search(branch);
        std::mem::take(&mut self.count)
    }
}

impl PathFinder {
    /// The rows of each solution's queens in the open columns, in no order. The leftmost column is
    /// in bits 55 to 59, and the others follow, so paths sort as solutions do.
    pub fn paths(&mut self, branch: &Branch) -> &mut [u64] {
        self.paths.clear();
        if branch.open == 0 {
            self.paths.push(0)
        } else {
            self.search(branch)
        }
        &mut self.paths
    }
}

impl<const WORDS: usize> Kernel<WORDS> {
    const LISTS: bool = WORDS > PATH;

    pub fn new(instructions: Instructions) -> Self {
        let (piles, levels, paths) = Default::default();
        Self { instructions, piles, levels, open: 0, count: 0, paths, passes: 0 }
    }

    fn search(&mut self, branch: &Branch) {
        plan(branch, self.instructions.lanes() > 1, &mut self.levels);
        while self.piles.len() <= self.levels.len() {
            self.piles.push(Pile { words: [[0; CAPACITY]; WORDS], len: 0 });
        }
        let root = &mut self.piles[0];
        root.words.iter_mut().for_each(|word| word[0] = 0);
        (root.words[UNTRIED][0], root.words[FREE][0]) = (self.levels[0].own.allowed, branch.free);
        (root.len, self.open) = (1, branch.open);
        let instructions = self.instructions;
        instructions.run(self);
    }
}

impl<const WORDS: usize> WithLanes for &mut Kernel<WORDS> {
    #[inline(always)]
    fn run<L: Lanes, const ABREAST: usize>(self, lanes: L) {
        let lanes = Abreast::<L, ABREAST>(lanes);
        let last = self.levels.len() - if Kernel::<WORDS>::LISTS { 1 } else { 3 };
        // The piles above `top` are empty, and those below `depth` have less than a batch.
        let (mut top, mut depth) = (0, 0);
        while top <= last {
            let (above, below) = self.piles.split_at_mut(depth + 1);
            let (pile, children, level) = (&mut above[depth], &mut below[0], &self.levels[depth]);
            if depth == last && !Kernel::<WORDS>::LISTS {
                let distance = self.levels[last + 1].col.abs_diff(self.levels[last + 2].col);
                self.count += finish(lanes, pile, level, distance as u32);
            } else {
                let slot = (self.open & ((1 << level.col) - 1)).count_ones() as usize;
                expand(lanes, pile, children, level, slot, depth == last);
            }
            if depth == last && Kernel::<WORDS>::LISTS {
                let halves = children.words[WORDS - 2].iter().zip(&children.words[WORDS - 1]);
                let path = |(high, low): (&u32, &u32)| {
                    u64::from(*high) << (5 * ROWS_A_WORD) | u64::from(*low)
                };
                self.paths.extend(halves.take(std::mem::take(&mut children.len)).map(path));
            }
            self.passes += 1;

            depth += usize::from(children.len >= BATCH);
            while depth > top && self.piles[depth].len < BATCH {
                depth -= 1;
            }
            while depth == top && top <= last && self.piles[top].len == 0 {
                (top, depth) = (top + 1, top + 1);
            }
        }
    }
}

/// Shows `visit` up to a batch of boards, each with its next queen, and keeps those that have more.
#[inline(always)]
fn pass<L: Lanes, const WORDS: usize>(
    lanes: L,
    pile: &mut Pile<WORDS>,
    level: &Level,
    mut visit: impl FnMut([L::Vector; WORDS], L::Vector),
) {
    // It is never longer, and saying so spares the loop some bounds checks.
    let (end, zero) = (pile.len.min(2 * BATCH), lanes.splat(0));
    // The lanes past the end have nothing to try, and so come to nothing.
    pile.words[UNTRIED][end..][..L::COUNT].fill(0);
    let start = end.saturating_sub(BATCH);
    let (mut read, mut kept) = (start, start);
    while read < end {
        let mut board: [L::Vector; WORDS] = [zero; WORDS];
        for (word, column) in board.iter_mut().zip(&pile.words) {
            *word = lanes.load(&column[read..]);
        }
        read += L::COUNT;
        let queen = lanes.and(board[UNTRIED], lanes.sub(zero, board[UNTRIED]));
        board[UNTRIED] = lanes.xor(board[UNTRIED], queen);
        kept = keep(lanes, &mut pile.words, kept, board, lanes.nonzero(board[UNTRIED]));

        let [falling, rising] = [level.own.falling_shift, level.own.rising_shift];
        board[FREE] = lanes.xor(board[FREE], queen);
        board[FALLING] =
            lanes.shl(lanes.or(board[FALLING], lanes.shl(queen, falling)), level.slide);
        board[RISING] = lanes.shr(lanes.or(board[RISING], lanes.shl(queen, rising)), level.slide);
        visit(board, queen);
    }
    pile.len = kept;
}

/// Writes the `chosen` boards from `at` on, and returns where they end.
#[inline(always)]
fn keep<L: Lanes, const WORDS: usize>(
    lanes: L,
    words: &mut [[u32; CAPACITY]; WORDS],
    at: usize,
    board: [L::Vector; WORDS],
    chosen: L::Mask,
) -> usize {
    for (column, word) in words.iter_mut().zip(board) {
        lanes.pack(&mut column[at..], word, chosen);
    }
    at + lanes.count(chosen)
}

/// The rows of a column on which a queen can stand.
#[inline(always)]
fn safe_rows<L: Lanes>(lanes: L, board: &[L::Vector], column: &Column, is_near: bool) -> L::Vector {
    let falling = match is_near {
        true => lanes.shr(board[FALLING], column.falling_shift),
        false => lanes.shl(board[FALLING], column.falling_shift),
    };
    let attacked = lanes.or(falling, lanes.shr(board[RISING], column.rising_shift));
    lanes.without(lanes.and(board[FREE], lanes.splat(column.allowed)), attacked)
}

/// `slot` is the place of the level's column among the branch's open ones.
#[inline(always)]
fn expand<L: Lanes, const WORDS: usize>(
    lanes: L,
    pile: &mut Pile<WORDS>,
    children: &mut Pile<WORDS>,
    level: &Level,
    slot: usize,
    is_last: bool,
) {
    let (near, far) = level.ahead[..level.tested].split_at(level.near);
    let place = 5 * (ROWS_A_WORD - 1 - slot % ROWS_A_WORD) as u32;
    let mut len = children.len;
    pass(
        lanes,
        pile,
        level,
        #[inline(always)]
        |mut board, queen| {
            // The least of several sets is empty if any is. A lane past the end has no queen.
            let (mut least, zero, one) = (queen, lanes.splat(0), lanes.splat(1));
            let mut untried =
                if is_last { queen } else { safe_rows(lanes, &board, &level.next, true) };
            if level.tests_all && !is_last {
                let mut reached = zero;
                for (columns, is_near) in [(near, true), (far, false)] {
                    for column in columns {
                        let rows = safe_rows(lanes, &board, column, is_near);
                        (least, reached) = (lanes.least(least, rows), lanes.or(reached, rows));
                    }
                }
                // A free row that no later column can reach must be taken now. If there is one, it
                // is the only row to try; if there are several, the board is dead.
                let urgent = lanes.without(board[FREE], reached);
                let if_none = lanes.sub(lanes.least(urgent, one), one);
                let if_several =
                    lanes.sub(zero, lanes.least(lanes.and(urgent, lanes.sub(urgent, one)), one));
                untried = lanes.without(lanes.and(untried, lanes.or(urgent, if_none)), if_several);
            }
            board[UNTRIED] = untried;
            let alive = lanes.nonzero(lanes.least(least, untried));
            for (half, word) in board.iter_mut().skip(PATH).enumerate() {
                let own = lanes.splat(if half == slot / ROWS_A_WORD { u32::MAX } else { 0 });
                *word = lanes.or(*word, lanes.and(lanes.shl(lanes.bit_index(queen), place), own));
            }
            len = keep(lanes, &mut children.words, len, board, alive);
        },
    );
    children.len = len;
}

/// Counts the ways to put the last two queens, whose columns are `distance` apart, on the last two
/// rows.
#[inline(always)]
fn finish<L: Lanes, const WORDS: usize>(
    lanes: L,
    pile: &mut Pile<WORDS>,
    level: &Level,
    distance: u32,
) -> u64 {
    let mut count = 0;
    pass(
        lanes,
        pile,
        level,
        #[inline(always)]
        |board, queen| {
            let one = safe_rows(lanes, &board, &level.next, true);
            let other = safe_rows(lanes, &board, &level.ahead[0], level.near == 1);
            let upper = lanes.and(board[FREE], lanes.sub(lanes.splat(0), board[FREE]));
            let lower = lanes.xor(board[FREE], upper);
            let apart = lanes.least(queen, lanes.xor(lanes.shl(upper, distance), lower));
            for (first, second) in [(upper, lower), (lower, upper)] {
                let both = lanes.least(lanes.and(one, first), lanes.and(other, second));
                count += lanes.count(lanes.nonzero(lanes.least(both, apart)));
            }
        },
    );
    count as u64
}
