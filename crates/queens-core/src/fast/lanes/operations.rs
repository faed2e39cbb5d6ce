//! The few operations that the kernel needs.

pub const MOST_LANES: usize = 64;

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
