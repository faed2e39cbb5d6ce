//! One lane, for any processor. It still gains from having no branches to mispredict.

use super::operations::Lanes;

#[derive(Clone, Copy)]
pub struct OneLane;

impl Lanes for OneLane {
    const COUNT: usize = 1;
    type Vector = u32;
    type Mask = bool;

    #[inline(always)]
    fn splat(self, value: u32) -> u32 {
        value
    }

    #[inline(always)]
    fn load(self, words: &[u32]) -> u32 {
        words[0]
    }

    #[inline(always)]
    fn and(self, a: u32, b: u32) -> u32 {
        a & b
    }

    #[inline(always)]
    fn or(self, a: u32, b: u32) -> u32 {
        a | b
    }

    #[inline(always)]
    fn xor(self, a: u32, b: u32) -> u32 {
        a ^ b
    }

    #[inline(always)]
    fn without(self, a: u32, b: u32) -> u32 {
        a & !b
    }

    #[inline(always)]
    fn sub(self, a: u32, b: u32) -> u32 {
        a.wrapping_sub(b)
    }

    #[inline(always)]
    fn shl(self, vector: u32, by: u32) -> u32 {
        vector << by
    }

    #[inline(always)]
    fn shr(self, vector: u32, by: u32) -> u32 {
        vector >> by
    }

    #[inline(always)]
    fn bit_index(self, vector: u32) -> u32 {
        vector.trailing_zeros() % 32
    }

    #[inline(always)]
    fn count(self, mask: bool) -> usize {
        mask.into()
    }

    #[inline(always)]
    fn least(self, a: u32, b: u32) -> u32 {
        a.min(b)
    }

    #[inline(always)]
    fn nonzero(self, vector: u32) -> bool {
        vector != 0
    }

    #[inline(always)]
    fn pack(self, words: &mut [u32], vector: u32, _: bool) {
        words[0] = vector;
    }
}
