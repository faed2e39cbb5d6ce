//! Advice for someone placing queens by hand.

use super::completion::{Answer, Completion};
use crate::board::{Content, Position, Square};

/// Placements after which one question is given up as too hard. Boards that are merely large take
/// thousands; only a maze of blocked squares takes this many.
const PATIENCE: u64 = 2_000_000;

/// What to do next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    /// The board is a solution.
    Solved,
    /// The board can be completed, with a queen on this square.
    Works(Square),
    /// It cannot be completed, but it can without this queen.
    Lift(Square),
    /// It cannot be completed, and no one queen was found to blame: begin with this one.
    LiftFirst(Square),
    /// There is no solution even with every queen lifted.
    Impossible,
    /// It was too hard to tell.
    Unknown,
}

/// Works a [`Hint`] out a little at a time.
pub struct Adviser {
    position: Position,
    /// The queens that have not been tried as the one to lift, oldest first.
    suspects: Vec<Square>,
    newest: Option<Square>,
    supposing: Supposing,
    search: Completion,
}

#[derive(Clone, Copy)]
enum Supposing {
    AsItIs,
    WithoutAny,
    Without(Square),
}

impl Adviser {
    /// `queens` are those of `position`, oldest first: a newer one is blamed sooner.
    pub fn new(position: &Position, queens: &[Square]) -> Self {
        Self {
            position: position.clone(),
            suspects: queens.to_vec(),
            newest: queens.last().copied(),
            supposing: Supposing::AsItIs,
            search: completion(position),
        }
    }

    /// Makes at most `placements` trial placements. `None` means that it needs more.
    pub fn think(&mut self, placements: u64) -> Option<Hint> {
        let answer = (0..placements).find_map(|_| self.search.step())?;
        let (supposing, lifted) = match (self.supposing, answer) {
            (Supposing::AsItIs, Answer::Yes) => {
                let is_added = |square: &Square| self.position.content(*square) == Content::Empty;
                let leftmost = self.search.queens().filter(is_added).min_by_key(|it| it.col);
                return Some(leftmost.map_or(Hint::Solved, Hint::Works));
            }
            (Supposing::AsItIs, Answer::TooHard) => return Some(Hint::Unknown),
            (Supposing::AsItIs, Answer::No) => (Supposing::WithoutAny, self.suspects.clone()),
            (Supposing::WithoutAny, Answer::No) => return Some(Hint::Impossible),
            (Supposing::Without(queen), Answer::Yes) => return Some(Hint::Lift(queen)),
            _ => match self.suspects.pop() {
                Some(queen) => (Supposing::Without(queen), vec![queen]),
                None => return Some(self.newest.map_or(Hint::Unknown, Hint::LiftFirst)),
            },
        };
        let without =
            self.position.clone().with(lifted.into_iter().map(|queen| (queen, Content::Empty)));
        (self.supposing, self.search) = (supposing, completion(&without));
        None
    }
}

fn completion(position: &Position) -> Completion {
    let all = position.size().all_rows();
    Completion::new(position.allowed(), [all; 2], PATIENCE)
}
