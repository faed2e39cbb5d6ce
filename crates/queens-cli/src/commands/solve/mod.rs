//! `queens solve`.

mod format;

use super::{Outcome, search_while};
use crate::output::Output;
use crate::{arguments::choice, board::Board, failure::Failure};
use format::Format;
use queens_core::{Algorithm, Cursor, Event};
use std::io::Write;

const EXAMPLES: &str = "\
Examples:
  queens solve                       the 92 solutions of eight queens
  queens solve --unique              one from each of their 12 symmetry classes
  queens solve 20 --limit 1 --format board
  queens solve --from homework.txt   from a position in a file
  queens solve 10 --format csv > ten.csv";

/// On a large board solutions are far apart, and must not sit in the buffer meanwhile.
const STEPS_BETWEEN_FLUSHES: u64 = 1 << 21;

/// Print the solutions, each as the row of the queen in each column
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Solve {
    #[command(flatten)]
    board: Board,
    /// The solver to run; the output is the same
    #[arg(long, value_parser = choice::<Algorithm>(), ignore_case = true)]
    algorithm: Option<Algorithm>,
    /// How to print them
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Format,
    /// Stop after K solutions
    #[arg(long, value_name = "K", allow_negative_numbers = true)]
    limit: Option<u64>,
    /// Leave out the turns and flips of earlier solutions
    #[arg(long)]
    unique: bool,
}

impl Solve {
    pub fn run(self, output: &mut Output) -> Result<Outcome, Failure> {
        let limit = self.limit.unwrap_or(u64::MAX);
        let format = if self.format == Format::Board && output.is_terminal {
            Format::ColouredBoard
        } else {
            self.format
        };
        let mut cursor = Cursor::new(self.board.position()?);
        let mut printed = 0;
        output.write_all(format.begin(cursor.size()).as_bytes())?;
        if limit > 0 {
            search_while(self.algorithm.unwrap_or_default(), &mut cursor, |cursor, event| {
                if let Event::Solution { queens, .. } = event
                    && (!self.unique || cursor.position().is_first_of_class(&queens))
                {
                    printed += 1;
                    let mut text = Vec::new();
                    format.solution(&mut text, printed, &queens);
                    output.write_all(&text)?;
                }
                if cursor.step() % STEPS_BETWEEN_FLUSHES == 0 {
                    output.flush()?;
                }
                Ok(printed < limit)
            })?;
        }
        output.write_all(format.end(printed).as_bytes())?;
        Ok(Outcome::at(&cursor))
    }
}
