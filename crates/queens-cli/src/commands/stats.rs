//! `queens stats`.

use crate::board::{self, Squares};
use crate::flags::TableFormat;
use crate::outcome::{Failure, Outcome};
use crate::output::Output;
use crate::problem::{self, ProblemFlags};
use crate::search::search_while;
use crate::wire::Statistics;
use queens_core::{Algorithm, Cursor, Event, Position, Size};
use queens_present::Language;
use std::io::{self, Write};

const EXAMPLES: &str = "\
Examples:
  queens stats
  queens stats 10 --format json
  queens stats 4-12 --format csv    beside the N^N boards and the N! permutations

This runs the whole search step by step, and each size takes about six times as long as the one
before: 13 takes a second, and 16 several minutes.";

/// Print how much work the whole search does
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Stats {
    /// The size of the board, from 1 to 32, or sizes such as 4-12 [default: 8, or that of --from]
    #[arg(value_name = "N", allow_negative_numbers = true, value_parser = sizes)]
    sizes: Option<Sizes>,
    #[command(flatten)]
    squares: Squares,
    /// A table, CSV, or JSON: one object, or for a range of sizes an array
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: TableFormat,
    #[command(flatten)]
    problem: ProblemFlags,
}

#[derive(Clone, Copy)]
enum Sizes {
    One(usize),
    Range(Size, Size),
}

fn sizes(text: &str) -> Result<Sizes, String> {
    let ends = text.split_once("..").or(text.split_once(['-', '–', '~']));
    let Some((first, last)) = ends.filter(|(first, _)| !first.is_empty()) else {
        return board::size(text).map(Sizes::One).map_err(|why| why.to_string());
    };
    let [first, last] =
        [first, last].map(|it| it.trim().parse::<Size>().map_err(|why| why.to_string()));
    match (first?, last?) {
        (first, last) if first.get() <= last.get() => Ok(Sizes::Range(first, last)),
        _ => Err("give the smaller size first".into()),
    }
}

impl Stats {
    pub fn run(mut self, output: &mut Output) -> Result<Outcome, Failure> {
        if let Some(text) = self.problem.size_of_queens(self.sizes.is_some())? {
            self.sizes =
                Some(sizes(&text).map_err(|why| Failure::Input(format!("--instance: {why}")))?);
        }
        if let Some(instance) =
            self.problem.instance(&self.squares, &[("N", self.sizes.is_some())])?
        {
            return problem::stats(&instance, self.format, output);
        }
        let size = match self.sizes {
            Some(Sizes::Range(first, last)) => return self.run_range([first, last], output),
            Some(Sizes::One(size)) => Some(size),
            None => None,
        };
        let (statistics, end) = search(self.squares.position(size, Language::of_system())?)?;
        match self.format {
            TableFormat::Text => table(output, &statistics)?,
            TableFormat::Json => output.json(&statistics).and_then(|()| writeln!(output))?,
            TableFormat::Csv => output.csv([statistics.as_row(end.position())])?,
        }
        Ok(Outcome::at(&end))
    }

    /// A size with no solution is one more row, and no failure.
    fn run_range(self, sizes: [Size; 2], output: &mut Output) -> Result<Outcome, Failure> {
        if self.squares.are_given() {
            return Err(Failure::Input("--from, --place and --block are for one size".into()));
        }
        let (mut all, mut rows) = (Vec::new(), Vec::new());
        let widths = [4, 20, 15, 13, 12, 10, 9];
        let is_text = matches!(self.format, TableFormat::Text);
        let mut print = |cells: [String; 7]| {
            let cells = cells.iter().zip(widths).map(|(cell, width)| format!("{cell:>width$}"));
            // Each row may take six times as long as the last, so it is shown at once.
            writeln!(output, "{}", Vec::from_iter(cells).join(" ")).and_then(|()| output.flush())
        };
        if is_text {
            print(
                ["N", "N^N", "N!", "tries", "placements", "solutions", "unique"].map(Into::into),
            )?;
        }
        for size in (sizes[0].get()..=sizes[1].get()).filter_map(|n| Size::new(n).ok()) {
            let (of, end) = search(size.into())?;
            let row = of.as_row(end.position());
            if is_text {
                let [boards, permutations] =
                    [row.boards, row.permutations].map(|bound| bound.flatten().unwrap_or(0));
                let [tries, placements, solutions, unique] =
                    [of.tries, of.placements, of.solutions, of.unique].map(u128::from);
                print(
                    [of.size as u128, boards, permutations, tries, placements, solutions, unique]
                        .map(|it| it.to_string()),
                )?;
            }
            rows.push(row);
            all.push(of);
        }
        match self.format {
            TableFormat::Text => {}
            TableFormat::Json => output.json(&all).and_then(|()| writeln!(output))?,
            TableFormat::Csv => output.csv(rows)?,
        }
        Ok(Outcome::Success)
    }
}

fn search(position: Position) -> io::Result<(Statistics, Cursor)> {
    let mut cursor = Cursor::new(position);
    let size = cursor.size();
    let mut first_solution_step = None;
    search_while(Algorithm::Iterative, &mut cursor, u64::MAX, |cursor, event| {
        if let Event::Solution { index: 1, .. } = event {
            first_solution_step = Some(cursor.step());
        }
        Ok(true)
    })?;
    let totals = cursor.counters();
    let statistics = Statistics {
        size: size.get(),
        boards: None,
        permutations: None,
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
    Ok((statistics, cursor))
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
