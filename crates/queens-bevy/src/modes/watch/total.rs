//! How many solutions the search will find, counted behind its back so that the window can say
//! "solution 3 of 14,200".

use queens_core::{BackgroundCount, Content, Playback};

/// The most columns to fill. Each one more takes eight times as long, and this many already take
/// seconds on a core with no vector instructions, or in a browser between frames.
const LARGEST: usize = if cfg!(target_family = "wasm") { 16 } else { 18 };

#[derive(Default)]
pub struct Total {
    counting: Option<BackgroundCount>,
    pub known: Option<u64>,
}

impl Total {
    /// Returns whether the count is being waited for.
    pub fn count(&mut self, playback: &Playback) -> bool {
        let (cursor, explored, position) =
            (playback.cursor(), playback.frontier(), playback.cursor().position());
        if explored.is_done() {
            (self.known, self.counting) = (Some(explored.counters().solutions), None);
        }
        let open =
            || position.size().get().saturating_sub(position.squares_with(Content::Queen).count());
        // A board that is only being looked at costs nothing.
        if self.known.is_some() || cursor.step() == 0 || open() > LARGEST {
            return false;
        }
        self.known =
            self.counting.get_or_insert_with(|| BackgroundCount::start(position.clone())).poll();
        cursor.counters().solutions > 0
    }
}
