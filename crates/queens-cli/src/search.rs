//! Runs the teaching solvers for a command.

use queens_core::{Algorithm, Cursor, Event, Goal, Playback, Position, Stop};
use std::{io, ops::ControlFlow};

/// The search at `step` or, with a sentence that says so, at its end.
pub fn cursor_at(position: Position, algorithm: Algorithm, step: u64) -> (Cursor, Option<String>) {
    let mut playback = Playback::new(position, algorithm);
    let stop = playback.seek(Goal::Step(step)).or_else(|| playback.wait());
    let cursor = playback.cursor().clone();
    let past_the_end = (stop == Some(Stop::OutOfSteps)).then(|| past_the_end(step, cursor.step()));
    (cursor, past_the_end)
}

pub fn past_the_end(step: u64, last: u64) -> String {
    format!("step {step} is past the end; the last step is {last}")
}

/// Runs the search for as long as `wants_more` says so and can write.
pub fn search_while(
    algorithm: Algorithm,
    cursor: &mut Cursor,
    mut wants_more: impl FnMut(&Cursor, Event) -> io::Result<bool>,
) -> io::Result<()> {
    let flow = algorithm.advance(cursor, |cursor, event| go_on_if(wants_more(cursor, event)));
    flow.break_value().transpose().map(drop)
}

pub fn go_on_if(wants_more: io::Result<bool>) -> ControlFlow<io::Result<bool>> {
    match wants_more {
        Ok(true) => ControlFlow::Continue(()),
        stop => ControlFlow::Break(stop),
    }
}
