//! Cuts a shard into units of work, each of which takes a second or two at most.
//!
//! A count that is resumed skips so many of them. So their order depends on nothing but what is
//! counted, and a change to it needs a new version of `count --resume`'s file; a test holds it.

use super::halves::FEWEST_OPEN;
use super::pieces::{BEST_UNCUT, cut, most_open, shuffle};
use super::search::FastSearch;
use super::shard::Shard;
use super::symmetric::Orbit;

/// So that threads have something to share: of large pieces, and of small ones.
const ENOUGH: [usize; 2] = [24, 1_000];
/// A piece with so few open columns is not worth cutting for the threads' sake.
const SMALL: usize = 10;

/// Each comes with its share of the work.
#[derive(Clone)]
pub struct Units {
    pending: Vec<(Orbit, f64)>,
    /// The most open columns of a unit.
    largest: usize,
    is_unique: bool,
    /// The shares of pieces that have turned out to have no parts.
    unclaimed: f64,
}

impl Units {
    pub fn new(search: &FastSearch, shard: Shard, largest: usize) -> Self {
        let largest = largest.min(most_open(search));
        let mut pieces = shard.pieces(search, largest);
        // Idle threads wait for one unit at most, which costs less than cutting every shard smaller.
        if !shard.is_cut_to_size() {
            cut(&mut pieces, ENOUGH[0], BEST_UNCUT);
        }
        if pieces.iter().all(|it| it.branch.open_count() < FEWEST_OPEN) {
            cut(&mut pieces, ENOUGH[1], SMALL);
        }
        shuffle(&mut pieces);
        let share = 1.0 / pieces.len() as f64;
        let pending = pieces.into_iter().map(|piece| (piece, share)).collect();
        Self { pending, largest, is_unique: search.is_unique, unclaimed: 0.0 }
    }
}

impl Iterator for Units {
    type Item = (Orbit, f64);

    fn next(&mut self) -> Option<(Orbit, f64)> {
        loop {
            let (orbit, share) = self.pending.pop()?;
            let open = orbit.branch.open_count();
            // Without symmetry, each solution of a branch is the only one of its class that is searched.
            if open <= self.largest && !(self.is_unique && open > 0 && orbit.symmetry_count() > 1) {
                return Some((orbit, share + std::mem::take(&mut self.unclaimed)));
            }
            let mut parts = Vec::new();
            orbit.split(&mut parts);
            let count = parts.len();
            self.unclaimed += if count == 0 { share } else { 0.0 };
            self.pending.extend(parts.into_iter().map(|part| (part, share / count as f64)));
        }
    }
}
