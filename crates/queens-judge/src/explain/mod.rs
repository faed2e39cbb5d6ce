//! A student's own program: run it for the verdict, and record it for the explanation.
//!
//! `investigation` chooses how to start it and at which sizes, `plain` makes each run, `other_input`
//! sees whether we have given it what it wants, and `steps` records the run that decides. From there
//! on only the `Recording` is read: `answers` judges what it gave, `board` finds its board,
//! `diagnosis` finds the first wrong step, `verdict` decides, and `replay` plays it all.

mod answers;
mod board;
mod diagnosis;
mod explained;
mod explanation;
#[cfg(not(target_family = "wasm"))]
pub(crate) mod imports;
mod investigation;
mod options;
mod other_input;
mod output_alone;
mod plain;
mod printed_boards;
mod program;
mod recording;
mod replay;
#[cfg(not(target_family = "wasm"))]
mod running;
mod source;
mod steps;
mod submission;
mod verdict;

pub use explained::Explained;
pub use explanation::{Explanation, Verdict};
#[cfg(not(target_family = "wasm"))]
pub use imports::with_its_imports;
pub use investigation::investigate;
pub use options::{Confinement, LARGEST_SIZE, Options, Steps};
pub use program::{LARGEST_SOURCE, Program};
pub use replay::{Replay, StackCall};
#[cfg(not(target_family = "wasm"))]
pub use running::{check_confinement, run_and_explain, run_if_right};
pub use submission::Submission;
