//! The few operations that the kernels need.

pub const MOST_LANES: usize = 64;

/// Work that is compiled once for each set of instructions. It, and all that it calls, must be
/// inlined, or else it is compiled for the baseline processor and calls a function for each step.
pub trait WithLanes {
    /// The registers hold a search of `ABREAST` such vectors at once.
    fn run<L: Lanes, const ABREAST: usize>(self, lanes: L);
}

pub trait Lanes: Copy {
    const COUNT: usize;
    type Vector: Copy;
    /// A yes or no for each lane.
    type Mask: Copy;

    fn splat(self, value: u32) -> Self::Vector;
    /// From the start of `words`.
    fn load(self, words: &[u32]) -> Self::Vector;
    fn store(self, words: &mut [u32], vector: Self::Vector);
    fn and(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn or(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn xor(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// The bits of `a` that are not in `b`.
    fn without(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// These two wrap.
    fn add(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn sub(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn least(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// By less than 32.
    fn shl(self, vector: Self::Vector, by: u32) -> Self::Vector;
    fn shr(self, vector: Self::Vector, by: u32) -> Self::Vector;
    /// The bits of each lane's number as an `f32`, where it has one bit set. The sign is of no account.
    fn as_float(self, vector: Self::Vector) -> Self::Vector;

    fn nonzero(self, vector: Self::Vector) -> Self::Mask;
    fn zero(self, vector: Self::Vector) -> Self::Mask;
    fn count(self, mask: Self::Mask) -> usize;
    /// Writes a whole vector to the start of `words`: the `chosen` lanes first, and then anything.
    fn pack(self, words: &mut [u32], vector: Self::Vector, chosen: Self::Mask);

    /// In a lane with one bit set, that bit's index; in any other, something below 32.
    #[inline(always)]
    fn bit_index(self, vector: Self::Vector) -> Self::Vector {
        // Two to the power of i, as a float, has 127 + i in the eight bits from bit 23.
        let exponent = self.shr(self.as_float(vector), 23);
        self.and(self.sub(exponent, self.splat(127)), self.splat(31))
    }
}

/// Defines methods that are always inlined, each from its signature and an expression.
macro_rules! inlined {
    ($(fn $name:ident $parameters:tt $(-> $result:ty)? = $body:expr;)+) => {$(
        #[inline(always)]
        fn $name $parameters $(-> $result)? {
            $body
        }
    )+};
}
