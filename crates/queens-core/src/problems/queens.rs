//! Queens on the general search. It takes the same steps as the two solvers that are written for them.

use super::problem::Problem;
use crate::board::{Attack, Position, Queens, Square};

impl Problem for Position {
    type State = Queens;
    type Choice = Square;
    type Conflict = Attack;

    fn start(&self) -> Queens {
        Queens::EMPTY
    }

    fn choices<'a>(&'a self, queens: &Queens) -> impl Iterator<Item = Square> + use<'a> {
        let col = queens.len();
        self.rows_from(col, 0).map(move |row| Square::at(col, row))
    }

    fn conflict(&self, queens: &Queens, square: Square) -> Option<Attack> {
        self.attack_on(queens, square)
    }

    fn apply(&self, queens: &mut Queens, square: Square) {
        queens.push(square.row);
    }

    fn undo(&self, queens: &mut Queens, _: Square) {
        queens.pop();
    }

    fn is_solution(&self, queens: &Queens) -> bool {
        queens.len() == self.size().get()
    }
}
