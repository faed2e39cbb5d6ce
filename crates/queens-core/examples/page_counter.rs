//! The counter alone, as a small WebAssembly module that the page runs in a worker.
//!
//! It is compiled with SIMD. A browser refuses a whole module for one instruction that it lacks, so
//! the page's own module has none, and counts between frames where this one is refused.

#![allow(
    unsafe_code,
    reason = "a module's exports need their names, and nothing else here has those"
)]

use queens_core::{Content, FastSearch, Instructions, Position, Shard, Size, Square};
use std::sync::Mutex;

static SQUARES: Mutex<Vec<(Square, Content)>> = Mutex::new(Vec::new());

/// Fixes a queen on a square of the next count, or else blocks it. Both numbers count from 1.
#[unsafe(no_mangle)]
pub extern "C" fn put(col: usize, row: usize, is_queen: bool) {
    let content = if is_queen { Content::Queen } else { Content::Blocked };
    SQUARES
        .lock()
        .into_iter()
        .for_each(|mut all| all.extend(Square::numbered(col, row).map(|it| (it, content))));
}

/// With the instructions at that place among [`Instructions::available`]. It is -1 for no board.
#[unsafe(no_mangle)]
pub extern "C" fn count(size: usize, instructions: usize) -> f64 {
    let count = || {
        let position = Position::from(Size::new(size).ok()?).with(SQUARES.lock().ok()?.drain(..));
        let search =
            FastSearch::new(position).instructions(*Instructions::available().get(instructions)?);
        Some(search.count(Shard::WHOLE, |_| {}) as f64)
    };
    count().unwrap_or(-1.0)
}
