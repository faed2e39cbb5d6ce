//! The shards of version 1, which files of `count --resume` may still name: many small pieces, by lot.

use crate::fast::pieces::{cut, scatter};
use crate::fast::symmetric::Orbit;

/// Pieces differ several times over in their work, so a shard needs many to be even with the next.
const PIECES_A_SHARD: usize = 1_000;
/// The pieces are dealt into a few heaps, and one heap again, so that memory does not grow with K.
const MOST_HEAPS: u64 = 8;

/// What falls to shard `index` of `count`.
pub fn deal(mut pieces: Vec<Orbit>, mut index: u64, mut count: u64) -> Vec<Orbit> {
    while count > 1 {
        let heap_size = count.div_ceil(MOST_HEAPS);
        cut(&mut pieces, 2 * PIECES_A_SHARD * count.div_ceil(heap_size) as usize, 0);
        let (heap, mut dealt) = (index / heap_size, 0);
        pieces.retain(|_| {
            dealt += 1;
            let owner = (u128::from(scatter(dealt)) * u128::from(count)) >> 64;
            owner as u64 / heap_size == heap
        });
        count = heap_size.min(count - heap * heap_size);
        index %= heap_size;
    }
    pieces
}
