//! Counts the pairs, of a word from each of two lists, that have no bit in common.
//!
//! It is the others that are counted, so that a list can be filled up with zeros.

use super::super::lanes::{Abreast, Lanes, MOST_LANES};
use super::lists::make_room;

/// A word is looked up so many bits at a time. Its last piece has all the rest, which is up to 7.
const PIECE: usize = 5;
const ENTRIES: usize = (5 << PIECE) + (1 << 7);
/// Words that are looked up together, so that their bits are counted together.
const GROUP: usize = 8;

pub struct Pairs<L: Lanes> {
    lanes: L,
    bits: usize,
    /// For each value of each piece of a word: a bit for each word of a block that clashes with it.
    table: Vec<L::Vector>,
}

impl<L: Lanes> Pairs<L> {
    /// The words that one vector has a bit for.
    const BLOCK: usize = 32 * L::COUNT;

    /// For words of that many bits.
    #[inline(always)]
    pub fn new(lanes: L, bits: usize) -> Self {
        Self { lanes, bits, table: vec![lanes.splat(0); ENTRIES] }
    }

    /// Each list comes with its length, and may be written past that.
    #[inline(always)]
    pub fn count(&mut self, mut lists: [(&mut Vec<u32>, usize); 2]) -> u64 {
        let [a, b] = [lists[0].1, lists[1].1];
        // Roughly in cycles. The first list goes into vectors, and the other is taken word by word.
        let directly = |ones: usize, others: usize| ones.div_ceil(L::COUNT) * others;
        let by_table = |ones: usize, others: usize| ones.div_ceil(Self::BLOCK) * (600 + 6 * others);
        let costs = [[directly(a, b), directly(b, a)], [by_table(a, b), by_table(b, a)]];
        let is_direct = costs[0][0].min(costs[0][1]) <= costs[1][0].min(costs[1][1]);
        let [as_given, swapped] = costs[usize::from(!is_direct)];
        if swapped < as_given {
            lists.swap(0, 1);
        }
        let [(one, ones), (other, others)] = lists;
        let clashes = if is_direct {
            self.directly(padded(self.lanes, one, ones, L::COUNT), &other[..others])
        } else if self.bits <= 26 {
            self.by_table::<5>(
                padded(self.lanes, one, ones, Self::BLOCK),
                padded(self.lanes, other, others, GROUP),
            )
        } else {
            self.by_table::<6>(
                padded(self.lanes, one, ones, Self::BLOCK),
                padded(self.lanes, other, others, GROUP),
            )
        };
        ones as u64 * others as u64 - clashes
    }

    #[inline(always)]
    fn directly(&self, one: &[u32], other: &[u32]) -> u64 {
        let lanes = self.lanes;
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
        sum(lanes, clashes)
    }

