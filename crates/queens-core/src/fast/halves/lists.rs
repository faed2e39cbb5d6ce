//! For each set of rows, the ways to fill a half's first columns with those rows.
//!
//! The ways for a set are those for the set less one row, with a queen on that row in the next
//! column. Each such list lies in one piece, and is tested against one word, so nothing is scattered.

use super::super::lanes::{Lanes, MOST_LANES};
use super::layout::Column;
use super::room::{make_room, reserve};
use crate::board::set_bits;

/// A list is filled up to whole vectors with this, which every queen attacks.
const FILLER: u32 = u32::MAX;
/// The next sets need the lists that follow those of this one, so they are fetched this far ahead.
const AHEAD: usize = 512;

#[derive(Clone)]
pub struct Lists {
    /// For each set of rows, where its list begins and how many vectors it has.
    places: Vec<[u32; 2]>,
    /// The diagonals that each way has taken: the low word, and the high one if it is used.
    words: [Vec<u32>; 2],
    /// The length of the longest list.
    longest: usize,
    most_ways: usize,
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
    pub fn new(most_ways: usize) -> Self {
        Self { places: Vec::new(), words: Default::default(), longest: 0, most_ways }
    }

    /// With no column filled: one way, which has taken nothing.
    pub fn begin(&mut self, rows: usize) {
        self.places.resize(1 << rows, [0; 2]);
        (self.places[0], self.longest) = ([0, 1], 1);
        for words in &mut self.words {
            reserve(words, self.most_ways);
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
        words.iter_mut().for_each(|words| reserve(words, self.most_ways));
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
            start = Some(start + vectors * L::COUNT).filter(|end| *end <= self.most_ways)?;
        }
        Some(())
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
    for row in set_bits(rows) {
        let [first, vectors] = places[(set ^ 1 << row) as usize].map(|it| it as usize);
        let [low, high] = [0, IN - 1].map(|word| &words[word][first..first + vectors * L::COUNT]);
        let bits = [column.attacks[row], column.takes[row], column.kept];
        // Most of the time goes in waiting for memory, so a word that is not needed is not read.
        end = if OUT < IN && bits[0] >> 32 == 0 {
            sift::<L, 1, OUT>(lanes, [low, low], bits, &mut targets, end)
        } else {
            sift::<L, IN, OUT>(lanes, [low, high], bits, &mut targets, end)
        };
    }
    end as usize
}

/// Adds the ways that a queen does not attack to `targets`, with what she takes.
#[inline(always)]
fn sift<L: Lanes, const IN: usize, const OUT: usize>(
    lanes: L,
    [low, high]: [&[u32]; 2],
    [attacks, takes, kept]: [u64; 3],
    targets: &mut [&mut [u32]; OUT],
    mut end: u32,
) -> u32 {
    let attacks = spread::<L, IN>(lanes, attacks);
    let (takes, kept) = (spread::<L, OUT>(lanes, takes), spread::<L, OUT>(lanes, kept));
    for (low, high) in low.chunks_exact(L::COUNT).zip(high.chunks_exact(L::COUNT)) {
        let (ways, mut clashes) = ([lanes.load(low), lanes.load(high)], lanes.splat(0));
        for word in 0..IN {
            lanes.prefetch([low, high][word], AHEAD);
            clashes = lanes.or(clashes, lanes.and(ways[word], attacks[word]));
        }
        let safe = lanes.zero(clashes);
        for (word, target) in targets.iter_mut().enumerate() {
            let way = lanes.or(lanes.and(ways[word], kept[word]), takes[word]);
            lanes.pack(&mut target[end as usize..end as usize + L::COUNT], way, safe);
        }
        end += lanes.count(safe) as u32;
    }
    end
}

/// Each word of `bits`, in every lane.
#[inline(always)]
fn spread<L: Lanes, const WORDS: usize>(lanes: L, bits: u64) -> [L::Vector; WORDS] {
    let mut words = [lanes.splat(bits as u32); WORDS];
    words[1..].fill(lanes.splat((bits >> 32) as u32));
    words
}
