//! A student's own program: record it, then reason about the recording.
//!
//! `investigation` chooses the runs, and queens-run makes them. From there on only the `Recording`
//! is read: `answers` judges what it gave, `board` finds its board, `diagnosis` finds the first
//! wrong step, `verdict` decides, and `replay` plays it all.

mod answers;
mod board;
mod diagnosis;
mod explained;
mod explanation;
mod investigation;
mod options;
mod printed_boards;
mod program;
mod recording;
mod replay;
#[cfg(not(target_family = "wasm"))]
mod running;
mod source;
mod verdict;

pub use explained::Explained;
pub use explanation::{Explanation, Verdict};
pub use investigation::{LARGEST_SIZE, investigate};
pub use options::Options;
pub use program::{LARGEST_SOURCE, Program};
pub use replay::{Replay, StackCall};
#[cfg(not(target_family = "wasm"))]
pub use running::{run_and_explain, run_if_right};
