//! Generate and test: make each board with one queen to a row and column, then look for an attack.

use super::board::Board;
use super::step::{Ending, Step};
use std::collections::VecDeque;

#[derive(Clone, Default)]
pub struct Permutations {
    rows: Vec<usize>,
    /// How many boards have been made.
    pub made: u64,
    /// The latest boards before this one, newest first, each with its number.
    pub earlier: VecDeque<(u64, Vec<usize>)>,
}

impl Permutations {
    pub const REMEMBERED: usize = 12;

    pub(super) fn step(&mut self, board: &mut Board, latest: Step) -> Step {
        match latest {
            Step::Permute => return test(board),
            Step::Start => self.rows = (0..board.size()).collect(),
            _ => {
                self.remember();
                if next_permutation(&mut self.rows).is_none() {
                    board.clear();
                    return Step::Done(Ending::Exhausted);
                }
            }
        }
        board.place_all(&self.rows);
        self.made += 1;
        Step::Permute
    }

    fn remember(&mut self) {
        let is_full = self.earlier.len() == Self::REMEMBERED;
        let (_, mut copy) = self.earlier.pop_back_if(|_| is_full).unwrap_or_default();
        copy.clone_from(&self.rows);
        self.earlier.push_front((self.made, copy));
    }
}

fn test(board: &mut Board) -> Step {
    let attack = (1..board.size()).find_map(|col| {
        let queen = board.queen_in(col)?;
        Some([board.first_attacker(queen)?, queen])
    });
    attack.map_or(Step::Solution, Step::Reject)
}

/// In lexicographic order: raise the last row that can be raised, and sort those after it.
fn next_permutation(rows: &mut [usize]) -> Option<()> {
    let pivot = rows.windows(2).rposition(|pair| pair[0] < pair[1])?;
    let larger = rows.iter().rposition(|row| *row > rows[pivot])?;
    rows.swap(pivot, larger);
    rows[pivot + 1..].reverse();
    Some(())
}
