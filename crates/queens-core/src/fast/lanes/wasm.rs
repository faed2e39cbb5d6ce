//! WebAssembly's SIMD. A module either has it or not, so it is chosen when that is compiled.

use super::four::packing;
use super::operations::Lanes;
use std::arch::wasm32::*;

#[derive(Clone, Copy)]
pub struct Simd128;

impl Lanes for Simd128 {
    const COUNT: usize = 4;
    type Vector = v128;
    type Mask = u32;

    inlined! {
        // SAFETY, of these two: the slice is a vector long, and no alignment is needed.
        fn load(self, words: &[u32]) -> v128 = unsafe { v128_load(words[..4].as_ptr().cast()) };
        fn store(self, words: &mut [u32], vector: v128) = unsafe { v128_store(words[..4].as_mut_ptr().cast(), vector) };

        fn splat(self, value: u32) -> v128 = u32x4_splat(value);
        fn and(self, a: v128, b: v128) -> v128 = v128_and(a, b);
        fn or(self, a: v128, b: v128) -> v128 = v128_or(a, b);
        fn xor(self, a: v128, b: v128) -> v128 = v128_xor(a, b);
        fn without(self, a: v128, b: v128) -> v128 = v128_andnot(a, b);
        fn add(self, a: v128, b: v128) -> v128 = u32x4_add(a, b);
        fn sub(self, a: v128, b: v128) -> v128 = u32x4_sub(a, b);
        fn least(self, a: v128, b: v128) -> v128 = u32x4_min(a, b);
        fn shl(self, vector: v128, by: u32) -> v128 = u32x4_shl(vector, by);
        fn shr(self, vector: v128, by: u32) -> v128 = u32x4_shr(vector, by);
        fn as_float(self, vector: v128) -> v128 = f32x4_convert_i32x4(vector);
        fn nonzero(self, vector: v128) -> u32 = self.zero(vector) ^ 15;
        fn zero(self, vector: v128) -> u32 = u32x4_bitmask(u32x4_eq(vector, self.splat(0))).into();
        fn count(self, mask: u32) -> usize = mask.count_ones() as usize;
        fn pack(self, words: &mut [u32], vector: v128, chosen: u32) =
            self.store(words, u8x16_swizzle(vector, self.load(packing(chosen))));
    }
}
