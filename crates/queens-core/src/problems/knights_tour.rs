//! Every way for a knight to visit each square once. It need not end beside its start.

use super::maze::Cell;
use super::problem::Problem;

/// Down and across, in the order in which they are tried.
pub const JUMPS: [Cell; 8] =
    [[2, 1], [1, 2], [-1, 2], [-2, 1], [-2, -1], [-1, -2], [1, -2], [2, -1]];

pub struct KnightsTour {
    /// At most 16.
    pub size: i32,
    pub start: Cell,
    /// Warnsdorff's rule: the squares with the fewest ways on are tried first.
    pub takes_fewest: bool,
}

#[derive(Clone)]
pub struct Tour {
    pub squares: Vec<Cell>,
    is_visited: Vec<bool>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Obstacle {
    Edge,
    Visited,
}

impl KnightsTour {
    /// How many squares a knight could go on to from there.
    pub fn ways_on(&self, tour: &Tour, square: Cell) -> usize {
        jumps_from(square).into_iter().filter(|next| self.conflict(tour, *next).is_none()).count()
    }

    #[inline]
    fn index(&self, [row, col]: Cell) -> usize {
        (row * self.size + col) as usize
    }
}

#[inline]
fn jumps_from([row, col]: Cell) -> [Cell; 8] {
    JUMPS.map(|[down, across]| [row + down, col + across])
}

impl Problem for KnightsTour {
    type State = Tour;
    type Choice = Cell;
    type Conflict = Obstacle;

    fn start(&self) -> Tour {
        let mut tour =
            Tour { squares: Vec::new(), is_visited: vec![false; self.size.pow(2) as usize] };
        self.apply(&mut tour, self.start);
        tour
    }

    fn choices<'a>(&'a self, tour: &Tour) -> impl Iterator<Item = Cell> + use<'a> {
        let mut squares = jumps_from(tour.squares[tour.squares.len() - 1]);
        if self.takes_fewest {
            // Those that will be refused go last, and ties keep their order.
            squares.sort_by_key(|square| match self.conflict(tour, *square) {
                Some(_) => JUMPS.len(),
                None => self.ways_on(tour, *square),
            });
        }
        squares.into_iter()
    }

    fn conflict(&self, tour: &Tour, square: Cell) -> Option<Obstacle> {
        match square.iter().all(|place| (0..self.size).contains(place)) {
            true => tour.is_visited[self.index(square)].then_some(Obstacle::Visited),
            false => Some(Obstacle::Edge),
        }
    }

    fn apply(&self, tour: &mut Tour, square: Cell) {
        tour.squares.push(square);
        tour.is_visited[self.index(square)] = true;
    }

    fn undo(&self, tour: &mut Tour, square: Cell) {
        tour.squares.pop();
        tour.is_visited[self.index(square)] = false;
    }

    fn is_solution(&self, tour: &Tour) -> bool {
        tour.squares.len() == tour.is_visited.len()
    }
}
