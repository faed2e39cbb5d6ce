//! Simulated annealing: try a random move, and take even a worse one with a chance that shrinks as
//! the temperature falls.

use super::board::{Board, Cell};
use super::random::Random;
use super::step::Step;

#[derive(Clone)]
pub struct Annealing {
    pub temperature: f64,
}

impl Annealing {
    pub const HOT: f64 = 1.0;
    const FROZEN: f64 = 0.02;

    pub(super) fn step(&mut self, board: &mut Board, random: &mut Random, latest: Step) -> Step {
        let n = board.size();
        match latest {
            Step::Start => {
                board.deal(random);
                Step::Deal
            }
            Step::Propose { from, to, rise, chance } => {
                // A larger board has more moves to try, so it cools more slowly.
                self.temperature *= 1.0 - 1.0 / (5 * n * n) as f64;
                if !random.happens(chance) {
                    return Step::Refuse { from, to, rise, chance };
                }
                board.move_to(to);
                Step::Move { from, to, rise, chance }
            }
            _ if board.h() == 0 => Step::Solution,
            _ if self.temperature < Self::FROZEN => Step::Stuck,
            _ => {
                let (col, other) = (random.below(n), random.below(n - 1));
                let from = board.queen_in(col).unwrap_or(Cell { col, row: 0 });
                let to = Cell { col, row: other + usize::from(other >= from.row) };
                board.count_checks(2, n - 1);
                let rise = board.h_after(to) as isize - board.h() as isize;
                // The standard library's exp differs from one platform to another.
                let chance = libm::exp(-rise.max(0) as f64 / self.temperature);
                Step::Propose { from, to, rise, chance }
            }
        }
    }
}
