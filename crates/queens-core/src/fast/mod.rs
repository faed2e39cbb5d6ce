//! Counts and lists solutions as fast as the processor allows, with no events. It shares the board
//! with the two teaching solvers but none of their search, which is what lets them test it.
//!
//! A `Task` is a board with some queens placed. `symmetric` splits tasks so that only one of each
//! set of turns and flips is searched, and `shard` deals them out. The `kernel` searches one task,
//! many boards at a time, in the order of a `Plan` and with the instructions of `lanes`.

mod background;
mod counting;
mod kernel;
mod lanes;
mod listing;
mod plan;
mod search;
mod shard;
mod symmetric;
mod task;
#[cfg(test)]
mod tests;

pub use background::BackgroundCount;
pub use lanes::Instructions;
pub use search::FastSearch;
pub use shard::{Shard, ShardError};
