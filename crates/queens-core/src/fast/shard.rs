//! Cuts a count into pieces, and deals them out to shards.
//!
//! What a shard gets depends on nothing but the position and the two numbers, and people add up
//! shards that were counted far apart. So this file and `symmetric` may be made faster, but must
//! go on giving each shard the same pieces; a test holds them to it.

use super::symmetric::Orbit;
use std::{error::Error, fmt, str::FromStr};

/// Pieces differ several times over in their work, so a shard needs many to be even with the next.
const PIECES_A_SHARD: usize = 1_000;
/// The pieces are dealt into a few heaps, and one heap again, so that memory does not grow with K.
const MOST_HEAPS: u64 = 8;

/// One of some parts of a count, whose results add up to the whole. It is written `I/K`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    /// Counted from 0.
    index: u64,
    count: u64,
}

impl Shard {
    /// All of the count.
    pub const WHOLE: Self = Self { index: 0, count: 1 };

    /// Part `number`, counted from 1, of `count`.
    pub fn new(number: u32, count: u32) -> Result<Self, ShardError> {
        let index = number.checked_sub(1).filter(|index| *index < count).ok_or(ShardError)?;
        Ok(Self { index: index.into(), count: count.into() })
    }

    /// This shard's part of `whole`.
    pub(super) fn pieces(mut self, whole: Option<Orbit>) -> Vec<Orbit> {
        let mut pieces = Vec::from_iter(whole);
        while self.count > 1 {
            let heap_size = self.count.div_ceil(MOST_HEAPS);
            cut(&mut pieces, 2 * PIECES_A_SHARD * self.count.div_ceil(heap_size) as usize, 0);
            let (heap, mut dealt) = (self.index / heap_size, 0);
            pieces.retain(|_| {
                dealt += 1;
                let owner = (u128::from(scatter(dealt)) * u128::from(self.count)) >> 64;
                owner as u64 / heap_size == heap
            });
            self.count = heap_size.min(self.count - heap * heap_size);
            self.index %= heap_size;
        }
        pieces
    }

    /// Its number, counted from 1, and how many there are.
    pub fn numbers(self) -> [u32; 2] {
        [self.index as u32 + 1, self.count as u32]
    }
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
fn scatter(number: u64) -> u64 {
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

impl FromStr for Shard {
    type Err = ShardError;

    fn from_str(text: &str) -> Result<Self, ShardError> {
        let (number, count) = text.split_once('/').ok_or(ShardError)?;
        let [number, count] = [number, count].map(|it| it.trim().parse().map_err(|_| ShardError));
        Self::new(number?, count?)
    }
}

/// A shard that is not `I/K`, with I from 1 to K.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ShardError;

impl fmt::Display for ShardError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a shard is I/K, such as 3/16, with I from 1 to K and K up to {}", u32::MAX)
    }
}

impl Error for ShardError {}
