//! Counts clashes by testing each word of one list against the vectors of the other.

use crate::fast::lanes::{Abreast, Lanes};

/// Roughly in cycles.
pub fn cost<L: Lanes>(ones: usize, others: usize) -> usize {
    ones.div_ceil(L::COUNT) * others
}

/// `one` is in whole vectors.
#[inline(always)]
pub fn clashes<L: Lanes>(lanes: L, one: &[u32], other: &[u32]) -> u64 {
    let mut clashes = lanes.splat(0);
    for words in one.chunks(4 * L::COUNT) {
        let more = match words.len() / L::COUNT {
            1 => clashes_of::<L, 1>(lanes, words, other),
            2 => clashes_of::<L, 2>(lanes, words, other),
            3 => clashes_of::<L, 3>(lanes, words, other),
            _ => clashes_of::<L, 4>(lanes, words, other),
        };
        clashes = lanes.add(clashes, more);
    }
    lanes.sum(clashes)
}

/// For each lane, how often its words in `one` clash with a word of `other`.
#[inline(always)]
fn clashes_of<L: Lanes, const VECTORS: usize>(lanes: L, one: &[u32], other: &[u32]) -> L::Vector {
    let wide = Abreast::<L, VECTORS>(lanes);
    let (words, unit, mut clashes) = (wide.load(one), wide.splat(1), wide.splat(0));
    for word in other {
        clashes = wide.add(clashes, wide.least(wide.and(words, wide.splat(*word)), unit));
    }
    let mut all = lanes.splat(0);
    for some in clashes {
        all = lanes.add(all, some);
    }
    all
}
