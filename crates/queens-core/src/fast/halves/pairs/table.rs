//! Counts clashes by looking each word of one list up in a table that is made from the other.

use crate::fast::lanes::Lanes;

/// A word is looked up so many bits at a time. Its last piece has all the rest, which is up to 7.
const PIECE: usize = 5;
const ENTRIES: usize = (5 << PIECE) + (1 << 7);
/// Words that are looked up together, so that their bits are counted together.
pub const GROUP: usize = 8;

pub struct Table<L: Lanes> {
    lanes: L,
    bits: usize,
    /// For each value of each piece of a word: a bit for each word of a block that clashes with it.
    entries: Vec<L::Vector>,
    last_block: Vec<u32>,
}

impl<L: Lanes> Table<L> {
    /// The words that one vector has a bit for.
    pub const BLOCK: usize = 32 * L::COUNT;

    /// For words of that many bits.
    #[inline(always)]
    pub fn new(lanes: L, bits: usize) -> Self {
        Self { lanes, bits, entries: vec![lanes.splat(0); ENTRIES], last_block: Vec::new() }
    }

    /// Roughly in cycles.
    pub fn cost(ones: usize, others: usize) -> usize {
        ones.div_ceil(Self::BLOCK) * (600 + 6 * others)
    }

    /// `other` is in whole groups.
    #[inline(always)]
    pub fn clashes(&mut self, one: &[u32], other: &[u32]) -> u64 {
        if self.bits <= 26 {
            self.in_pieces::<5>(one, other)
        } else {
            self.in_pieces::<6>(one, other)
        }
    }

    #[inline(always)]
    fn in_pieces<const PIECES: usize>(&mut self, one: &[u32], other: &[u32]) -> u64 {
        let (lanes, zero, mut total) = (self.lanes, self.lanes.splat(0), 0);
        let table = &mut self.entries[..ENTRIES];
        for mut block in one.chunks(Self::BLOCK) {
            if block.len() < Self::BLOCK {
                self.last_block.clear();
                self.last_block.extend_from_slice(block);
                self.last_block.resize(Self::BLOCK, 0);
                block = &self.last_block;
            }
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
                eights = lanes.add(eights, lanes.bits_set(clashes[0]));
            }
            for digit in digits.into_iter().rev() {
                eights = lanes.add(lanes.add(eights, eights), lanes.bits_set(digit));
            }
            total += lanes.sum(eights);
        }
        total
    }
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
