//! For each set of rows, the ways to fill a half's first columns with those rows.
//!
//! The ways for a set are those for the set less one row, with a queen on that row in the next
//! column. Each such list lies in one piece, and is tested against one word, so nothing is scattered.

use super::super::lanes::{Lanes, MOST_LANES};
use super::layout::Column;
use crate::board::set_bits;

/// In one level. Three levels of two words each stay under 1 GB together.
const MOST_WAYS: usize = 36_000_000;
/// A list is filled up to whole vectors with this, which every queen attacks.
const FILLER: u32 = u32::MAX;

#[derive(Clone, Default)]
pub struct Lists {
    /// For each set of rows, where its list begins and how many vectors it has.
    places: Vec<[u32; 2]>,
    /// The diagonals that each way has taken: the low word, and the high one if it is used.
    words: [Vec<u32>; 2],
    /// The length of the longest list.
    longest: usize,
}

/// Each set of `size` of the first `rows` rows, in rising order.
pub fn sets_of(size: usize, rows: usize) -> impl Iterator<Item = u32> {
    // Gosper's way to the next number with as many bits.
    let next = |set: &u32| {
        let carried = set + (set & set.wrapping_neg());
        Some(carried | (set ^ carried) >> (set.trailing_zeros() + 2))
    };
    std::iter::successors(Some((1 << size) - 1), next).take_while(move |set| set >> rows == 0)
}

impl Lists {
    /// With no column filled: one way, which has taken nothing.
    pub fn begin(&mut self, rows: usize) {
        self.places.resize(1 << rows, [0; 2]);
        (self.places[0], self.longest) = ([0, 1], 1);
        for words in &mut self.words {
            make_room(words, 1);
            words[0] = 0;
            words[1..MOST_LANES].fill(FILLER);
        }
    }

    /// With one more column filled than `from` has. `None` if there are too many ways.
    #[inline(always)]
    pub fn fill<L: Lanes, const WORDS: usize>(
        &mut self,
        lanes: L,
        from: &Self,
        column: &Column,
        sets: impl Iterator<Item = u32>,
    ) -> Option<()> {
        self.places.resize(from.places.len(), [0; 2]);
        self.longest = 0;
        let words = self.words.first_chunk_mut::<WORDS>()?;
        // A vector is quickest to load from within one line of the cache.
        let mut start = words[0].as_ptr().align_offset(64) % L::COUNT;
        for set in sets {
            let end = extend::<L, WORDS, WORDS>(lanes, from, column, set, words, start);
            for words in words.iter_mut() {
                lanes.store(&mut words[end..], lanes.splat(FILLER));
            }
            let vectors = (end - start).div_ceil(L::COUNT);
            self.places[set as usize] = [start as u32, vectors as u32];
            self.longest = self.longest.max(end - start);
            start = Some(start + vectors * L::COUNT).filter(|end| *end <= MOST_WAYS)?;
        }
        Some(())
    }
}

/// For that many words, and a vector past them.
#[inline(always)]
pub fn make_room(words: &mut Vec<u32>, wanted: usize) {
    #[cold]
    fn grow(words: &mut Vec<u32>, wanted: usize) {
        // Doubling could pass the limit on memory.
        let len = wanted + wanted / 8 + 4 * MOST_LANES;
        words.reserve_exact(len - words.len());
        words.resize(len, 0);
    }
    if words.len() < wanted + MOST_LANES {
        grow(words, wanted);
    }
}

/// Writes the first `OUT` words of the ways for `set`, from `start` on, and returns where they end.
#[inline(always)]
pub fn extend<L: Lanes, const IN: usize, const OUT: usize>(
    lanes: L,
    from: &Lists,
    column: &Column,
    set: u32,
    to: &mut [Vec<u32>; OUT],
    start: usize,
) -> usize {
    let rows = set & column.allowed;
    for words in to.iter_mut() {
        make_room(words, start + rows.count_ones() as usize * from.longest);
    }
    // In 32 bits, so that the compiler need not check a sum for overflow.
    let mut end = start as u32;
    let mut targets = to.each_mut().map(Vec::as_mut_slice);
    let (places, words) = (&from.places[..], from.words.each_ref().map(Vec::as_slice));
    let kept = spread::<L, IN>(lanes, column.kept);
    for row in set_bits(rows) {
        let [first, vectors] = places[(set ^ 1 << row) as usize].map(|it| it as usize);
        let (attacks, takes) = (
            spread::<L, IN>(lanes, column.attacks[row]),
            spread::<L, IN>(lanes, column.takes[row]),
        );
        let [low, high] = [0, IN - 1]
            .map(|word| words[word][first..first + vectors * L::COUNT].chunks_exact(L::COUNT));
        for (low, high) in low.zip(high) {
            let (mut ways, mut clashes) = ([lanes.load(low); IN], lanes.splat(0));
            ways[1..].fill(lanes.load(high));
            for (way, attacks) in ways.into_iter().zip(attacks) {
                clashes = lanes.or(clashes, lanes.and(way, attacks));
            }
            let safe = lanes.zero(clashes);
            for (word, target) in targets.iter_mut().enumerate() {
                let way = lanes.or(lanes.and(ways[word], kept[word]), takes[word]);
                lanes.pack(&mut target[end as usize..end as usize + L::COUNT], way, safe);
            }
            end += lanes.count(safe) as u32;
        }
    }
    end as usize
}

/// Each word of `bits`, in every lane.
#[inline(always)]
fn spread<L: Lanes, const WORDS: usize>(lanes: L, bits: u64) -> [L::Vector; WORDS] {
    let mut words = [lanes.splat(bits as u32); WORDS];
    words[1..].fill(lanes.splat((bits >> 32) as u32));
    words
}
