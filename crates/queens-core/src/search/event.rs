//! What the solvers report.

use crate::board::{Attack, Queens, Square};

/// One step of the search. Both algorithms emit the same events in the same order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The square is about to be tested.
    Try(Square),
    /// The square is attacked.
    Clash(Square, Attack),
    /// The square is safe, and the queen stays.
    Place(Square),
    /// Follows the `Place` in the last column.
    Solution {
        /// Which solution this is, counted from 1.
        index: u64,
        /// The full board.
        queens: Queens,
    },
    /// That queen is lifted: after a solution, or when the next column has run out of rows.
    Backtrack(Square),
    /// The last event.
    Done,
}
