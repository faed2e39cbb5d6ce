//! Several vectors used as one. Each step of the kernel waits for the step before it, so with one
//! vector the processor would be idle for half of the time.

use super::operations::Lanes;

#[derive(Clone, Copy)]
pub struct Abreast<L, const VECTORS: usize>(pub L);

/// `array::from_fn`, but sure to be inlined.
macro_rules! each {
    ($at:ident => $value:expr) => {{
        let $at = 0;
        let mut values = [$value; VECTORS];
        for $at in 1..VECTORS {
            values[$at] = $value;
        }
        values
    }};
}

macro_rules! lane_by_lane {
    ($($name:ident($($vector:ident),+ $(; $scalar:ident)?)),+) => {$(
        #[inline(always)]
        fn $name(self, $($vector: Self::Vector),+ $(, $scalar: u32)?) -> Self::Vector {
            each!(at => self.0.$name($($vector[at]),+ $(, $scalar)?))
        }
    )+};
}

impl<L: Lanes, const VECTORS: usize> Lanes for Abreast<L, VECTORS> {
    const COUNT: usize = VECTORS * L::COUNT;
    type Vector = [L::Vector; VECTORS];
    type Mask = [L::Mask; VECTORS];

    lane_by_lane!(and(a, b), or(a, b), xor(a, b), without(a, b), add(a, b), sub(a, b), least(a, b));
    lane_by_lane!(shl(vector; by), shr(vector; by), as_float(vector), bit_index(vector));

    #[inline(always)]
    fn splat(self, value: u32) -> Self::Vector {
        [self.0.splat(value); VECTORS]
    }

    #[inline(always)]
    fn load(self, words: &[u32]) -> Self::Vector {
        let words = &words[..Self::COUNT];
        each!(at => self.0.load(&words[at * L::COUNT..]))
    }

    #[inline(always)]
    fn store(self, words: &mut [u32], vector: Self::Vector) {
        for (words, vector) in words[..Self::COUNT].chunks_exact_mut(L::COUNT).zip(vector) {
            self.0.store(words, vector);
        }
    }

    #[inline(always)]
    fn prefetch(self, words: &[u32], ahead: usize) {
        self.0.prefetch(words, ahead);
    }

    #[inline(always)]
    fn zero(self, vector: Self::Vector) -> Self::Mask {
        each!(at => self.0.zero(vector[at]))
    }

    #[inline(always)]
    fn pack(self, words: &mut [u32], vector: Self::Vector, chosen: Self::Mask) {
        let (words, mut end) = (&mut words[..Self::COUNT], 0);
        for (vector, chosen) in vector.into_iter().zip(chosen) {
            self.0.pack(&mut words[end..], vector, chosen);
            end += self.0.count(chosen);
        }
    }

    #[inline(always)]
    fn nonzero(self, vector: Self::Vector) -> Self::Mask {
        each!(at => self.0.nonzero(vector[at]))
    }

    #[inline(always)]
    fn count(self, mask: Self::Mask) -> usize {
        each!(at => self.0.count(mask[at])).iter().sum()
    }
}
