//! `queens solve`.

use super::{Outcome, search_while};
use crate::{arguments::choice, board::Board, failure::Failure};
use crate::{output::Output, wire};
use queens_core::{Algorithm, Cursor, Event, Queens, Size};
use std::io::{self, Write};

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

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Format {
    #[default]
    List,
    Board,
    Json,
    Jsonl,
    Csv,
}

impl Solve {
    pub fn run(self, output: &mut Output) -> Result<Outcome, Failure> {
        let limit = self.limit.unwrap_or(u64::MAX);
        let mut cursor = Cursor::new(self.board.position()?);
        let mut printed = 0;
        self.format.begin(output, cursor.size())?;
        if limit > 0 {
            search_while(self.algorithm.unwrap_or_default(), &mut cursor, |cursor, event| {
                if let Event::Solution { queens, .. } = event
                    && (!self.unique || cursor.position().is_first_of_class(&queens))
                {
                    printed += 1;
                    self.format.solution(output, printed, &queens)?;
                }
                if cursor.step() % STEPS_BETWEEN_FLUSHES == 0 {
                    output.flush()?;
                }
                Ok(printed < limit)
            })?;
        }
        self.format.end(output, printed)?;
        Ok(Outcome::at(&cursor))
    }
}

impl Format {
    fn begin(self, output: &mut Output, size: Size) -> io::Result<()> {
        match self {
            Self::Json => write!(output, "["),
            Self::Csv => {
                write!(output, "index")?;
                size.cols().try_for_each(|col| write!(output, ",c{}", col.number()))?;
                writeln!(output)
            }
            Self::List | Self::Board | Self::Jsonl => Ok(()),
        }
    }

    fn solution(self, output: &mut Output, index: u64, queens: &Queens) -> io::Result<()> {
        match self {
            Self::List => writeln!(output, "{queens}"),
            Self::Board => {
                if index > 1 {
                    writeln!(output)?;
                }
                if output.is_terminal {
                    labelled_board(output, queens)
                } else {
                    grid(output, queens)
                }
            }
            Self::Json => {
                writeln!(output, "{}", if index > 1 { "," } else { "" })?;
                output.json(&wire::Solution::new(index, queens))
            }
            Self::Jsonl => {
                output.json(&wire::Solution::new(index, queens))?;
                writeln!(output)
            }
            Self::Csv => {
                write!(output, "{index}")?;
                queens.rows().iter().try_for_each(|row| write!(output, ",{}", row.number()))?;
                writeln!(output)
            }
        }
    }

    fn end(self, output: &mut Output, printed: u64) -> io::Result<()> {
        match self {
            Self::Json => writeln!(output, "{}]", if printed > 0 { "\n" } else { "" }),
            Self::List | Self::Board | Self::Jsonl | Self::Csv => Ok(()),
        }
    }
}

fn grid(output: &mut Output, queens: &Queens) -> io::Result<()> {
    (0..queens.len()).try_for_each(|row| {
        let line = queens.rows().iter().map(|queen| if queen.index() == row { 'Q' } else { '.' });
        writeln!(output, "{}", line.collect::<String>())
    })
}

fn labelled_board(output: &mut Output, queens: &Queens) -> io::Result<()> {
    const SQUARES: [&str; 2] = ["\x1b[1;38;5;16;48;5;223m", "\x1b[1;38;5;16;48;5;173m"];
    const PLAIN: &str = "\x1b[0m";
    write!(output, "   ")?;
    (1..=queens.len()).try_for_each(|number| write!(output, "{number:2} "))?;
    for row in 0..queens.len() {
        write!(output, "\n{:2} ", row + 1)?;
        for queen in queens.squares() {
            let piece = if queen.row.index() == row { 'Q' } else { '.' };
            write!(output, "{} {piece} ", SQUARES[(queen.col.index() + row) % 2])?;
        }
        write!(output, "{PLAIN}")?;
    }
    writeln!(output)
}
