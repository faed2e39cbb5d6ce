//! Every way through a maze that visits no square twice.

use super::problem::Problem;

/// A row and a column, from 0. It may be off the grid.
pub type Cell = [i32; 2];

#[derive(Clone)]
pub struct Maze {
    /// Rows, then columns.
    pub size: Cell,
    /// Row by row.
    pub is_open: Vec<bool>,
    pub start: Cell,
    pub end: Cell,
}

/// In the order in which they are tried, each with its letter.
pub const MOVES: [(char, Cell); 4] = [('D', [1, 0]), ('L', [0, -1]), ('R', [0, 1]), ('U', [-1, 0])];

#[derive(Clone)]
pub struct Trail {
    pub at: Cell,
    is_visited: Vec<bool>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Obstacle {
    Edge,
    Wall,
    Visited,
}

/// Where that one of the [`MOVES`] leads.
#[inline]
pub fn moved([row, col]: Cell, way: usize) -> Cell {
    [row + MOVES[way].1[0], col + MOVES[way].1[1]]
}

impl Maze {
    #[inline]
    pub fn index(&self, [row, col]: Cell) -> Option<usize> {
        let [rows, cols] = self.size;
        ((0..rows).contains(&row) && (0..cols).contains(&col))
            .then_some((row * cols + col) as usize)
    }
}

impl Problem for Maze {
    type State = Trail;
    type Choice = usize;
    type Conflict = Obstacle;

    fn start(&self) -> Trail {
        let is_start = |index| Some(index) == self.index(self.start);
        Trail { at: self.start, is_visited: (0..self.is_open.len()).map(is_start).collect() }
    }

    fn choices<'a>(&'a self, _: &Trail) -> impl Iterator<Item = usize> + use<'a> {
        0..MOVES.len()
    }

    fn conflict(&self, trail: &Trail, way: usize) -> Option<Obstacle> {
        match self.index(moved(trail.at, way)) {
            None => Some(Obstacle::Edge),
            Some(index) if !self.is_open[index] => Some(Obstacle::Wall),
            Some(index) => trail.is_visited[index].then_some(Obstacle::Visited),
        }
    }

    fn apply(&self, trail: &mut Trail, way: usize) {
        trail.at = moved(trail.at, way);
        trail.is_visited[(trail.at[0] * self.size[1] + trail.at[1]) as usize] = true;
    }

    fn undo(&self, trail: &mut Trail, way: usize) {
        trail.is_visited[(trail.at[0] * self.size[1] + trail.at[1]) as usize] = false;
        // Opposite moves stand opposite each other in the list.
        trail.at = moved(trail.at, MOVES.len() - 1 - way);
    }

    fn is_solution(&self, trail: &Trail) -> bool {
        trail.at == self.end
    }
}
