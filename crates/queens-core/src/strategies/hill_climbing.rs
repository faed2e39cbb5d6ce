//! Steepest descent: of all moves within a column, make one that leaves the fewest attacking pairs.

use super::board::{Board, Cell};
use super::random::Random;
use super::step::Step;

#[derive(Clone, Default)]
pub struct HillClimbing {
    best_moves: Vec<Cell>,
    sideways_in_a_row: u64,
}

impl HillClimbing {
    pub fn step(
        &mut self,
        board: &mut Board,
        random: &mut Random,
        latest: Step,
        sideways: u64,
    ) -> Step {
        let (h, may_go_sideways) = (board.h(), self.sideways_in_a_row < sideways);
        match latest {
            Step::Start => {
                board.deal(random);
                Step::Deal
            }
            Step::Survey { best, .. } if best < h || (best == h && may_go_sideways) => {
                self.sideways_in_a_row = if best == h { self.sideways_in_a_row + 1 } else { 0 };
                let to = random.choice(&self.best_moves);
                let (from, rise) = board.move_to(to);
                Step::Move { from, to, rise, chance: 1.0 }
            }
            Step::Survey { .. } => Step::Stuck,
            _ if h == 0 => Step::Solution,
            _ => self.survey(board),
        }
    }

    fn survey(&mut self, board: &mut Board) -> Step {
        let (n, mut best) = (board.size(), usize::MAX);
        for queen in board.queens() {
            let without_her = board.h() - board.attackers(queen);
            for cell in board.column(queen.col).filter(|cell| *cell != queen) {
                let h = without_her + board.attackers(cell);
                if h < best {
                    best = h;
                    self.best_moves.clear();
                }
                if h == best {
                    self.best_moves.push(cell);
                }
            }
        }
        board.count_checks(n * n, n - 1);
        Step::Survey { best, ties: self.best_moves.len() }
    }
}
