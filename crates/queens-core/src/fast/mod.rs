//! Counts and lists solutions as fast as the processor allows, with no events. It shares nothing
//! with the two teaching solvers, which is what lets them test it.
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
mod shard;
mod symmetric;
mod task;
#[cfg(test)]
mod tests;

pub use background::BackgroundCount;
pub use lanes::Instructions;
pub use shard::{Shard, ShardError};

use crate::{Position, Queens};
use std::num::NonZeroUsize;
use std::ops::ControlFlow;

/// A search that gives only its results.
///
/// ```
/// use queens_core::{FastSearch, Shard, Size};
///
/// let search = FastSearch::new(Size::new(12)?).unique(true);
/// assert_eq!(search.count(Shard::WHOLE, |_| {}), 1_787);
/// # Ok::<(), queens_core::SizeError>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct FastSearch {
    position: Position,
    is_unique: bool,
    threads: usize,
    instructions: Instructions,
}

impl FastSearch {
    /// For every solution, on one thread, with the best instructions that this processor has.
    pub fn new(position: impl Into<Position>) -> Self {
        let instructions = Instructions::available()[0];
        Self { position: position.into(), is_unique: false, threads: 1, instructions }
    }

    /// Whether to leave out the turns and flips of earlier solutions.
    pub fn unique(self, is_unique: bool) -> Self {
        Self { is_unique, ..self }
    }

    /// On that many threads, or on as many of them as can be started.
    pub fn threads(self, threads: NonZeroUsize) -> Self {
        Self { threads: threads.get(), ..self }
    }

    /// With those instructions. The results are the same.
    pub fn instructions(self, instructions: Instructions) -> Self {
        Self { instructions, ..self }
    }
}

impl Position {
    /// The number of solutions.
    pub fn count(&self) -> u64 {
        FastSearch::new(self.clone()).count(Shard::WHOLE, |_| {})
    }

    /// The number of solutions that are not a turn or flip of an earlier one.
    pub fn count_classes(&self) -> u64 {
        FastSearch::new(self.clone()).unique(true).count(Shard::WHOLE, |_| {})
    }

    /// Shows each solution to `visit`, in order, until it breaks.
    pub fn each_solution<B>(
        &self,
        mut visit: impl FnMut(&Queens) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        FastSearch::new(self.clone()).list(|batch| batch.iter().try_for_each(&mut visit))
    }
}
