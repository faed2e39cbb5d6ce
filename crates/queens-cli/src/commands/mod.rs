//! One file for each command.

mod completions;
mod count;
mod solve;
mod stats;
mod trace;

pub use completions::Completions;
pub use count::Count;
pub use solve::Solve;
pub use stats::Stats;
pub use trace::Trace;

use queens_core::{Algorithm, Cursor, Event, Position};
use std::{io, ops::ControlFlow};

pub enum Outcome {
    Success,
    /// Says what has none.
    NoSolution(String),
}

impl Outcome {
    fn none_for(position: &Position) -> Self {
        Self::NoSolution(if position.is_empty() {
            format!("N = {}", position.size())
        } else {
            "this position".into()
        })
    }

    /// The outcome of a search that stopped at `cursor`.
    fn at(cursor: &Cursor) -> Self {
        if cursor.is_done() && cursor.counters().solutions == 0 {
            Self::none_for(cursor.position())
        } else {
            Self::Success
        }
    }
}

/// Runs the search for as long as `wants_more` says so and can write.
fn search_while(
    algorithm: Algorithm,
    cursor: &mut Cursor,
    mut wants_more: impl FnMut(&Cursor, Event) -> io::Result<bool>,
) -> io::Result<()> {
    let flow = algorithm.advance(cursor, |cursor, event| match wants_more(cursor, event) {
        Ok(true) => ControlFlow::Continue(()),
        stop => ControlFlow::Break(stop),
    });
    flow.break_value().transpose().map(drop)
}
