//! `queens count`.

use crate::board::Board;
use crate::outcome::{Failure, Outcome};
use crate::output::Output;
use crate::processor::Processor;
use crate::progress::Progress;
use queens_core::Shard;
use std::io::Write;

const EXAMPLES: &str = "\
Examples:
  queens count 16
  queens count --unique
  queens count --place r1c1 --block r5c2
  queens count 21 --shard 3/64        one of 64 parts, whose results add up to the count

Each size takes about eight times as long as the one before.";

/// The count of a larger board might not fit in 64 bits.
const LARGEST: usize = 28;

/// Print the number of solutions, for N up to 28
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Count {
    #[command(flatten)]
    board: Board,
    /// Leave out the turns and flips of earlier solutions
    #[arg(long)]
    unique: bool,
    /// Count only part I of K, which is the same on every machine
    #[arg(long, value_name = "I/K", allow_hyphen_values = true)]
    shard: Option<Shard>,
    #[command(flatten)]
    processor: Processor,
}

impl Count {
    pub fn run(self, output: &mut Output) -> Result<Outcome, Failure> {
        let position = self.board.position(queens_present::Language::of_system())?;
        if position.size().get() > LARGEST {
            return Err(Failure::Input(format!(
                "count takes a size from 1 to {LARGEST}: a larger count might not fit in 64 bits"
            )));
        }
        let search = self.processor.search(position.clone()).unique(self.unique);
        let (shard, progress) = (self.shard.unwrap_or(Shard::WHOLE), Progress::new());
        // Ctrl-C is left to end the process, so nothing is ever printed but the whole answer.
        let count = search.count(shard, move |done| progress.set(done));
        writeln!(output, "{count}")?;
        // An empty shard says nothing about the board, and a scheduler would take it for a failure.
        let has_none = count == 0 && shard == Shard::WHOLE;
        Ok(if has_none { Outcome::none_for(&position) } else { Outcome::Success })
    }
}
