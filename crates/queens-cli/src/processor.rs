//! The arguments that say how much of the processor the fast search uses.

use clap::builder::{RangedU64ValueParser, TypedValueParser};
use queens_core::{FastSearch, Instructions, Position};
use std::{num::NonZeroUsize, thread};

#[derive(clap::Args)]
pub struct Processor {
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "T", allow_negative_numbers = true)]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(1..=4096).try_map(NonZeroUsize::try_from))]
    threads: Option<NonZeroUsize>,
    /// avx512, avx2, sse4, neon or portable; the results are the same [default: the fastest here]
    #[arg(long, value_name = "SET", value_parser = instructions)]
    instructions: Option<Instructions>,
}

fn instructions(name: &str) -> Result<Instructions, String> {
    let available = Instructions::available();
    let found = available.iter().find(|set| set.name().eq_ignore_ascii_case(name)).copied();
    let names = Vec::from_iter(available.iter().map(|set| set.name()));
    found.ok_or_else(|| format!("this processor has {}", names.join(", ")))
}

impl Processor {
    /// Whether each was given.
    pub fn flags(&self) -> [(&'static str, bool); 2] {
        [("--threads", self.threads.is_some()), ("--instructions", self.instructions.is_some())]
    }

    pub fn search(&self, position: Position) -> FastSearch {
        let threads = self.threads.or_else(|| thread::available_parallelism().ok());
        let search = FastSearch::new(position).threads(threads.unwrap_or(NonZeroUsize::MIN));
        self.instructions.into_iter().fold(search, FastSearch::instructions)
    }
}
