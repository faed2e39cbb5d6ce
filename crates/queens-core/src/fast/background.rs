//! A count for a window, which must never wait for it.

use super::counting::Tally;
use super::search::FastSearch;
use super::shard::Shard;
use super::units::Units;
use crate::board::Position;
use crate::playback::worker::{Job, Worker};

/// The most open columns in one step. Without threads, several slices must fit into a frame.
const LARGEST_STEP: usize = if cfg!(target_family = "wasm") { 10 } else { 16 };
const STEPS_A_SLICE: usize = if cfg!(target_family = "wasm") { 32 } else { 1 };

/// The number of solutions, counted on another thread or, where there are none, a slice at each
/// [`poll`](Self::poll). Dropping it ends the count.
pub struct BackgroundCount {
    worker: Worker<Slices>,
    total: Option<u64>,
}

#[derive(Clone)]
struct Slices {
    search: FastSearch,
    work: Option<(Units, Tally)>,
    count: u64,
    is_done: bool,
}

impl Job for Slices {
    /// The total, in the last batch.
    type Batch = Option<u64>;
    const BACKLOG: usize = 256;

    fn next_batch(&mut self) -> Option<Option<u64>> {
        let begin =
            || (Units::new(&self.search, Shard::WHOLE, LARGEST_STEP), Tally::new(&self.search));
        let (units, tally) = self.work.get_or_insert_with(begin);
        if self.is_done {
            return None;
        }
        self.is_done = (0..STEPS_A_SLICE)
            .any(|_| units.next().map(|(unit, _)| self.count += tally.count(&unit)).is_none());
        Some(self.is_done.then_some(self.count))
    }
}

impl BackgroundCount {
    /// Returns at once.
    pub fn start(position: impl Into<Position>) -> Self {
        let slices =
            Slices { search: FastSearch::new(position), work: None, count: 0, is_done: false };
        Self { worker: Worker::start(slices), total: None }
    }

    /// The number, once it is known.
    pub fn poll(&mut self) -> Option<u64> {
        if self.total.is_none() {
            self.total = self.worker.ready()?.into_iter().flatten().next();
        }
        self.total
    }
}
