//! One lane, for any processor. It still gains from having no branches to mispredict.

use super::operations::Lanes;

#[derive(Clone, Copy)]
pub struct OneLane;

impl Lanes for OneLane {
    const COUNT: usize = 1;
    type Vector = u32;
    type Mask = bool;

    inlined! {
        fn splat(self, value: u32) -> u32 = value;
        fn load(self, words: &[u32]) -> u32 = words[0];
        fn store(self, words: &mut [u32], vector: u32) = words[0] = vector;
        fn and(self, a: u32, b: u32) -> u32 = a & b;
        fn or(self, a: u32, b: u32) -> u32 = a | b;
        fn xor(self, a: u32, b: u32) -> u32 = a ^ b;
        fn without(self, a: u32, b: u32) -> u32 = a & !b;
        fn add(self, a: u32, b: u32) -> u32 = a.wrapping_add(b);
        fn sub(self, a: u32, b: u32) -> u32 = a.wrapping_sub(b);
        fn least(self, a: u32, b: u32) -> u32 = a.min(b);
        fn shl(self, vector: u32, by: u32) -> u32 = vector << by;
        fn shr(self, vector: u32, by: u32) -> u32 = vector >> by;
        fn as_float(self, vector: u32) -> u32 = (vector as f32).to_bits();
        fn bit_index(self, vector: u32) -> u32 = vector.trailing_zeros() % 32;
        fn nonzero(self, vector: u32) -> bool = vector != 0;
        fn zero(self, vector: u32) -> bool = vector == 0;
        fn count(self, mask: bool) -> usize = mask.into();
        fn pack(self, words: &mut [u32], vector: u32, _chosen: bool) = self.store(words, vector);
    }
}