    #[inline(always)]
    fn by_table<const PIECES: usize>(&mut self, one: &[u32], other: &[u32]) -> u64 {
        let (lanes, zero, mut total) = (self.lanes, self.lanes.splat(0), 0);
        let table = &mut self.table[..ENTRIES];
        for block in one.chunks_exact(Self::BLOCK) {
            let planes = transposed(lanes, block);
            for (piece, entries) in table.chunks_exact_mut(1 << PIECE).take(PIECES - 1).enumerate()
            {
                fill::<L, PIECE>(lanes, entries, &planes[PIECE * piece..]);
            }
            let (entries, planes) =
                (&mut table[(PIECES - 1) << PIECE..], &planes[PIECE * (PIECES - 1)..]);
            match self.bits.saturating_sub(PIECE * (PIECES - 1)) {
                ..=3 => fill::<L, 3>(lanes, entries, planes),
                4 | 5 => fill::<L, 5>(lanes, entries, planes),
                6 => fill::<L, 6>(lanes, entries, planes),
                _ => fill::<L, 7>(lanes, entries, planes),
            }
            // The count of each bit, in binary. Only what is carried past these has to be added up.
            let (mut digits, mut eights) = ([zero; 3], zero);
            for words in other.chunks_exact(GROUP) {
                let mut clashes = [zero; GROUP];
                for (clashes, word) in clashes.iter_mut().zip(words) {
                    // Or else the compiler cuts eight words up in a vector, and is slow to get the pieces out.
                    let word = &std::hint::black_box(*word);
                    let rest = *word as usize >> (PIECE * (PIECES - 1));
                    *clashes = table[((PIECES - 1) << PIECE) + rest % (1 << 7)];
                    for piece in 0..PIECES - 1 {
                        let value = (*word as usize >> (PIECE * piece)) % (1 << PIECE);
                        *clashes = lanes.or(*clashes, table[(piece << PIECE) + value]);
                    }
                }
                for (place, digit) in digits.iter_mut().enumerate() {
                    for pair in 0..GROUP >> (place + 1) {
                        let [a, b] = [clashes[2 * pair], clashes[2 * pair + 1]];
                        let either = lanes.xor(a, b);
                        clashes[pair] = lanes.or(lanes.and(a, b), lanes.and(either, *digit));
                        *digit = lanes.xor(either, *digit);
                    }
                }
                eights = lanes.add(eights, bits_set(lanes, clashes[0]));
            }
            for digit in digits.into_iter().rev() {
                eights = lanes.add(lanes.add(eights, eights), bits_set(lanes, digit));
            }
            total += sum(lanes, eights);
        }
        total
    }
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

/// Each entry is the union of the planes that its index has a bit for.
#[inline(always)]
fn fill<L: Lanes, const BITS: usize>(lanes: L, entries: &mut [L::Vector], planes: &[L::Vector]) {
    let (zero, [a, b, c]) = (lanes.splat(0), [planes[0], planes[1], planes[2]]);
    let low = [
        zero,
        a,
        b,
        lanes.or(a, b),
        c,
        lanes.or(a, c),
        lanes.or(b, c),
        lanes.or(lanes.or(a, b), c),
    ];
    for (high, eight) in entries[..1 << BITS].chunks_exact_mut(8).enumerate() {
        let mut union = zero;
        for (bit, plane) in planes[3..BITS].iter().enumerate() {
            union = if high >> bit & 1 == 1 { lanes.or(union, *plane) } else { union };
        }
        for (entry, low) in eight.iter_mut().zip(&low) {
            *entry = lanes.or(union, *low);
        }
    }
}

/// The first `len` words, and zeros up to a `multiple`.
#[inline(always)]
fn padded<L: Lanes>(lanes: L, words: &mut Vec<u32>, len: usize, multiple: usize) -> &[u32] {
    let end = len.next_multiple_of(multiple);
    make_room(words, end);
    match multiple <= L::COUNT {
        true => lanes.store(&mut words[len..], lanes.splat(0)),
        false => words[len..end].fill(0),
    }
    &words[..end]
}

/// For each of the 32 bits, a vector that has that bit of every word of the block, in some order.
#[inline(always)]
fn transposed<L: Lanes>(lanes: L, block: &[u32]) -> [L::Vector; 32] {
    let (mut rows, block) = ([lanes.splat(0); 32], &block[..32 * L::COUNT]);
    // Each lane is a square of 32 by 32 bits, whose quarters are swapped, and theirs, and so on.
    macro_rules! swap {
        ($($side:literal $low:literal),+) => {$(
            for upper in (0..16).map(|it| it + it / $side * $side) {
                let (a, b) = match $side {
                    16 => (lanes.load(&block[upper * L::COUNT..]), lanes.load(&block[(upper + 16) * L::COUNT..])),
                    _ => (rows[upper], rows[upper + $side]),
                };
                let low = lanes.splat($low);
                rows[upper] = lanes.or(lanes.and(a, low), lanes.without(lanes.shl(b, $side), low));
                rows[upper + $side] = lanes.or(lanes.and(lanes.shr(a, $side), low), lanes.without(b, low));
            }
        )+};
    }
    swap!(16 0x0000_ffff, 8 0x00ff_00ff, 4 0x0f0f_0f0f, 2 0x3333_3333, 1 0x5555_5555);
    rows
}

#[inline(always)]
fn bits_set<L: Lanes>(lanes: L, vector: L::Vector) -> L::Vector {
    let twos = lanes.sub(vector, lanes.and(lanes.shr(vector, 1), lanes.splat(0x5555_5555)));
    let low = lanes.splat(0x3333_3333);
    let fours = lanes.add(lanes.and(twos, low), lanes.and(lanes.shr(twos, 2), low));
    let bytes = lanes.and(lanes.add(fours, lanes.shr(fours, 4)), lanes.splat(0x0f0f_0f0f));
    let halves = lanes.add(bytes, lanes.shr(bytes, 8));
    lanes.and(lanes.add(halves, lanes.shr(halves, 16)), lanes.splat(63))
}

#[inline(always)]
fn sum<L: Lanes>(lanes: L, vector: L::Vector) -> u64 {
    let mut words = [0; MOST_LANES];
    lanes.store(&mut words, vector);
    words[..L::COUNT].iter().map(|it| u64::from(*it)).sum()
}
