//! The core, through its public interface.

mod any_run;
mod fast;
mod figures;
mod positions;
mod problems;
mod resuming;
mod strategies;
mod time_travel;

use queens_core::{Algorithm, Cursor, Event, Size};
use std::ops::ControlFlow;

const BOTH: [Algorithm; 2] = [Algorithm::Recursive, Algorithm::Iterative];

fn size(n: usize) -> Size {
    Size::new(n).unwrap()
}

fn events(algorithm: Algorithm, from: &Cursor) -> Vec<Event> {
    let mut events = Vec::new();
    let _ = algorithm.solve::<()>(from, |event| {
        events.push(event);
        ControlFlow::Continue(())
    });
    events
}

/// The cursor at every step of a plain run.
fn cursors(n: usize) -> Vec<Cursor> {
    let mut cursor = Cursor::new(size(n));
    let mut all = vec![cursor.clone()];
    for event in events(Algorithm::Recursive, &cursor) {
        cursor.apply(&event);
        all.push(cursor.clone());
    }
    all
}

/// A plain run to the first cursor that `stop` accepts, or to the end.
fn run_until(algorithm: Algorithm, n: usize, stop: impl Fn(&Cursor) -> bool) -> Cursor {
    let mut cursor = Cursor::new(size(n));
    if !stop(&cursor) {
        let _ = algorithm.advance(&mut cursor, |cursor, _| {
            if stop(cursor) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
    }
    cursor
}
