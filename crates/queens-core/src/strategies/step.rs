//! What a strategy has just done.

use super::board::Cell;

/// `h` is the number of pairs of queens that attack each other.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Start,

    /// The next permutation is on the board.
    Permute,
    /// It is thrown away because of these two queens.
    Reject([Cell; 2]),

    Try(Cell),
    /// The square, and the queen who attacks it.
    Clash(Cell, Cell),
    Place(Cell),
    /// `dead_end` is the column that has no squares left. After a solution there is none.
    Backtrack {
        queen: Cell,
        dead_end: Option<usize>,
    },

    /// The new queen has struck that many squares from the unfilled columns.
    Strike {
        queen: Cell,
        count: usize,
        emptied: Option<usize>,
    },
    /// That column has the fewest squares left, as `ties` others do.
    Choose {
        col: usize,
        left: usize,
        ties: usize,
    },

    /// On one of that many safe squares.
    PlaceAtRandom {
        queen: Cell,
        choices: usize,
    },

    /// Every column has a queen: at random, unless a board was given to start from.
    Deal,
    /// Each square has been given the h that moving there would leave. `ties` of them have the best.
    Survey {
        best: usize,
        ties: usize,
    },
    /// On a square that the fewest earlier queens attack.
    PlaceGreedily(Cell),
    /// One of that many attacked queens is to move.
    Pick {
        queen: Cell,
        among: usize,
    },
    /// A move that would change h by `rise`, and be taken with that chance.
    Propose {
        from: Cell,
        to: Cell,
        rise: isize,
        chance: f64,
    },
    Move {
        from: Cell,
        to: Cell,
        rise: isize,
        chance: f64,
    },
    Refuse {
        from: Cell,
        to: Cell,
        rise: isize,
        chance: f64,
    },

    /// A generation is complete: the first, or one that takes its parents' place.
    Generation,
    /// The two parents, by their places in the population.
    Select([usize; 2]),
    /// The child has the first parent's queens in the columns before `cut`.
    Cross {
        cut: usize,
    },
    /// The child's queen has moved, unless it has been left as it is.
    Mutate(Option<[Cell; 2]>),

    Solution,
    /// This attempt has failed.
    Stuck,
    Restart,
    Done(Ending),
}

impl Step {
    /// The one square that it is about, if there is one.
    pub fn cell(self) -> Option<Cell> {
        use Step::*;
        match self {
            Try(cell) | Clash(cell, _) | Place(cell) | PlaceGreedily(cell) => Some(cell),
            Backtrack { queen, .. } | Strike { queen, .. } => Some(queen),
            PlaceAtRandom { queen, .. } | Pick { queen, .. } => Some(queen),
            Propose { to, .. } | Move { to, .. } | Refuse { to, .. } | Mutate(Some([_, to])) => {
                Some(to)
            }
            _ => None,
        }
    }

    /// As JSON and the listings' marks name it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Start => "start",
            Self::Permute => "permute",
            Self::Reject(_) => "reject",
            Self::Try(_) => "try",
            Self::Clash(..) => "clash",
            Self::Place(_) => "place",
            Self::Backtrack { .. } => "backtrack",
            Self::Strike { emptied: None, .. } => "strike",
            Self::Strike { .. } => "empty",
            Self::Choose { .. } => "choose",
            Self::PlaceAtRandom { .. } => "random",
            Self::Deal => "deal",
            Self::Survey { .. } => "survey",
            Self::PlaceGreedily(_) => "greedy",
            Self::Pick { .. } => "pick",
            Self::Propose { .. } => "propose",
            Self::Move { .. } => "move",
            Self::Refuse { .. } => "refuse",
            Self::Generation => "generation",
            Self::Select(_) => "select",
            Self::Cross { .. } => "cross",
            Self::Mutate(_) => "mutate",
            Self::Solution => "solution",
            Self::Stuck => "stuck",
            Self::Restart => "restart",
            Self::Done(_) => "done",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// At its first solution.
    Solved,
    /// Nothing is left to search.
    Exhausted,
    /// With no restarts left.
    Stuck,
    /// At the limit.
    Stopped,
}
