//! Cuts a count into pieces, for shards and for threads.
//!
//! Shards and checkpoints are stored, so this file and `symmetric` may be made faster, but must go on
//! giving the same pieces in the same order; tests hold them to it.

use super::halves::MOST_OPEN;
use super::search::FastSearch;
use super::symmetric::Orbit;

/// A branch with no more is slowed by any cut. Looking at each of its solutions still takes under a second.
pub const BEST_UNCUT: usize = 15;

/// The most open columns of a branch that is counted at one go.
pub fn most_open(search: &FastSearch) -> usize {
    match search.must_see_solutions() {
        true => BEST_UNCUT,
        false => search.position.size().get().saturating_sub(2).clamp(BEST_UNCUT, MOST_OPEN),
    }
}

/// The whole count, cut in the way that is best where a branch may have `most_open` columns.
pub fn largest(search: &FastSearch, most_open: usize) -> Vec<Orbit> {
    let (n, mut pieces) = (search.position.size().get(), Vec::from_iter(search.whole()));
    // An even board's cross has four queens, and halves meet best with fewer.
    if search.position.is_empty()
        && n.is_multiple_of(2)
        && (BEST_UNCUT..=most_open + 2).contains(&n)
    {
        pieces.pop().inspect(|whole| whole.split_by_furthest(&mut pieces));
    }
    pieces
}

/// Into an order that has nothing to do with the pieces' sizes.
pub fn shuffle(pieces: &mut [Orbit]) {
    let mut place = 0;
    pieces.sort_by_cached_key(|_| {
        place += 1;
        scatter(place)
    });
}

/// Multiples of the golden ratio, which spread any run of numbers evenly over all 64 bits.
pub fn scatter(number: u64) -> u64 {
    number.wrapping_mul(0x9E37_79B9_7F4A_7C15)
}

/// Splits all of the largest pieces, again and again, until there are enough or they are `small`.
pub fn cut(pieces: &mut Vec<Orbit>, enough: usize, small: usize) {
    // One split by the eight symmetries always pays.
    while let Some(largest) = pieces.iter().map(|piece| piece.branch.open_count()).max()
        && pieces.len() < enough
        && (largest > small || (largest > 0 && pieces[0].symmetry_count() == 8))
    {
        for piece in std::mem::take(pieces) {
            if piece.branch.open_count() == largest {
                piece.split(pieces)
            } else {
                pieces.push(piece)
            }
        }
    }
}
