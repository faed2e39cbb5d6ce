//! The arguments that say how much of the processor the fast search uses.

use crate::machine::{self, Machine};
use crate::output::tell;
use clap::builder::{RangedU64ValueParser, TypedValueParser};
use queens_core::{FastSearch, Instructions, Position};
use std::num::NonZeroUsize;

/// A smaller board's count takes a few megabytes.
const NEEDS_MEMORY_FROM: usize = 17;

#[derive(clap::Args)]
pub struct Processor {
    /// How many threads to use [default: one for each core that there is memory for]
    #[arg(long, value_name = "T", allow_negative_numbers = true)]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(1..=4096).try_map(NonZeroUsize::try_from))]
    threads: Option<NonZeroUsize>,
    /// avx512vbmi, avx512, avx2, sse4, neon or portable; the results are the same [default: the fastest here]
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
        self.search_on(self.threads.unwrap_or_else(machine::cores), position)
    }

    fn search_on(&self, threads: NonZeroUsize, position: Position) -> FastSearch {
        let search = FastSearch::new(position).threads(threads);
        self.instructions.into_iter().fold(search, FastSearch::instructions)
    }

    /// Within the memory that is available, which only a count has much use for.
    pub fn counting(&self, position: Position) -> FastSearch {
        if position.size().get() < NEEDS_MEMORY_FROM {
            return self.search(position).memory(FastSearch::LEAST_MEMORY);
        }
        let machine @ Machine { cores, memory } = Machine::here();
        let (threads, bytes) = machine.share(self.threads);
        if let Some(memory) = memory.filter(|_| self.threads.is_none() && threads < cores) {
            let megabytes = memory / 1_000_000;
            tell(format!(
                "counting on {threads} of {cores} cores, because only {megabytes} MB of memory is available"
            ));
        }
        self.search_on(threads, position).memory(bytes)
    }
}
