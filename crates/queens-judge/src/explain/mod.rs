//! A student's own program: run it for the verdict, and record it for the explanation.
//!
//! `choosing` decides which problem it is for. For queens, `investigation` chooses how to start it and at which sizes, `plain` makes each run, `other_input`
//! sees whether we have given it what it wants, `other_sizes` tries the edges, `searching` sees
//! that it does search, and `steps` records the run that decides. From there
//! on only the `Recording` is read: `answers` judges what it gave, `board` finds its board,
//! `diagnosis` finds the first wrong step, `rules` decide, `cause` takes in a fix, and `replay` plays it all.
//!
//! For another problem, `other_problem` chooses among the `guesses` at a `giving`, and runs its `suite`, or reads its `own_instance`.
//! `other_verdict` then says what `chapter` finds, and `calls` is its tree.

pub(crate) mod answers;
mod beside;
mod board;
mod calls;
mod cause;
mod choosing;
mod comparison;
mod diagnosis;
mod excerpt;
mod explained;
mod explanation;
mod fix;
pub(crate) mod giving;
mod guesses;
pub(crate) mod imports;
mod investigation;
mod options;
pub(crate) mod other_input;
mod other_problem;
mod other_sizes;
mod other_verdict;
mod output_alone;
mod own_instance;
pub(crate) mod plain;
pub(crate) mod printed_boards;
mod program;
pub(crate) mod recording;
mod replay;
mod right;
mod rules;
#[cfg(not(target_family = "wasm"))]
pub(crate) mod running;
pub(crate) mod searching;
mod seen;
mod sentence;
pub(crate) mod source;
mod speech;
pub(crate) mod steps;
mod submission;
mod suite;
pub(crate) mod topic;
mod verdict;

pub use calls::Branch;
pub use choosing::investigate;
pub use comparison::Comparison;
pub use excerpt::excerpt;
pub use explained::Explained;
pub use explanation::{Deciding, Diagnosis, Explanation, Help, Verdict};
pub use fix::{DiffLine, Fix};
pub use imports::with_its_imports;
pub use options::{Confinement, LARGEST_SIZE, Options, Steps, USUAL_SECONDS};
pub use program::{LARGEST_SOURCE, Program};
pub use replay::{Replay, StackCall};
#[cfg(not(target_family = "wasm"))]
pub use running::{check_confinement, run_and_explain, run_if_right};
pub use submission::Submission;
pub use topic::Topic;
