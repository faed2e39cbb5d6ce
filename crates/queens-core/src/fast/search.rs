//! What to search, and with how many threads and which instructions.

use super::halves;
use super::lanes::Instructions;
use super::symmetric::Orbit;
use crate::board::Position;
use std::num::NonZeroUsize;

/// Placements that are spent on seeing whether a position is hopeless: a few hundredths of a second.
const FOR_A_POSITION: u64 = 100_000;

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
    pub(super) memory: usize,
}

impl FastSearch {
    /// The bytes that a thread of a large count takes at most, unless it is given fewer.
    pub const MOST_MEMORY: usize = halves::MOST_MEMORY;
    /// With fewer bytes than this for each, it is better to have fewer threads.
    pub const LEAST_MEMORY: usize = halves::LEAST_MEMORY;

    /// For every solution, on one thread, with the best instructions that this processor has.
    pub fn new(position: impl Into<Position>) -> Self {
        let instructions = Instructions::available()[0];
        Self {
            position: position.into(),
            is_unique: false,
            threads: 1,
            instructions,
            memory: Self::MOST_MEMORY,
        }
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

    /// With that many bytes for each thread's tables. Fewer make a large count slower, but change no
    /// result, shard or checkpoint.
    pub fn memory(self, bytes: usize) -> Self {
        Self { memory: bytes, ..self }
    }

    pub(super) fn whole(&self) -> Option<Orbit> {
        let whole =
            Orbit::of(&self.position).filter(|it| !it.branch.is_hopeless(FOR_A_POSITION))?;
        Some(if self.must_see_solutions() { whole.alone() } else { whole })
    }

    /// On a board with a position, some turns and flips of a solution solve it and others do not,
    /// so the classes can be told only solution by solution.
    pub(super) fn must_see_solutions(&self) -> bool {
        self.is_unique && !self.position.is_empty()
    }
}
