//! Placing queens by hand. This is also how a position is edited.

use super::{Act, Focus};
use bevy::math::Vec2;
use queens_core::{Adviser, Conflict, Content, Event, Hint, Position, Queens, Square};
use queens_present::Fill;
use queens_present::art::{Mark, Tableau};

/// A few milliseconds' work.
const PLACEMENTS_A_FRAME: u64 = 15_000;

#[derive(Clone, PartialEq)]
struct Board {
    position: Position,
    /// Oldest first, so that a hint can blame the latest mistake.
    queens: Vec<Square>,
}

pub enum Advice {
    Unasked,
    Thinking(Box<Adviser>),
    Given(Hint),
}

pub struct Practice {
    history: Vec<Board>,
    /// The place in `history` that is shown. Those after it can be redone.
    now: usize,
    pub uses_blocks: bool,
    pub advice: Advice,
    focus: Focus,
    carried: Option<(Square, Vec2)>,
}

impl Board {
    fn new(position: Position) -> Self {
        Self { queens: position.squares_with(Content::Queen).collect(), position }
    }

    fn with(mut self, square: Square, content: Content) -> Self {
        self.queens.retain(|queen| *queen != square);
        self.queens.extend((content == Content::Queen).then_some(square));
        Self { position: self.position.with([(square, content)]), ..self }
    }
}

impl Practice {
    pub fn new(position: Position) -> Self {
        let history = vec![Board::new(position)];
        Self {
            history,
            now: 0,
            uses_blocks: false,
            advice: Advice::Unasked,
            focus: Focus::default(),
            carried: None,
        }
    }

    pub fn position(&self) -> &Position {
        &self.history[self.now].position
    }

    pub fn queens(&self) -> &[Square] {
        &self.history[self.now].queens
    }

    pub fn is_untouched(&self) -> bool {
        self.history.len() == 1
    }

    /// Puts another position on the board, as a move that can be undone.
    pub fn replace(&mut self, position: Position) {
        if position != *self.position() {
            self.record(Board::new(position));
        }
    }

    fn record(&mut self, board: Board) {
        self.history.truncate(self.now + 1);
        self.history.push(board);
        self.show(self.now + 1);
    }

    fn show(&mut self, place: usize) {
        self.now = place.min(self.history.len() - 1);
        (self.advice, self.carried) = (Advice::Unasked, None);
    }

    fn toggle(&mut self, square: Square, content: Content) {
        let board = self.history[self.now].clone();
        let is_empty = board.position.content(square) == Content::Empty;
        // A click with the queen does not open a blocked square: a student may not undo the puzzle by accident.
        if content == Content::Blocked || board.position.content(square) != Content::Blocked {
            self.record(board.with(square, if is_empty { content } else { Content::Empty }));
        }
    }

    pub fn act(&mut self, act: Act, fill: Fill) {
        let size = self.position().size();
        match act {
            Act::Choose(clicked) => {
                if let Some(square) = self.focus.choose(clicked, size) {
                    self.toggle(
                        square,
                        if self.uses_blocks { Content::Blocked } else { Content::Queen },
                    );
                }
            }
            Act::Block(square) if size.contains(square) => self.toggle(square, Content::Blocked),
            Act::MoveFocus(by) => self.focus.move_by(by, size, fill),
            Act::UseBlocks(wanted) => self.uses_blocks = wanted.unwrap_or(!self.uses_blocks),
            Act::Carry(queen, at) if self.queens().contains(&queen) => {
                self.carried = Some((queen, at))
            }
            Act::Drop(target) => {
                let Some((queen, _)) = self.carried.take() else { return };
                let lifted = self.history[self.now].clone().with(queen, Content::Empty);
                match target.filter(|square| size.contains(*square)) {
                    None => self.record(lifted),
                    Some(square) if self.position().content(square) == Content::Empty => {
                        self.record(lifted.with(square, Content::Queen));
                    }
                    Some(_) => {}
                }
            }
            Act::Undo => self.show(self.now.saturating_sub(1)),
            Act::Redo => self.show(self.now + 1),
            Act::Hint => {
                self.advice =
                    Advice::Thinking(Box::new(Adviser::new(self.position(), self.queens())))
            }
            _ => {}
        }
    }

    /// Works on a hint for one frame. Returns whether there was one to work on.
    pub fn think(&mut self) -> bool {
        let Advice::Thinking(adviser) = &mut self.advice else { return false };
        if let Some(hint) = adviser.think(PLACEMENTS_A_FRAME) {
            self.advice = Advice::Given(hint);
        }
        true
    }

    /// The attacks, those of the newest queen first.
    pub fn conflicts(&self) -> Vec<Conflict> {
        /// More lines than this would hide the board.
        const MOST: usize = 48;
        let newest_first: Vec<Square> = self.queens().iter().rev().copied().collect();
        Conflict::among(&newest_first).take(MOST).collect()
    }

    pub fn solution(&self) -> Option<Queens> {
        let is_solved =
            self.queens().len() == self.position().size().get() && self.conflicts().is_empty();
        let mut queens = self.position().squares_with(Content::Queen);
        is_solved.then(|| queens.try_fold(Queens::EMPTY, |so_far, queen| so_far.with(queen.row)))?
    }

    pub fn tableau(&self) -> Tableau {
        let solution = self.solution().filter(|_| self.carried.is_none());
        let event = solution.map(|queens| Event::Solution { index: 0, queens });
        let advised = match self.advice {
            Advice::Given(Hint::Works(square)) => Some((Mark::Good, square)),
            Advice::Given(Hint::Lift(square) | Hint::LiftFirst(square)) => {
                Some((Mark::Lift, square))
            }
            _ => None,
        };
        let mut conflicts = self.conflicts();
        conflicts.retain(|conflict| {
            self.carried.is_none_or(|(queen, _)| !conflict.queens.contains(&queen))
        });
        Tableau {
            has_locks: false,
            conflicts,
            signs: advised.into_iter().chain(self.focus.sign(self.position().size())).collect(),
            carried: self.carried.map(|(square, at)| (square, at.into())),
            ..Tableau::new(self.position().clone(), solution.unwrap_or(Queens::EMPTY), event)
        }
    }
}
