//! Random choices that are the same on every platform.

use fastrand::Rng;

/// Each choice takes one 32-bit number: a `usize` would be drawn differently in a browser.
#[derive(Clone)]
pub struct Random(Rng);

impl Random {
    /// Runs are given neighbouring seeds, whose numbers would otherwise be related.
    pub fn new(seed: u64) -> Self {
        Self(Rng::with_seed(Rng::with_seed(seed).u64(..)))
    }

    pub fn below(&mut self, count: usize) -> usize {
        ((u64::from(self.0.u32(..)) * count as u64) >> 32) as usize
    }

    /// Whether something with that chance happens.
    pub fn happens(&mut self, chance: f64) -> bool {
        f64::from(self.0.u32(..)) < chance * (1u64 << 32) as f64
    }

    /// `items` must not be empty.
    pub fn choice<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    /// An index, with a chance in proportion to its weight.
    pub fn weighted(&mut self, weights: &[usize]) -> usize {
        let (ticket, mut sum) = (self.below(weights.iter().sum()), 0);
        let reached = weights.iter().position(|weight| {
            sum += weight;
            sum > ticket
        });
        reached.unwrap_or(0)
    }
}
