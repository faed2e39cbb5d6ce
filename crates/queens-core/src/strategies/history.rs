//! A run's past, for its chart, in bounded memory.

const MOST: usize = 512;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sample {
    /// Its place among all the samples, from 0.
    pub index: u64,
    /// h, the best fitness, or the placements of a Las Vegas attempt.
    pub value: f32,
    /// The temperature, or the mean fitness.
    pub second: f32,
    pub restarts: u64,
}

/// When full, it drops every second sample. The latest is always there.
#[derive(Clone, Default)]
pub struct History {
    pub samples: Vec<Sample>,
    halvings: u32,
}

impl History {
    pub fn add(&mut self, value: f32, second: f32, restarts: u64) {
        let index = self.samples.last().map_or(0, |last| last.index + 1);
        self.samples.pop_if(|last| last.index.trailing_zeros() < self.halvings);
        if self.samples.len() == MOST {
            self.halvings += 1;
            self.samples.retain(|sample| sample.index.trailing_zeros() >= self.halvings);
        }
        self.samples.push(Sample { index, value, second, restarts });
    }
}
