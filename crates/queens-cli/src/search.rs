//! Runs the teaching solvers for a command.

use crate::progress;
use queens_core::{Algorithm, Cursor, Event, Position, Run};
use std::{io, ops::ControlFlow};

const STEPS_BETWEEN_REPORTS: u64 = 1 << 16;

/// Of a search that stops at step `last`, unless it ends first.
#[cold]
fn report(cursor: &Cursor, last: u64) {
    let part = progress::part_before(&cursor.path(), cursor.size().get());
    progress::set_with(part.max(cursor.step() as f64 / last as f64), cursor.step(), "steps");
}

/// The search at `step` or, with a sentence that says so, at its end.
pub fn cursor_at(position: Position, algorithm: Algorithm, step: u64) -> (Cursor, Option<String>) {
    let mut cursor = Cursor::new(position);
    if step > 0 {
        cursor.run_while(algorithm, |now, _| {
            if now.step() % STEPS_BETWEEN_REPORTS == 0 {
                report(now, step);
            }
            now.step() < step
        });
    }
    let past_the_end = (cursor.step() < step).then(|| past_the_end(step, cursor.step()));
    (cursor, past_the_end)
}

pub fn past_the_end(step: u64, last: u64) -> String {
    format!("step {step} is past the end; the last step is {last}")
}

/// Runs the search for as long as `wants_more` says so and can write, which is to step `last` at most.
pub fn search_while(
    algorithm: Algorithm,
    cursor: &mut Cursor,
    last: u64,
    mut wants_more: impl FnMut(&Cursor, Event) -> io::Result<bool>,
) -> io::Result<()> {
    let flow = algorithm.advance(cursor, |cursor, event| {
        if cursor.step() % STEPS_BETWEEN_REPORTS == 0 {
            report(cursor, last);
        }
        go_on_if(wants_more(cursor, event))
    });
    flow.break_value().transpose().map(drop)
}

pub fn go_on_if(wants_more: io::Result<bool>) -> ControlFlow<io::Result<bool>> {
    match wants_more {
        Ok(true) => ControlFlow::Continue(()),
        stop => ControlFlow::Break(stop),
    }
}
