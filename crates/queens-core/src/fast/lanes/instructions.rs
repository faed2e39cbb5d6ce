//! The sets of instructions, and which of them this processor has.

use super::operations::{Lanes, WithLanes};
use super::portable;
#[cfg(target_arch = "x86_64")]
use super::x86;

/// A set of instructions that this processor has been seen to have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Instructions(Set);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Set {
    #[cfg(target_arch = "x86_64")]
    Vbmi(x86::Vbmi),
    #[cfg(target_arch = "x86_64")]
    Avx512(x86::Avx512),
    #[cfg(target_arch = "x86_64")]
    Avx2(x86::Avx2),
    #[cfg(target_arch = "x86_64")]
    Sse4(x86::Sse4),
    #[cfg(target_arch = "aarch64")]
    Neon,
    #[cfg(target_feature = "simd128")]
    Simd128,
    Portable,
}

impl Instructions {
    /// The fastest first. The last is always the portable one.
    pub fn available() -> Vec<Self> {
        let sets = [
            #[cfg(target_arch = "x86_64")]
            x86::Vbmi::detect().map(Set::Vbmi),
            #[cfg(target_arch = "x86_64")]
            x86::Avx512::detect().map(Set::Avx512),
            #[cfg(target_arch = "x86_64")]
            x86::Avx2::detect().map(Set::Avx2),
            #[cfg(target_arch = "x86_64")]
            x86::Sse4::detect().map(Set::Sse4),
            #[cfg(target_arch = "aarch64")]
            Some(Set::Neon),
            #[cfg(target_feature = "simd128")]
            Some(Set::Simd128),
            Some(Set::Portable),
        ];
        sets.into_iter().flatten().map(Self).collect()
    }

    /// `avx512vbmi`, `avx512`, `avx2`, `sse4`, `neon`, `simd128` or `portable`.
    pub fn name(self) -> &'static str {
        match self.0 {
            #[cfg(target_arch = "x86_64")]
            Set::Vbmi(_) => "avx512vbmi",
            #[cfg(target_arch = "x86_64")]
            Set::Avx512(_) => "avx512",
            #[cfg(target_arch = "x86_64")]
            Set::Avx2(_) => "avx2",
            #[cfg(target_arch = "x86_64")]
            Set::Sse4(_) => "sse4",
            #[cfg(target_arch = "aarch64")]
            Set::Neon => "neon",
            #[cfg(target_feature = "simd128")]
            Set::Simd128 => "simd128",
            Set::Portable => "portable",
        }
    }

    #[cfg(target_arch = "x86_64")]
    pub(crate) fn vbmi(self) -> Option<x86::Vbmi> {
        if let Set::Vbmi(proof) = self.0 { Some(proof) } else { None }
    }

    /// How many a vector has.
    pub(crate) fn lanes(self) -> usize {
        struct Width<'a>(&'a mut usize);
        impl WithLanes for Width<'_> {
            fn run<L: Lanes, const ABREAST: usize>(self, _: L) {
                *self.0 = L::COUNT;
            }
        }
        let mut lanes = 0;
        self.run(Width(&mut lanes));
        lanes
    }

    pub(crate) fn run(self, work: impl WithLanes) {
        match self.0 {
            #[cfg(target_arch = "x86_64")]
            Set::Vbmi(proof) => proof.lanes().run(work),
            #[cfg(target_arch = "x86_64")]
            Set::Avx512(lanes) => lanes.run(work),
            #[cfg(target_arch = "x86_64")]
            Set::Avx2(lanes) => lanes.run(work),
            #[cfg(target_arch = "x86_64")]
            Set::Sse4(lanes) => lanes.run(work),
            #[cfg(target_arch = "aarch64")]
            Set::Neon => work.run::<_, 4>(super::neon::Neon),
            #[cfg(target_feature = "simd128")]
            Set::Simd128 => work.run::<_, 2>(super::wasm::Simd128),
            Set::Portable => work.run::<_, 1>(portable::OneLane),
        }
    }
}
