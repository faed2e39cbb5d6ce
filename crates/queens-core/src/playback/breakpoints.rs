//! Where a playing run stops by itself.

use super::run::Run;
use crate::board::{Square, Squares};
use crate::search::Phase;

/// Where play stops: at solutions, on squares and on lines. The default is none.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Breakpoints {
    /// Whether to stop at each solution.
    pub at_solutions: bool,
    squares: Squares,
    lines: Vec<u32>,
}

impl Breakpoints {
    /// Sets or removes the breakpoint that stops play when `square` is tried.
    pub fn toggle_square(&mut self, square: Square) {
        self.squares[square.col.index()] ^= square.bit();
    }

    /// Whether `square` has a breakpoint.
    #[inline]
    pub fn has_square(&self, square: Square) -> bool {
        self.squares[square.col.index()] & square.bit() != 0
    }

    /// Sets or removes the breakpoint on a [line](Run::line).
    pub fn toggle_line(&mut self, line: u32) {
        match self.lines.binary_search(&line) {
            Ok(place) => _ = self.lines.remove(place),
            Err(place) => self.lines.insert(place, line),
        }
    }

    /// The lines that have a breakpoint.
    pub fn lines(&self) -> impl Iterator<Item = u32> {
        self.lines.iter().copied()
    }

    /// Removes every breakpoint.
    pub fn clear(&mut self) {
        (self.squares, self.lines) = Default::default();
    }

    #[inline]
    pub(crate) fn stop_at(&self, run: &impl Run) -> bool {
        let progress = run.progress();
        run.line().is_some_and(|line| self.lines.contains(&line))
            || match progress.phase {
                Phase::Solution => self.at_solutions,
                Phase::Try => progress.path.square().is_some_and(|square| self.has_square(square)),
                _ => false,
            }
    }
}
