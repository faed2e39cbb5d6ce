//! Where a playing search stops by itself.

use crate::cursor::Phase;
use crate::position::Squares;
use crate::{Cursor, Square};

/// The moments at which play stops: solutions, and breakpoints on squares. The default is none.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pauses {
    /// Whether to stop at each solution.
    pub at_solutions: bool,
    breakpoints: Squares,
}

impl Pauses {
    /// Sets or removes the breakpoint that stops play when `square` is tried.
    pub fn toggle_breakpoint(&mut self, square: Square) {
        self.breakpoints[square.col.index()] ^= square.bit();
    }

    /// Whether `square` has a breakpoint.
    #[inline]
    pub fn has_breakpoint(&self, square: Square) -> bool {
        self.breakpoints[square.col.index()] & square.bit() != 0
    }

    /// Removes every breakpoint.
    pub fn clear_breakpoints(&mut self) {
        self.breakpoints = Default::default();
    }

    #[inline]
    pub(crate) fn stop_at(&self, cursor: &Cursor) -> bool {
        match cursor.phase() {
            Phase::Solved => self.at_solutions,
            Phase::Trying => cursor.path().last().is_some_and(|square| self.has_breakpoint(square)),
            _ => false,
        }
    }
}
