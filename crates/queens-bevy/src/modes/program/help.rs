//! How much help she has asked for about one run, and what has been found for it.

use crate::model::Job;
use crate::player::Player;
use queens_judge::explain::{Comparison, DiffLine, Explained, Help};
use queens_present::Listing;
use std::sync::Arc;

pub struct Helping {
    /// How far she has asked, and the step that was on show then.
    pub asked: Help,
    pub asked_at: u64,
    pub search: Option<Arc<Job>>,
    pub has_searched: bool,
    /// Her lines with the change's among them.
    pub diff: Option<(Vec<DiffLine>, Arc<Listing>)>,
    pub mended: Option<Arc<Explained>>,
    pub comparison: Option<Player<Comparison>>,
}

impl Default for Helping {
    fn default() -> Self {
        Self {
            asked: Help::Step,
            asked_at: 0,
            search: None,
            has_searched: false,
            diff: None,
            mended: None,
            comparison: None,
        }
    }
}

impl Drop for Helping {
    fn drop(&mut self) {
        self.search.iter().for_each(|job| job.stop());
    }
}
