//! Counts and lists solutions as fast as the processor allows, with no events. It shares the board
//! with the two teaching solvers but none of their search, which is what lets them test it.
//!
//! A `Branch` is a board with some queens placed. `symmetric` splits branches so that only one of each
//! set of turns and flips is searched, `pieces` cuts a count into such branches, `shard` deals them out by
//! an `estimate` of their work, and `units` cuts them to size.
//! The `kernel` searches a small branch, many boards at a time and in the order of a `plan`; `halves`
//! counts a large one by meeting in the middle. Both use the instructions of `lanes`.

mod background;
mod branch;
mod counting;
mod estimate;
mod halves;
mod kernel;
mod lanes;
mod listing;
mod pieces;
mod plan;
mod search;
mod shard;
mod symmetric;
#[cfg(test)]
mod tests;
mod units;

pub use background::BackgroundCount;
pub use counting::Checkpoint;
pub use lanes::Instructions;
pub use search::FastSearch;
pub use shard::{Shard, ShardError};
