//! Counts clashes with tables that fit in registers, so that even short lists repay making them.
//!
//! A word is cut into pieces of six bits. For a group of eight words and one piece, a table has a byte
//! for each of the 64 values, with a bit for each word that the value does not clash with. One
//! permutation of bytes then looks up 64 other words. The last piece has three bits, and is looked up
//! by multiplying with a matrix of bits, which another part of the processor does meanwhile.

use crate::fast::lanes::{Lanes, Vbmi};
use std::arch::x86_64::*;

/// The lists come in multiples of these: two groups, and a word for each byte of a vector.
pub const ONES: usize = 16;
pub const OTHERS: usize = 64;

/// The 64 bytes of a vector, each from its index.
macro_rules! bytes {
    ($at:ident => $byte:expr) => {
        &const {
            let (mut words, mut $at) = ([0u32; 16], 0);
            while $at < 64 {
                words[$at / 4] |= ($byte as u32) << (8 * ($at % 4));
                $at += 1;
            }
            words
        }
    };
}

/// For three bits, a bit for each value of three bits that has none of them.
const APART: [u8; 8] = [0xff, 0x55, 0x33, 0x11, 0x0f, 0x05, 0x03, 0x01];

/// Roughly in cycles.
pub fn cost(ones: usize, others: usize) -> usize {
    let vectors = others.div_ceil(OTHERS);
    50 + 20 * vectors + ones.div_ceil(ONES) * (22 + 11 * vectors)
}

pub struct Permuted {
    proof: Vbmi,
    bits: usize,
    /// For each group, the tables of its pieces' low three bits and of their high three.
    groups: Vec<Group>,
    /// For each 64 of the other words, their pieces.
    pieces: Vec<[__m512i; 6]>,
}

#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Group {
    low: [u32; 16],
    high: [u32; 16],
}

impl Permuted {
    /// For words of that many bits.
    pub fn new(proof: Vbmi, bits: usize) -> Self {
        Self { proof, bits, groups: Vec::new(), pieces: Vec::new() }
    }

    pub fn clashes(&mut self, one: &[u32], other: &[u32]) -> u64 {
        // SAFETY: `proof` shows that the processor has the features that these are compiled for.
        let apart = unsafe {
            if self.bits <= 27 { self.apart::<4>(one, other) } else { self.apart::<5>(one, other) }
        };
        one.len() as u64 * other.len() as u64 - apart
    }

    /// The pairs that do not clash. `WHOLE` pieces come before the last.
    #[target_feature(enable = "avx512f,avx512bw,avx512vbmi,avx512vpopcntdq,gfni")]
    fn apart<const WHOLE: usize>(&mut self, one: &[u32], other: &[u32]) -> u64 {
        self.read_groups::<WHOLE>(one);
        self.read_pieces::<WHOLE>(other);
        let (lanes, zero) = (self.proof.lanes(), _mm512_setzero_si512());
        let eighths = std::hint::black_box(lanes.load(bytes!(at => at / 8)));
        let everywhere = |words: &[u32; 16], piece: usize| {
            _mm512_set1_epi64(i64::from(words[2 * piece]) | i64::from(words[2 * piece + 1]) << 32)
        };
        // Each bit's count is in binary. Only what is carried from the units has to be added up.
        let (mut units, mut twos) = (zero, zero);
        for groups in self.groups[..one.len() / 8].chunks_exact(2) {
            let mut tables = [[zero; 6]; 2];
            for (tables, Group { low, high }) in tables.iter_mut().zip(groups) {
                for (piece, table) in tables[..WHOLE].iter_mut().enumerate() {
                    let high = _mm512_shuffle_epi8(everywhere(high, piece), eighths);
                    *table = _mm512_and_si512(everywhere(low, piece), high);
                }
                tables[WHOLE] = everywhere(low, WHOLE);
            }
            for pieces in &self.pieces[..other.len() / OTHERS] {
                let mut apart = [zero; 2];
                for (apart, tables) in apart.iter_mut().zip(&tables) {
                    *apart = _mm512_gf2p8affine_epi64_epi8::<0>(pieces[WHOLE], tables[WHOLE]);
                    for (piece, table) in pieces.iter().zip(&tables[..WHOLE]) {
                        *apart = _mm512_and_si512(*apart, _mm512_permutexvar_epi8(*piece, *table));
                    }
                }
                // The majority of three, and their parity.
                let carried = _mm512_ternarylogic_epi64::<0xe8>(units, apart[0], apart[1]);
                units = _mm512_ternarylogic_epi64::<0x96>(units, apart[0], apart[1]);
                twos = _mm512_add_epi64(twos, _mm512_popcnt_epi64(carried));
            }
        }
        let all = _mm512_add_epi64(_mm512_add_epi64(twos, twos), _mm512_popcnt_epi64(units));
        _mm512_reduce_add_epi64(all) as u64
    }

