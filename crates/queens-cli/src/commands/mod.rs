//! One file for each command.

mod check;
mod completions;
mod count;
mod manual;
mod one;
mod render;
mod solve;
mod stats;
mod trace;
mod worksheet;

pub use check::Check;
pub use completions::Completions;
pub use count::Count;
pub use manual::Manual;
pub use one::One;
pub use render::Render;
pub use solve::Solve;
pub use stats::Stats;
pub use trace::Trace;
pub use worksheet::Worksheet;

use queens_core::{Algorithm, Cursor, Event, Goal, Playback, Position, Stop};
use std::{io, ops::ControlFlow};

pub enum Outcome {
    Success,
    /// Says what has none.
    NoSolution(String),
    /// A check, whose report has said why.
    Failed,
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

/// The search at `step` or, with a sentence that says so, at its end.
fn cursor_at(position: Position, algorithm: Algorithm, step: u64) -> (Cursor, Option<String>) {
    let mut playback = Playback::new(position, algorithm);
    let stop = playback.seek(Goal::Step(step)).or_else(|| playback.wait());
    let cursor = playback.cursor().clone();
    let past_the_end = (stop == Some(Stop::OutOfSteps))
        .then(|| format!("step {step} is past the end; the last step is {}", cursor.step()));
    (cursor, past_the_end)
}

/// Runs the search for as long as `wants_more` says so and can write.
fn search_while(
    algorithm: Algorithm,
    cursor: &mut Cursor,
    mut wants_more: impl FnMut(&Cursor, Event) -> io::Result<bool>,
) -> io::Result<()> {
    let flow = algorithm.advance(cursor, |cursor, event| go_on_if(wants_more(cursor, event)));
    flow.break_value().transpose().map(drop)
}

fn go_on_if(wants_more: io::Result<bool>) -> ControlFlow<io::Result<bool>> {
    match wants_more {
        Ok(true) => ControlFlow::Continue(()),
        stop => ControlFlow::Break(stop),
    }
}
