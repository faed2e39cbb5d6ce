//! The few operations that the kernel needs, on as many 32-bit lanes as the processor has.

#[cfg(target_arch = "x86_64")]
mod abreast;
mod portable;
#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod x86;

pub const MOST_LANES: usize = 64;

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

    pub(super) fn has_vectors(self) -> bool {
        self.0 != Set::Portable
    }

    pub(super) fn run(self, work: impl WithLanes) {
        match self.0 {
            #[cfg(target_arch = "x86_64")]
            Set::Avx512(lanes) => lanes.run(work),
            #[cfg(target_arch = "x86_64")]
            Set::Avx2(lanes) => lanes.run(work),
            Set::Portable => work.run(portable::OneLane),
        }
    }
}

/// Work that is compiled once for each set of instructions. It, and all that it calls, must be
/// inlined, or else it is compiled for the baseline processor and calls a function for each step.
pub trait WithLanes {
    fn run<L: Lanes>(self, lanes: L);
}

pub trait Lanes: Copy {
    const COUNT: usize;
    type Vector: Copy;
    /// A yes or no for each lane.
    type Mask: Copy;

    fn splat(self, value: u32) -> Self::Vector;
    /// From the start of `words`.
    fn load(self, words: &[u32]) -> Self::Vector;
    fn and(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn or(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn xor(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// The bits of `a` that are not in `b`.
    fn without(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// It wraps.
    fn sub(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn least(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// By less than 32.
    fn shl(self, vector: Self::Vector, by: u32) -> Self::Vector;
    fn shr(self, vector: Self::Vector, by: u32) -> Self::Vector;
    /// In a lane with one bit set, that bit's index; in any other, something below 32.
    fn bit_index(self, vector: Self::Vector) -> Self::Vector;

    fn nonzero(self, vector: Self::Vector) -> Self::Mask;
    fn count(self, mask: Self::Mask) -> usize;
    /// Writes a whole vector to the start of `words`: the `chosen` lanes first, and then anything.
    fn pack(self, words: &mut [u32], vector: Self::Vector, chosen: Self::Mask);
}