    #[inline]
    #[target_feature(enable = "avx512f,avx512bw,avx512vbmi,gfni")]
    fn read_groups<const WHOLE: usize>(&mut self, words: &[u32]) {
        let lanes = self.proof.lanes();
        if self.groups.len() < words.len() / 8 {
            self.groups.resize(words.len() / 8, Group::default());
        }
        // Eight bytes are a square of bits, which is transposed by multiplying these with it.
        let single_bits = lanes.load(bytes!(at => 1 << (at % 8)));
        let starts = lanes.load(bytes!(at => 6 * (at % 8)));
        let by_piece = lanes.load(bytes!(at => at % 8 * 8 + at / 8));
        let lows = lanes.load(bytes!(at => APART[at % 8]));
        let highs = lanes.load(bytes!(at => APART[at / 8]));
        // The last piece is multiplied with, so it stays as it is.
        let whole = (1 << (8 * WHOLE)) - 1;
        for (words, groups) in words.chunks_exact(ONES).zip(self.groups.chunks_exact_mut(2)) {
            let words = lanes.load(words);
            let halves = [_mm512_castsi512_si256(words), _mm512_extracti64x4_epi64::<1>(words)];
            for (words, group) in halves.into_iter().zip(groups) {
                let pieces = _mm512_multishift_epi64_epi8(starts, _mm512_cvtepu32_epi64(words));
                let pieces = _mm512_permutexvar_epi8(by_piece, pieces);
                for (stored, thirds) in [(&mut group.low, lows), (&mut group.high, highs)] {
                    let rows = _mm512_permutexvar_epi8(pieces, thirds);
                    lanes.store(
                        stored,
                        _mm512_mask_gf2p8affine_epi64_epi8::<0>(rows, whole, single_bits, rows),
                    );
                }
            }
        }
    }

    #[inline]
    #[target_feature(enable = "avx512f,avx512bw,avx512vbmi")]
    fn read_pieces<const WHOLE: usize>(&mut self, words: &[u32]) {
        let (lanes, zero) = (self.proof.lanes(), _mm512_setzero_si512());
        if self.pieces.len() < words.len() / OTHERS {
            self.pieces.resize(words.len() / OTHERS, [zero; 6]);
        }
        let single_bits = lanes.load(bytes!(at => 1 << (at % 8)));
        for (words, pieces) in words.chunks_exact(OTHERS).zip(&mut self.pieces) {
            // Each lane gets a byte from the same lane of each of four vectors.
            for (piece, bytes) in (0..).zip(&mut pieces[..=WHOLE]) {
                *bytes = _mm512_srlv_epi32(lanes.load(words), lanes.splat(6 * piece));
                for byte in 1..4 {
                    let by = lanes.splat((32 + 8 * byte - 6 * piece) % 32);
                    let turned = _mm512_rolv_epi32(lanes.load(&words[16 * byte as usize..]), by);
                    *bytes = _mm512_mask_blend_epi8(0x1111_1111_1111_1111 << byte, *bytes, turned);
                }
            }
            pieces[WHOLE] = _mm512_permutexvar_epi8(pieces[WHOLE], single_bits);
        }
    }
}
