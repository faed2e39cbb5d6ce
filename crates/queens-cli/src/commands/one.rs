//! `queens one`.

use crate::outcome::Outcome;
use crate::output::Output;
use queens_core::{constructed_solution, random_solution};
use std::io::{self, Write};

const EXAMPLES: &str = "\
Examples:
  queens one 1000                      by a formula
  queens one 1000 --seed 7             a random one, by local search
  queens one 10000000 | queens check

Neither way is backtracking, and the result is not the first that `solve` would print.";

/// Its solution takes 889 MB, which `check` still reads.
pub const LARGEST: u32 = 100_000_000;

/// Print one solution, for N up to 100,000,000
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, allow_negative_numbers = true)]
pub struct One {
    /// The size of the board
    #[arg(value_name = "N", default_value_t = 8, value_parser = clap::value_parser!(u32).range(1..=i64::from(LARGEST)))]
    size: u32,
    /// Find a random solution; the same seed gives the same one
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
}

impl One {
    pub fn run(self, output: &mut Output) -> io::Result<Outcome> {
        let printed = match self.seed {
            None => constructed_solution(self.size).map(|rows| print(output, rows)),
            Some(seed) => {
                random_solution(self.size, seed).map(|rows| print(output, rows.into_iter()))
            }
        };
        let none = || Outcome::NoSolution(format!("N = {}", self.size));
        Ok(printed.transpose()?.map_or_else(none, |()| Outcome::Success))
    }
}

fn print(output: &mut Output, rows: impl Iterator<Item = u32>) -> io::Result<()> {
    let (mut digits, mut separator) = (itoa::Buffer::new(), &b""[..]);
    for row in rows {
        output.write_all(std::mem::replace(&mut separator, b" "))?;
        output.write_all(digits.format(row + 1).as_bytes())?;
    }
    writeln!(output)
}
