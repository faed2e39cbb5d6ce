//! `queens stats`.

use crate::board::Board;
use crate::flags::Format;
use crate::outcome::{Failure, Outcome};
use crate::output::Output;
use crate::search::search_while;
use crate::wire::Statistics;
use queens_core::{Algorithm, Cursor, Event};
use std::io::{self, Write};

const EXAMPLES: &str = "\
Examples:
  queens stats
  queens stats 10 --format json

This runs the whole search step by step, and each size takes about six times as long as the one
before: 13 takes a second, and 16 several minutes.";

/// Print how much work the whole search does
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Stats {
    #[command(flatten)]
    board: Board,
    /// A table, or one JSON object
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Format,
}

impl Stats {
    pub fn run(self, output: &mut Output) -> Result<Outcome, Failure> {
        let mut cursor = Cursor::new(self.board.position(queens_present::Language::of_system())?);
        let size = cursor.size();
        let mut first_solution_step = None;
        search_while(Algorithm::Iterative, &mut cursor, |cursor, event| {
            if let Event::Solution { index: 1, .. } = event {
                first_solution_step = Some(cursor.step());
            }
            Ok(true)
        })?;
        let totals = cursor.counters();
        let statistics = Statistics {
            size: size.get(),
            steps: totals.steps,
            tries: totals.tries,
            clashes: totals.clashes,
            placements: totals.placements,
            backtracks: totals.backtracks,
            solutions: totals.solutions,
            unique: totals.classes,
            first_solution_step,
            placements_by_column: size.cols().map(|col| cursor.placements_in(col)).collect(),
        };
        match self.format {
            Format::Text => table(output, &statistics)?,
            Format::Json => {
                output.json(&statistics)?;
                writeln!(output)?;
            }
        }
        Ok(Outcome::at(&cursor))
    }
}

fn table(output: &mut Output, of: &Statistics) -> io::Result<()> {
    let by_column: Vec<String> = of.placements_by_column.iter().map(u64::to_string).collect();
    [
        ("size", of.size.to_string()),
        ("steps", of.steps.to_string()),
        ("tries", of.tries.to_string()),
        ("clashes", of.clashes.to_string()),
        ("placements", of.placements.to_string()),
        ("backtracks", of.backtracks.to_string()),
        ("solutions", of.solutions.to_string()),
        ("unique", of.unique.to_string()),
        ("first solution step", of.first_solution_step.map_or("none".into(), |s| s.to_string())),
        ("placements by column", by_column.join(" ")),
    ]
    .iter()
    .try_for_each(|(name, value)| writeln!(output, "{name:22}{value}"))
}
