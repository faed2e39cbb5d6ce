//! Place the first queens at random on safe squares, then backtrack without lifting them. It may
//! fail, but it is never wrong.

use super::backtracking;
use super::board::Board;
use super::random::Random;
use super::step::Step;

pub fn step(board: &mut Board, random: &mut Random, latest: Step, random_queens: usize) -> Step {
    if board.count() >= random_queens {
        return match backtracking::step(board, latest, random_queens) {
            Step::Done(_) => Step::Stuck,
            step => step,
        };
    }
    let column = board.column(board.count());
    let safe = Vec::from_iter(column.filter(|cell| board.first_attacker(*cell).is_none()));
    if safe.is_empty() {
        return Step::Stuck;
    }
    let queen = random.choice(&safe);
    board.place(queen);
    Step::PlaceAtRandom { queen, choices: safe.len() }
}
