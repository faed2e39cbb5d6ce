//! `queens count`.

use super::Outcome;
use crate::{board::Board, failure::Failure, output::Output};
use std::io::Write;

const EXAMPLES: &str = "\
Examples:
  queens count 12
  queens count --unique
  queens count --place r1c1 --block r5c2";

/// The count of a larger board might not fit in 64 bits.
const LARGEST: usize = 28;

/// Print the number of solutions
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Count {
    #[command(flatten)]
    board: Board,
    /// Leave out the turns and flips of earlier solutions
    #[arg(long)]
    unique: bool,
}

impl Count {
    pub fn run(self, output: &mut Output) -> Result<Outcome, Failure> {
        let position = self.board.position()?;
        if position.size().get() > LARGEST {
            return Err(Failure::Input(format!("count takes a size from 1 to {LARGEST}")));
        }
        let count = if self.unique { position.count_classes() } else { position.count() };
        writeln!(output, "{count}")?;
        Ok(if count == 0 { Outcome::none_for(&position) } else { Outcome::Success })
    }
}
