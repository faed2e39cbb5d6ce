//! How many solutions the search will find, counted behind its back so that the window can say
//! "solution 3 of 14,200".

#[cfg(target_family = "wasm")]
use super::page_count::PageCount as Count;
#[cfg(not(target_family = "wasm"))]
use queens_core::BackgroundCount as Count;
use queens_core::Playback;

/// The most columns to fill. Each one more takes eight times as long, and this many already take
/// seconds on a core with narrow vectors, or in a browser.
const LARGEST: usize = 18;

#[derive(Default)]
pub struct Total {
    counting: Option<Count>,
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
        // A board that is only being looked at costs nothing.
        if self.known.is_some() || cursor.step() == 0 || position.queens_to_place() > LARGEST {
            return false;
        }
        let counting = self.counting.get_or_insert_with(|| Count::start(position.clone()));
        self.known = counting.poll();
        #[cfg(target_family = "wasm")]
        if counting.has_given_up() {
            return false;
        }
        cursor.counters().solutions > 0
    }
}
