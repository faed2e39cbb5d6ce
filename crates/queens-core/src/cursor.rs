//! The search position as a plain value.

use crate::board::MAX_SIZE;
use crate::{Col, Event, Position, Queens, Row, Size, Square};
use std::sync::Arc;

/// Where a search stands between two events. Either algorithm can go on from any cursor.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cursor {
    position: Arc<Position>,
    /// The placed queens, then the square in hand if the phase has one.
    path: Queens,
    phase: Phase,
    counters: Counters,
    placed_in: [u64; MAX_SIZE],
}

/// The kind of the latest event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    Start,
    Trying,
    Clashed,
    Placed,
    Solved,
    Lifted,
    Done,
}

/// How much has happened so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Counters {
    /// Events of every kind.
    pub steps: u64,
    /// Squares tried.
    pub tries: u64,
    /// Tries that were attacked.
    pub clashes: u64,
    /// Tries that were safe.
    pub placements: u64,
    /// Queens lifted.
    pub backtracks: u64,
    /// Solutions found.
    pub solutions: u64,
    /// Solutions that are not a turn or flip of an earlier one.
    pub classes: u64,
}

impl Cursor {
    /// Step 0 of a search from a position, or from the empty board of a size.
    pub fn new(position: impl Into<Position>) -> Self {
        Self {
            position: Arc::new(position.into()),
            path: Queens::EMPTY,
            phase: Phase::Start,
            counters: Counters::default(),
            placed_in: [0; MAX_SIZE],
        }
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
        self.counters.steps
    }

    /// The totals so far.
    #[inline]
    pub fn counters(&self) -> Counters {
        self.counters
    }

    /// Whether the search is over.
    #[inline]
    pub fn is_done(&self) -> bool {
        self.phase == Phase::Done
    }

    /// The queens that stand on the board.
    pub fn queens(&self) -> Queens {
        match self.phase {
            Phase::Trying | Phase::Clashed | Phase::Lifted => self.path.first(self.path.len() - 1),
            Phase::Start | Phase::Placed | Phase::Solved | Phase::Done => self.path,
        }
    }

    /// The current node of the search tree: the queens, then the square being tried, rejected or
    /// left, if there is one.
    #[inline]
    pub fn path(&self) -> &Queens {
        &self.path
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
        let not_yet = match self.path.rows().get(col) {
            Some(&reached) => reached < square.row,
            None => col == self.path.len() && matches!(self.phase, Phase::Start | Phase::Placed),
        };
        visits - u64::from(not_yet)
    }

    /// The event that led here. Step 0 has none.
    pub fn event(&self) -> Option<Event> {
        let square = self.path.last();
        Some(match self.phase {
            Phase::Start => return None,
            Phase::Trying => Event::Try(square?),
            Phase::Clashed => Event::Clash(square?, self.position.attack_on(&self.path, square?)?),
            Phase::Placed => Event::Place(square?),
            Phase::Solved => Event::Solution { index: self.counters.solutions, queens: self.path },
            Phase::Lifted => Event::Backtrack(square?),
            Phase::Done => Event::Done,
        })
    }

    /// Moves one step on. `event` must be the one that a solver emits next from this cursor.
    #[inline]
    pub fn apply(&mut self, event: &Event) {
        self.phase = match *event {
            Event::Try(square) => {
                self.path.truncate(square.col.index());
                self.path.push(square.row);
                Phase::Trying
            }
            Event::Clash(..) => Phase::Clashed,
            Event::Place(_) => Phase::Placed,
            Event::Solution { .. } => Phase::Solved,
            Event::Backtrack(square) => {
                self.path.truncate(square.col.number());
                Phase::Lifted
            }
            Event::Done => {
                self.path.truncate(0);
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
        self.phase = match undone {
            Event::Try(square) => {
                self.path.pop();
                self.return_to_above(square.row.index())
            }
            Event::Clash(..) | Event::Place(_) => Phase::Trying,
            Event::Solution { .. } => Phase::Placed,
            Event::Backtrack(_) if self.path.len() == n => Phase::Solved,
            Event::Backtrack(_) | Event::Done => self.return_to_above(n),
        };
        Some(undone)
    }

    /// Goes back to the end of the last try above `limit` in the next column or, if there was
    /// none, to the moment before that column was entered.
    fn return_to_above(&mut self, limit: usize) -> Phase {
        let col = self.path.len();
        let Some(row) = self.position.rows_from(col, 0).take_while(|row| *row < limit).last()
        else {
            return if col == 0 { Phase::Start } else { Phase::Placed };
        };
        let attack = self.position.attack_on(&self.path, Square::at(col, row));
        self.path.push(Row::at(row));
        if attack.is_some() { Phase::Clashed } else { Phase::Lifted }
    }

    /// Changes each counter that the latest event counts towards.
    #[inline]
    fn tally(&mut self, change: impl Fn(&mut u64)) {
        change(&mut self.counters.steps);
        match self.phase {
            Phase::Trying => change(&mut self.counters.tries),
            Phase::Clashed => change(&mut self.counters.clashes),
            Phase::Placed => {
                change(&mut self.counters.placements);
                change(&mut self.placed_in[self.path.len() - 1]);
            }
            Phase::Solved => {
                change(&mut self.counters.solutions);
                if self.position.is_first_of_class(&self.path) {
                    change(&mut self.counters.classes);
                }
            }
            Phase::Lifted => change(&mut self.counters.backtracks),
            Phase::Start | Phase::Done => {}
        }
    }

    #[inline]
    pub(crate) fn phase(&self) -> Phase {
        self.phase
    }
}
