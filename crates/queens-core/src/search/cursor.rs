//! The search position as a plain value.

use super::event::Event;
use super::progress::{Counters, Phase, Progress};
use crate::board::{Col, MAX_SIZE, Position, Queens, Size, Square};
use std::sync::Arc;

/// Where a search stands between two events. Either algorithm can go on from any cursor.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cursor {
    position: Arc<Position>,
    pub(crate) progress: Progress,
    placed_in: [u64; MAX_SIZE],
}

impl Cursor {
    /// Step 0 of a search from a position, or from the empty board of a size.
    pub fn new(position: impl Into<Position>) -> Self {
        let position = Arc::new(position.into());
        Self { position, progress: Progress::default(), placed_in: [0; MAX_SIZE] }
    }

    /// The board's size.
    pub fn size(&self) -> Size {
        self.position.size()
    }

    /// The position that the search began from.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The number of events so far.
    #[inline]
    pub fn step(&self) -> u64 {
        self.progress.counters.steps
    }

    /// The totals so far.
    #[inline]
    pub fn counters(&self) -> Counters {
        self.progress.counters
    }

    /// Whether the search is over.
    #[inline]
    pub fn is_done(&self) -> bool {
        self.progress.is_done()
    }

    /// The queens that stand on the board.
    pub fn queens(&self) -> Queens {
        self.progress.queens()
    }

    /// The current node of the search tree: the queens, then the square being tried, rejected or
    /// left, if there is one.
    #[inline]
    pub fn path(&self) -> Queens {
        self.progress.path.queens()
    }

    /// How often a queen has been placed in `col`.
    pub fn placements_in(&self, col: Col) -> u64 {
        self.placed_in[col.index()]
    }

    /// How often `square` has been tried.
    pub fn tries_of(&self, square: Square) -> u64 {
        if !self.position.rows_to_try(square.col).any(|row| row == square.row) {
            return 0;
        }
        // Each visit to a column tries each of its rows once; only the latest visit can be unfinished.
        let col = square.col.index();
        let visits = col.checked_sub(1).map_or(1, |left| self.placed_in[left]);
        let (path, phase) = (self.path(), self.progress.phase);
        let not_yet = match path.rows().get(col) {
            Some(&reached) => reached < square.row,
            None => col == path.len() && matches!(phase, Phase::Other | Phase::Place),
        };
        visits - u64::from(not_yet)
    }

    /// The event that led here. Step 0 has none.
    pub fn event(&self) -> Option<Event> {
        let (path, Progress { phase, counters, .. }) = (self.path(), &self.progress);
        let square = path.last();
        Some(match phase {
            Phase::Other => return None,
            Phase::Try => Event::Try(square?),
            Phase::Clash => Event::Clash(square?, self.position.attack_on(&path, square?)?),
            Phase::Place => Event::Place(square?),
            Phase::Solution => Event::Solution { index: counters.solutions, queens: path },
            Phase::Backtrack => Event::Backtrack(square?),
            Phase::Done => Event::Done,
        })
    }

    /// Moves one step on. `event` must be the one that a solver emits next from this cursor.
    ///
    /// # Panics
    ///
    /// It may panic, then or later, if given any other event.
    #[inline]
    pub fn apply(&mut self, event: &Event) {
        self.progress.phase = match *event {
            Event::Try(square) => {
                self.progress.path.truncate(square.col.index());
                self.progress.path.push(square.row.index());
                Phase::Try
            }
            Event::Clash(..) => Phase::Clash,
            Event::Place(_) => Phase::Place,
            Event::Solution { .. } => Phase::Solution,
            Event::Backtrack(square) => {
                self.progress.path.truncate(square.col.number());
                Phase::Backtrack
            }
            Event::Done => {
                self.progress.path.truncate(0);
                Phase::Done
            }
        };
        self.tally(|counter| *counter += 1);
    }

    /// Moves one step back and returns the event undone. The order of the search is fixed, so the
    /// step before follows from the board alone and no history is needed.
    pub(crate) fn undo(&mut self) -> Option<Event> {
        let undone = self.event()?;
        self.tally(|counter| *counter -= 1);
        let n = self.size().get();
        self.progress.phase = match undone {
            Event::Try(square) => {
                self.progress.path.pop();
                self.return_to_above(square.row.index())
            }
            Event::Clash(..) | Event::Place(_) => Phase::Try,
            Event::Solution { .. } => Phase::Place,
            Event::Backtrack(_) if self.progress.path.len() == n => Phase::Solution,
            Event::Backtrack(_) | Event::Done => self.return_to_above(n),
        };
        Some(undone)
    }

    /// Goes back to the end of the last try above `limit` in the next column or, if there was
    /// none, to the moment before that column was entered.
    fn return_to_above(&mut self, limit: usize) -> Phase {
        let col = self.progress.path.len();
        let Some(row) = self.position.rows_from(col, 0).take_while(|row| *row < limit).last()
        else {
            return if col == 0 { Phase::Other } else { Phase::Place };
        };
        let attack = self.position.attack_on(&self.path(), Square::at(col, row));
        self.progress.path.push(row);
        if attack.is_some() { Phase::Clash } else { Phase::Backtrack }
    }

    /// Changes each counter that the latest event counts towards.
    #[inline]
    fn tally(&mut self, change: impl Fn(&mut u64)) {
        self.progress.tally(&change);
        let Progress { path, phase, counters } = &mut self.progress;
        match phase {
            Phase::Place => change(&mut self.placed_in[path.len() - 1]),
            Phase::Solution if self.position.is_first_of_class(&path.queens()) => {
                change(&mut counters.classes)
            }
            _ => {}
        }
    }
}
