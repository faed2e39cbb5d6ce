//! Every way to spell a word in a grid of letters, from square to neighbouring square, with none used twice.

use super::maze::{Cell, MOVES, moved};
use super::problem::Problem;

#[derive(Clone)]
pub struct WordSearch {
    /// Rows, then columns.
    pub size: Cell,
    /// Row by row.
    pub letters: Vec<char>,
    pub word: Vec<char>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Obstacle {
    Edge,
    Visited,
    /// The square has the first, and the word needs the second.
    Letter(char, char),
}

impl WordSearch {
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let [rows, cols] = self.size;
        (0..rows * cols).map(move |index| [index / cols, index % cols])
    }

    pub fn letter(&self, [row, col]: Cell) -> Option<char> {
        let [rows, cols] = self.size;
        ((0..rows).contains(&row) && (0..cols).contains(&col))
            .then(|| self.letters[(row * cols + col) as usize])
    }
}

impl Problem for WordSearch {
    type State = Vec<Cell>;
    type Choice = Cell;
    type Conflict = Obstacle;

    fn start(&self) -> Vec<Cell> {
        Vec::new()
    }

    /// Any square to begin with, and then the neighbours of the last.
    fn choices<'a>(&'a self, trail: &Vec<Cell>) -> impl Iterator<Item = Cell> + use<'a> {
        let last = trail.last().copied();
        let neighbours = (0..MOVES.len()).filter_map(move |way| Some(moved(last?, way)));
        self.cells().take_while(move |_| last.is_none()).chain(neighbours)
    }

    fn conflict(&self, trail: &Vec<Cell>, cell: Cell) -> Option<Obstacle> {
        let wanted = self.word[trail.len()];
        match self.letter(cell) {
            None => Some(Obstacle::Edge),
            Some(_) if trail.contains(&cell) => Some(Obstacle::Visited),
            Some(letter) => (letter != wanted).then_some(Obstacle::Letter(letter, wanted)),
        }
    }

    fn apply(&self, trail: &mut Vec<Cell>, cell: Cell) {
        trail.push(cell);
    }

    fn undo(&self, trail: &mut Vec<Cell>, _: Cell) {
        trail.pop();
    }

    fn is_solution(&self, trail: &Vec<Cell>) -> bool {
        trail.len() == self.word.len()
    }
}
