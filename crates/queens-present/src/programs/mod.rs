//! A student's own program: record it, then reason about the recording.
//!
//! `investigation` chooses the runs, and the recorders in `assets/recorders` make them. From
//! there on only the `Recording` is read: `answers` gives the verdict, `search` finds the board,
//! `diagnosis` finds the first wrong step, and `replay` plays it all.

mod answers;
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
mod runner;
mod search;
mod source;
mod value;
mod verdict;

pub use explained::Explained;
pub use explanation::{Explanation, Verdict};
pub use investigation::{LARGEST_SIZE, Trial, investigate};
pub use options::Options;
pub use program::{LARGEST_SOURCE, Program, ProgramLanguage};
pub use recording::{Ending, How, LARGEST_RECORDING, StackCall};
pub use replay::Replay;
#[cfg(not(target_family = "wasm"))]
pub use runner::{run_and_explain, run_if_right};
