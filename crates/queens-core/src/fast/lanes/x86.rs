//! AVX-512, AVX2 and SSE4.1.
//!
//! An instruction that the processor lacks is undefined behaviour, and that is the only way in
//! which these intrinsics can go wrong, apart from the loads and stores. A value of any type
//! here can be made only by `detect`, so to have one is proof that its instructions are there.

use super::four::packing;
use super::operations::{Lanes, WithLanes};
use std::arch::x86_64::*;

/// Calls intrinsics that take no pointer, given the proof that the processor has them.
macro_rules! proven {
    ($proof:expr, $intrinsics:expr) => {{
        let _: Self = $proof;
        // SAFETY: each type calls only intrinsics of the features that its `detect` has found.
        unsafe { $intrinsics }
    }};
}

macro_rules! instruction_set {
    ($name:ident, $abreast:literal, $($feature:tt),+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct $name(());

        impl $name {
            pub fn detect() -> Option<Self> {
                ($(is_x86_feature_detected!($feature))&&+).then_some(Self(()))
            }

            pub fn run(self, work: impl WithLanes) {
                $(#[target_feature(enable = $feature)])+
                fn compiled(lanes: $name, work: impl WithLanes) {
                    work.run::<_, $abreast>(lanes);
                }
                // SAFETY: `self` proves that the processor has the features that it is compiled for.
                unsafe { compiled(self, work) }
            }
        }
    };
}

// As many vectors go abreast as the registers hold.
instruction_set!(Avx512, 4, "avx512f", "popcnt");
instruction_set!(Avx2, 2, "avx2", "popcnt");
instruction_set!(Sse4, 2, "sse4.1", "popcnt");

/// What AVX-512 has had for bytes since Ice Lake and Zen 4.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Vbmi(Avx512);

impl Vbmi {
    pub fn detect() -> Option<Self> {
        let has_all = is_x86_feature_detected!("avx512bw")
            && is_x86_feature_detected!("avx512vbmi")
            && is_x86_feature_detected!("avx512vpopcntdq")
            && is_x86_feature_detected!("gfni");
        Avx512::detect().filter(|_| has_all).map(Self)
    }

    pub fn lanes(self) -> Avx512 {
        self.0
    }
}

/// Each distance of a shift, in every lane. If the compiler can see that the lanes are equal, it
/// shifts them all by one number, which is the slower instruction on Intel's processors.
static SHIFTS: Shifts = {
    let (mut shifts, mut by) = ([[0; 16]; 32], 0);
    while by < 32 {
        shifts[by] = [by as u32; 16];
        by += 1;
    }
    Shifts(shifts)
};

#[repr(align(64))]
struct Shifts([[u32; 16]; 32]);

#[inline(always)]
fn shift<L: Lanes>(lanes: L, by: u32) -> L::Vector {
    lanes.load(&SHIFTS.0[by as usize % 32])
}

#[inline(always)]
fn prefetch(words: &[u32], ahead: usize) {
    // SAFETY: every x86-64 processor has it, and it is a hint that no address can make fail.
    unsafe { _mm_prefetch::<_MM_HINT_T1>(words.as_ptr().wrapping_add(ahead).cast()) }
}

impl Lanes for Avx512 {
    const COUNT: usize = 16;
    type Vector = __m512i;
    type Mask = __mmask16;

    inlined! {
        // SAFETY, of these two: the slice is a vector long, no alignment is needed, and `self` is the proof.
        fn load(self, words: &[u32]) -> __m512i = unsafe { _mm512_loadu_si512(words[..Self::COUNT].as_ptr().cast()) };
        fn store(self, words: &mut [u32], vector: __m512i) =
            unsafe { _mm512_storeu_si512(words[..Self::COUNT].as_mut_ptr().cast(), vector) };

        fn prefetch(self, words: &[u32], ahead: usize) = prefetch(words, ahead);
        fn splat(self, value: u32) -> __m512i = proven!(self, _mm512_set1_epi32(value as i32));
        fn and(self, a: __m512i, b: __m512i) -> __m512i = proven!(self, _mm512_and_si512(a, b));
        fn or(self, a: __m512i, b: __m512i) -> __m512i = proven!(self, _mm512_or_si512(a, b));
        fn xor(self, a: __m512i, b: __m512i) -> __m512i = proven!(self, _mm512_xor_si512(a, b));
        fn without(self, a: __m512i, b: __m512i) -> __m512i = proven!(self, _mm512_andnot_si512(b, a));
        fn add(self, a: __m512i, b: __m512i) -> __m512i = proven!(self, _mm512_add_epi32(a, b));
        fn sub(self, a: __m512i, b: __m512i) -> __m512i = proven!(self, _mm512_sub_epi32(a, b));
        fn least(self, a: __m512i, b: __m512i) -> __m512i = proven!(self, _mm512_min_epu32(a, b));
        fn as_float(self, vector: __m512i) -> __m512i = proven!(self, _mm512_castps_si512(_mm512_cvtepi32_ps(vector)));
        fn shl(self, vector: __m512i, by: u32) -> __m512i = proven!(self, _mm512_sllv_epi32(vector, shift(self, by)));
        fn shr(self, vector: __m512i, by: u32) -> __m512i = proven!(self, _mm512_srlv_epi32(vector, shift(self, by)));
        fn nonzero(self, vector: __m512i) -> __mmask16 = proven!(self, _mm512_test_epi32_mask(vector, vector));
        fn zero(self, vector: __m512i) -> __mmask16 = proven!(self, _mm512_testn_epi32_mask(vector, vector));
        fn count(self, mask: __mmask16) -> usize = mask.count_ones() as usize;
        // Compressing straight to memory is very slow on Zen 4.
        fn pack(self, words: &mut [u32], vector: __m512i, chosen: __mmask16) =
            self.store(words, proven!(self, _mm512_mask_compress_epi32(vector, chosen, vector)));
    }
}

/// AVX2 cannot compress, but it can permute: for each set of lanes, those lanes in order.
static PACKINGS: [[u32; 8]; 256] = {
    let (mut packings, mut index) = ([[0; 8]; 256], 0);
    while index < 256 * 8 {
        let (set, lane) = (index / 8, index % 8);
        let chosen_before = (set & ((1usize << lane) - 1)).count_ones() as usize;
        packings[set][chosen_before] = lane as u32;
        index += 1;
    }
    packings
};

impl Lanes for Avx2 {
    const COUNT: usize = 8;
    type Vector = __m256i;
    type Mask = u8;

    inlined! {
        // SAFETY, of these two: the slice is a vector long, no alignment is needed, and `self` is the proof.
        fn load(self, words: &[u32]) -> __m256i = unsafe { _mm256_loadu_si256(words[..Self::COUNT].as_ptr().cast()) };
        fn store(self, words: &mut [u32], vector: __m256i) =
            unsafe { _mm256_storeu_si256(words[..Self::COUNT].as_mut_ptr().cast(), vector) };

        fn prefetch(self, words: &[u32], ahead: usize) = prefetch(words, ahead);
        fn splat(self, value: u32) -> __m256i = proven!(self, _mm256_set1_epi32(value as i32));
        fn and(self, a: __m256i, b: __m256i) -> __m256i = proven!(self, _mm256_and_si256(a, b));
        fn or(self, a: __m256i, b: __m256i) -> __m256i = proven!(self, _mm256_or_si256(a, b));
        fn xor(self, a: __m256i, b: __m256i) -> __m256i = proven!(self, _mm256_xor_si256(a, b));
        fn without(self, a: __m256i, b: __m256i) -> __m256i = proven!(self, _mm256_andnot_si256(b, a));
        fn add(self, a: __m256i, b: __m256i) -> __m256i = proven!(self, _mm256_add_epi32(a, b));
        fn sub(self, a: __m256i, b: __m256i) -> __m256i = proven!(self, _mm256_sub_epi32(a, b));
        fn least(self, a: __m256i, b: __m256i) -> __m256i = proven!(self, _mm256_min_epu32(a, b));
        fn as_float(self, vector: __m256i) -> __m256i = proven!(self, _mm256_castps_si256(_mm256_cvtepi32_ps(vector)));
        fn shl(self, vector: __m256i, by: u32) -> __m256i = proven!(self, _mm256_sllv_epi32(vector, shift(self, by)));
        fn shr(self, vector: __m256i, by: u32) -> __m256i = proven!(self, _mm256_srlv_epi32(vector, shift(self, by)));
        fn nonzero(self, vector: __m256i) -> u8 = !self.zero(vector);
        fn zero(self, vector: __m256i) -> u8 =
            proven!(self, _mm256_movemask_ps(_mm256_castsi256_ps(_mm256_cmpeq_epi32(vector, self.splat(0))))) as u8;
        fn count(self, mask: u8) -> usize = mask.count_ones() as usize;
        fn pack(self, words: &mut [u32], vector: __m256i, chosen: u8) = {
            let packing = self.load(&PACKINGS[usize::from(chosen)]);
            self.store(words, proven!(self, _mm256_permutevar8x32_epi32(vector, packing)))
        };
    }
}

impl Lanes for Sse4 {
    const COUNT: usize = 4;
    type Vector = __m128i;
    type Mask = u32;

    inlined! {
        // SAFETY, of these two: the slice is a vector long, no alignment is needed, and `self` is the proof.
        fn load(self, words: &[u32]) -> __m128i = unsafe { _mm_loadu_si128(words[..Self::COUNT].as_ptr().cast()) };
        fn store(self, words: &mut [u32], vector: __m128i) =
            unsafe { _mm_storeu_si128(words[..Self::COUNT].as_mut_ptr().cast(), vector) };

        fn prefetch(self, words: &[u32], ahead: usize) = prefetch(words, ahead);
        fn splat(self, value: u32) -> __m128i = proven!(self, _mm_set1_epi32(value as i32));
        fn and(self, a: __m128i, b: __m128i) -> __m128i = proven!(self, _mm_and_si128(a, b));
        fn or(self, a: __m128i, b: __m128i) -> __m128i = proven!(self, _mm_or_si128(a, b));
        fn xor(self, a: __m128i, b: __m128i) -> __m128i = proven!(self, _mm_xor_si128(a, b));
        fn without(self, a: __m128i, b: __m128i) -> __m128i = proven!(self, _mm_andnot_si128(b, a));
        fn add(self, a: __m128i, b: __m128i) -> __m128i = proven!(self, _mm_add_epi32(a, b));
        fn sub(self, a: __m128i, b: __m128i) -> __m128i = proven!(self, _mm_sub_epi32(a, b));
        fn least(self, a: __m128i, b: __m128i) -> __m128i = proven!(self, _mm_min_epu32(a, b));
        fn as_float(self, vector: __m128i) -> __m128i = proven!(self, _mm_castps_si128(_mm_cvtepi32_ps(vector)));
        fn shl(self, vector: __m128i, by: u32) -> __m128i = proven!(self, _mm_sll_epi32(vector, _mm_cvtsi32_si128(by as i32)));
        fn shr(self, vector: __m128i, by: u32) -> __m128i = proven!(self, _mm_srl_epi32(vector, _mm_cvtsi32_si128(by as i32)));
        fn nonzero(self, vector: __m128i) -> u32 = self.zero(vector) ^ 15;
        fn zero(self, vector: __m128i) -> u32 =
            proven!(self, _mm_movemask_ps(_mm_castsi128_ps(_mm_cmpeq_epi32(vector, self.splat(0))))) as u32;
        fn count(self, mask: u32) -> usize = mask.count_ones() as usize;
        fn pack(self, words: &mut [u32], vector: __m128i, chosen: u32) =
            self.store(words, proven!(self, _mm_shuffle_epi8(vector, self.load(packing(chosen)))));
    }
}
