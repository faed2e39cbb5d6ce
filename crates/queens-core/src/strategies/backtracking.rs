//! The teaching solvers' search, step for step, on a board that counts its checks.

use super::board::{Board, Cell};
use super::step::{Ending, Step};

/// The first `kept` queens are never lifted.
pub fn step(board: &mut Board, latest: Step, kept: usize) -> Step {
    match latest {
        Step::Try(cell) => match board.first_attacker(cell) {
            Some(attacker) => Step::Clash(cell, attacker),
            None => {
                board.place(cell);
                Step::Place(cell)
            }
        },
        Step::Clash(cell, _) | Step::Backtrack { queen: cell, .. } => match cell.row + 1 {
            row if row < board.size() => Step::Try(Cell { row, ..cell }),
            _ => backtrack(board, Some(cell.col), kept),
        },
        Step::Solution => backtrack(board, None, kept),
        _ if board.is_full() => Step::Solution,
        _ => Step::Try(Cell { col: board.count(), row: 0 }),
    }
}

fn backtrack(board: &mut Board, dead_end: Option<usize>, kept: usize) -> Step {
    let lifted = (kept..board.count()).next_back().and_then(|col| board.lift(col));
    lifted.map_or(Step::Done(Ending::Exhausted), |queen| Step::Backtrack { queen, dead_end })
}
