//! A count for a window, which must never wait for it.

use super::counting::Tally;
use super::search::FastSearch;
use crate::board::Position;
use crate::playback::worker::{Job, Worker};

/// The most open columns in one step. Without threads, several slices must fit into a frame.
const LARGEST_STEP: usize = if cfg!(target_family = "wasm") { 10 } else { 13 };
const STEPS_A_SLICE: usize = 32;

/// The number of solutions, counted on another thread or, where there are none, a slice at each
/// [`poll`](Self::poll). Dropping it ends the count.
pub struct BackgroundCount {
    worker: Worker<Slices>,
    total: Option<u64>,
}

#[derive(Clone)]
struct Slices {
    search: FastSearch,
    tally: Option<Tally>,
    is_done: bool,
}

impl Job for Slices {
    /// The total, in the last batch.
    type Batch = Option<u64>;
    const BACKLOG: usize = 256;

    fn next_batch(&mut self) -> Option<Option<u64>> {
        let tally = self.tally.get_or_insert_with(|| {
            let mut tally = Tally::new(&self.search, LARGEST_STEP);
            tally.pending.extend(self.search.whole().map(|whole| (whole, 1.0)));
            tally
        });
        if self.is_done {
            return None;
        }
        self.is_done = (0..STEPS_A_SLICE).any(|_| tally.step().is_none());
        Some(self.is_done.then_some(tally.count))
    }
}

impl BackgroundCount {
    /// Returns at once.
    pub fn start(position: impl Into<Position>) -> Self {
        let slices = Slices { search: FastSearch::new(position), tally: None, is_done: false };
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
