//! `queens trace`.

use crate::board::Board;
use crate::flags::choice;
use crate::outcome::{Failure, Outcome};
use crate::output::{Output, tell};
use crate::search::{cursor_at, search_while};
use crate::wire;
use queens_core::{Algorithm, Cursor, Event};
use queens_present::{Fill, Language, Words};
use std::io::Write;

const EXAMPLES: &str = "\
Examples:
  queens trace 4 --first                 each step up to the first solution
  queens trace 4 --lang zh-CN            the whole search, in Simplified Chinese
  queens trace --from-step 1850 --steps 10
  queens trace 6 --format jsonl          one JSON event a line";

/// Print each step of the search
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Trace {
    #[command(flatten)]
    board: Board,
    /// The solver to run; the output is the same
    #[arg(long, value_parser = choice::<Algorithm>(), ignore_case = true)]
    algorithm: Option<Algorithm>,
    /// Sentences, or one JSON event a line
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Format,
    /// The language of the sentences [default: the system's]
    #[arg(long, value_parser = choice::<Language>(), ignore_case = true)]
    lang: Option<Language>,
    /// Stop after the first solution printed
    #[arg(long)]
    first: bool,
    /// Begin at step S
    #[arg(long, value_name = "S", default_value_t = 1, allow_negative_numbers = true)]
    from_step: u64,
    /// Print at most K steps
    #[arg(long, value_name = "K", allow_negative_numbers = true)]
    steps: Option<u64>,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Format {
    #[default]
    Text,
    Jsonl,
}

impl Trace {
    pub fn run(self, output: &mut Output) -> Result<Outcome, Failure> {
        let words = Words::new(self.lang.unwrap_or_else(Language::of_system), Fill::Columns);
        let position = self.board.position(words.language())?;
        let mut left = self.steps.unwrap_or(u64::MAX);
        if left == 0 {
            return Ok(Outcome::Success);
        }
        let algorithm = self.algorithm.unwrap_or_default();
        let (mut cursor, past_the_end) = cursor_at(position, algorithm, self.from_step);
        past_the_end.into_iter().for_each(tell);
        let mut print = |cursor: &Cursor, event: Event| {
            match self.format {
                Format::Text => {
                    write!(output, "{:>6}  {}", cursor.step(), words.narrate(cursor))?;
                    if let Event::Solution { queens, .. } = event {
                        write!(output, " Q = {queens}")?;
                    }
                }
                Format::Jsonl => output.json(&wire::Step::new(cursor.step(), event))?,
            }
            writeln!(output)?;
            left -= 1;
            Ok(left > 0 && !(self.first && matches!(event, Event::Solution { .. })))
        };
        if cursor.event().map_or(Ok(true), |event| print(&cursor, event))? {
            search_while(algorithm, &mut cursor, print)?;
        }
        Ok(Outcome::at(&cursor))
    }
}
