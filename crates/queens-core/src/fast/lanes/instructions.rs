//! The sets of instructions, and which of them this processor has.

use super::operations::WithLanes;
use super::portable;
#[cfg(target_arch = "x86_64")]
use super::x86;

/// A set of instructions that this processor has been seen to have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Instructions(Set);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Set {
    #[cfg(target_arch = "x86_64")]
    Avx512(x86::Avx512),
    #[cfg(target_arch = "x86_64")]
    Avx2(x86::Avx2),
    Portable,
}

impl Instructions {
    /// The fastest first. The last is always the portable one.
    pub fn available() -> Vec<Self> {
        let sets = [
            #[cfg(target_arch = "x86_64")]
            x86::Avx512::detect().map(Set::Avx512),
            #[cfg(target_arch = "x86_64")]
            x86::Avx2::detect().map(Set::Avx2),
            Some(Set::Portable),
        ];
        sets.into_iter().flatten().map(Self).collect()
    }

    /// `avx512`, `avx2` or `portable`.
    pub fn name(self) -> &'static str {
        match self.0 {
            #[cfg(target_arch = "x86_64")]
            Set::Avx512(_) => "avx512",
            #[cfg(target_arch = "x86_64")]
            Set::Avx2(_) => "avx2",
            Set::Portable => "portable",
        }
    }

    pub(crate) fn has_vectors(self) -> bool {
        self.0 != Set::Portable
    }

    pub(crate) fn run(self, work: impl WithLanes) {
        match self.0 {
            #[cfg(target_arch = "x86_64")]
            Set::Avx512(lanes) => lanes.run(work),
            #[cfg(target_arch = "x86_64")]
            Set::Avx2(lanes) => lanes.run(work),
            Set::Portable => work.run(portable::OneLane),
        }
    }
}
