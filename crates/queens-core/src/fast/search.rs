//! What to search, and with how many threads and which instructions.

use super::lanes::Instructions;
use crate::board::Position;
use std::num::NonZeroUsize;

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
    pub(super) position: Position,
    pub(super) is_unique: bool,
    pub(super) threads: usize,
    pub(super) instructions: Instructions,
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
