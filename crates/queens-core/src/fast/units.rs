//! Cuts a shard into units of work, each of which takes a second or two at most.
//!
//! A count that is resumed skips so many of them. So their order depends on nothing but what is
//! counted, and a change to it needs a new version of `count --resume`'s file; a test holds it.

use super::halves::{FEWEST_OPEN, MOST_OPEN};
use super::search::FastSearch;
use super::shard::{Shard, cut, shuffle};
use super::symmetric::Orbit;

/// A branch with no more is slowed by any cut. Looking at each of its solutions still takes under a second.
const BEST_UNCUT: usize = 15;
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
        let n = search.position.size().get();
        let most = match search.must_see_solutions() {
            true => BEST_UNCUT,
            false => n.saturating_sub(2).clamp(BEST_UNCUT, MOST_OPEN),
        };
        let (largest, mut pieces) = (largest.min(most), shard.pieces(search.whole()));
        // An even board's cross has four queens, and halves meet best with fewer.
        let is_even = n.is_multiple_of(2) && (BEST_UNCUT..=largest + 2).contains(&n);
        if shard == Shard::WHOLE && search.position.is_empty() && is_even {
            pieces.pop().inspect(|whole| whole.split_by_furthest(&mut pieces));
        }
        cut(&mut pieces, ENOUGH[0], BEST_UNCUT);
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
