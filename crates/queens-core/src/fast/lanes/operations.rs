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

    /// How many each lane has.
    #[inline(always)]
    fn bits_set(self, vector: Self::Vector) -> Self::Vector {
        let twos = self.sub(vector, self.and(self.shr(vector, 1), self.splat(0x5555_5555)));
        let low = self.splat(0x3333_3333);
        let fours = self.add(self.and(twos, low), self.and(self.shr(twos, 2), low));
        let bytes = self.and(self.add(fours, self.shr(fours, 4)), self.splat(0x0f0f_0f0f));
        let halves = self.add(bytes, self.shr(bytes, 8));
        self.and(self.add(halves, self.shr(halves, 16)), self.splat(63))
    }

    #[inline(always)]
    fn sum(self, vector: Self::Vector) -> u64 {
        let mut words = [0; MOST_LANES];
        self.store(&mut words, vector);
        words[..Self::COUNT].iter().map(|it| u64::from(*it)).sum()
    }

    /// A hint that what lies so many words past the start of `words` will soon be read.
    #[inline(always)]
    fn prefetch(self, _words: &[u32], _ahead: usize) {}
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
