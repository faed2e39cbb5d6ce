//! NEON, which every 64-bit ARM processor has.

use super::four::packing;
use super::operations::Lanes;
use std::arch::aarch64::*;

/// Calls intrinsics that take no pointer.
macro_rules! neon {
    ($intrinsics:expr) => {{
        // SAFETY: they can go wrong only on a processor without NEON, which this target does not have.
        unsafe { $intrinsics }
    }};
}

#[derive(Clone, Copy)]
pub struct Neon;

type Four = uint32x4_t;

impl Neon {
    /// A bit for each lane that is all ones.
    #[inline(always)]
    fn bits(self, lanes: Four) -> u32 {
        let own_bits = self.and(lanes, self.load(&[1, 2, 4, 8]));
        neon!(vaddvq_u32(own_bits))
    }
}

impl Lanes for Neon {
    const COUNT: usize = 4;
    type Vector = Four;
    type Mask = u32;

    inlined! {
        // SAFETY, of these two: the slice is a vector long, and no alignment is needed.
        fn load(self, words: &[u32]) -> Four = unsafe { vld1q_u32(words[..4].as_ptr()) };
        fn store(self, words: &mut [u32], vector: Four) = unsafe { vst1q_u32(words[..4].as_mut_ptr(), vector) };

        fn splat(self, value: u32) -> Four = neon!(vdupq_n_u32(value));
        fn and(self, a: Four, b: Four) -> Four = neon!(vandq_u32(a, b));
        fn or(self, a: Four, b: Four) -> Four = neon!(vorrq_u32(a, b));
        fn xor(self, a: Four, b: Four) -> Four = neon!(veorq_u32(a, b));
        fn without(self, a: Four, b: Four) -> Four = neon!(vbicq_u32(a, b));
        fn add(self, a: Four, b: Four) -> Four = neon!(vaddq_u32(a, b));
        fn sub(self, a: Four, b: Four) -> Four = neon!(vsubq_u32(a, b));
        fn least(self, a: Four, b: Four) -> Four = neon!(vminq_u32(a, b));
        fn shl(self, vector: Four, by: u32) -> Four = neon!(vshlq_u32(vector, vdupq_n_s32(by as i32)));
        fn shr(self, vector: Four, by: u32) -> Four = neon!(vshlq_u32(vector, vdupq_n_s32(-(by as i32))));
        fn as_float(self, vector: Four) -> Four = neon!(vreinterpretq_u32_f32(vcvtq_f32_u32(vector)));
        fn nonzero(self, vector: Four) -> u32 = self.bits(neon!(vtstq_u32(vector, vector)));
        fn zero(self, vector: Four) -> u32 = self.bits(neon!(vceqzq_u32(vector)));
        // Counting bits would go by way of a vector. Each digit of this is its own place's count.
        fn count(self, mask: u32) -> usize = (0x4332_3221_3221_2110_u64 >> (4 * mask) & 7) as usize;
        fn pack(self, words: &mut [u32], vector: Four, chosen: u32) = {
            let order = self.load(packing(chosen));
            let packed = neon!(vreinterpretq_u32_u8(vqtbl1q_u8(vreinterpretq_u8_u32(vector), vreinterpretq_u8_u32(order))));
            self.store(words, packed)
        };
    }
}
