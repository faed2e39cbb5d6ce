//! Pick any attacked queen, and move her to a square of her column that the fewest queens attack.
//! After a greedy start this takes about fifty moves, however large the board is.

use super::board::{Board, Cell};
use super::random::Random;
use super::step::Step;

#[derive(Clone, Default)]
pub struct MinConflicts {
    moves: usize,
}

impl MinConflicts {
    pub fn step(&mut self, board: &mut Board, random: &mut Random, latest: Step) -> Step {
        let n = board.size();
        match latest {
            _ if !board.is_full() => {
                // A large board is filled several columns to a step, to be quick to watch.
                let last = (board.count() + n.div_ceil(32)).min(n) - 1;
                (board.count()..last).for_each(|col| _ = place_greedily(board, random, col));
                Step::PlaceGreedily(place_greedily(board, random, last))
            }
            Step::Start => {
                board.count_all_pairs();
                Step::Deal
            }
            Step::Pick { queen, .. } => {
                let to = least_attacked(board, random, queen.col);
                let (from, rise) = board.move_to(to);
                self.moves += 1;
                Step::Move { from, to, rise, chance: 1.0 }
            }
            _ if board.h() == 0 => Step::Solution,
            // On a small board, some runs would go round in a circle for ever.
            _ if self.moves == 1_000 + 10 * n => Step::Stuck,
            _ => {
                let attacked = Vec::from_iter(board.queens().filter(|it| board.attackers(*it) > 0));
                // Each queen is checked, and then each square of the chosen column.
                board.count_checks(2 * n, n - 1);
                Step::Pick { queen: random.choice(&attacked), among: attacked.len() }
            }
        }
    }
}

fn place_greedily(board: &mut Board, random: &mut Random, col: usize) -> Cell {
    board.count_checks(board.size(), col);
    let queen = least_attacked(board, random, col);
    board.place(queen);
    queen
}

fn least_attacked(board: &Board, random: &mut Random, col: usize) -> Cell {
    let fewest = board.column(col).map(|cell| board.attackers(cell)).min();
    let best = board.column(col).filter(|cell| Some(board.attackers(*cell)) == fewest);
    random.choice(&Vec::from_iter(best))
}
