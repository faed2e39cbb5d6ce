//! `queens compare`.

use crate::flags::{TableFormat, choice};
use crate::outcome::{Failure, Outcome};
use crate::output::Output;
use crate::strategy::{MOST_RUNS, SetupFlags, begin, finish};
use crate::wire::Comparison;
use queens_core::strategies::{Setup, SetupError, Strategy, Trials};
use queens_present::strategies::percent;
use queens_present::{Named, grouped};
use std::io::{self, Write};

const EXAMPLES: &str = "\
Examples:
  queens compare                                        all nine, on eight queens
  queens compare 10 --all                               the first four, to the last solution
  queens compare --strategy hill-climbing --sideways 100 --runs 10000
  queens compare --strategy las-vegas --random-queens 3 --format json
  queens compare 1000                                   min-conflicts alone can take this

A placement puts a queen on the board, and a check tests one pair of squares. All figures are means.";

const USUAL_RUNS: u64 = 100;

/// Compare the work of the strategies that courses teach
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, allow_negative_numbers = true)]
pub struct Compare {
    /// The size of the board: up to 100, or 1,000 for min-conflicts [default: 8, or that of --start]
    #[arg(value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1_000))]
    size: Option<u16>,
    /// With commas between [default: all that the other flags allow]
    #[arg(long, value_name = "NAMES", value_delimiter = ',', value_parser = choice::<Strategy>(), ignore_case = true)]
    strategy: Vec<Strategy>,
    /// Run to the last solution, not the first
    #[arg(long, conflicts_with = "start")]
    all: bool,
    /// Runs of each strategy [default: 100 of a random one, and 1 of any other]
    #[arg(long, value_name = "R", value_parser = clap::value_parser!(u64).range(1..=MOST_RUNS))]
    runs: Option<u64>,
    /// A table, one JSON array, or CSV
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: TableFormat,
    #[command(flatten)]
    setup: SetupFlags,
}

impl Compare {
    pub fn run(self, output: &mut Output) -> Result<Outcome, Failure> {
        let mut all = self.trials()?;
        finish(&mut all);
        let rows = Vec::from_iter(all.iter().map(Comparison::new));
        match self.format {
            TableFormat::Text => table(output, &rows)?,
            TableFormat::Json => output.json(&rows).and_then(|()| writeln!(output))?,
            TableFormat::Csv => output.csv(rows)?,
        }
        Ok(Outcome::Success)
    }

    fn trials(&self) -> Result<Vec<Trials>, Failure> {
        let setup = |strategy: &Strategy| Setup {
            finds_all: self.all,
            ..self.setup.setup(*strategy, self.size.map(Into::into))
        };
        let mut setups = Vec::from_iter(self.strategy.iter().map(setup));
        if setups.is_empty() {
            let is_allowed =
                |it: &Setup| matches!(it.check(), Ok(()) | Err(SetupError::TooManyRandomQueens));
            setups.extend(Strategy::ALL.iter().map(setup).filter(is_allowed));
        }
        // If none is allowed, this one says why.
        if setups.is_empty() {
            setups.push(setup(if self.setup.has_start() {
                &Strategy::MinConflicts
            } else {
                &Strategy::Backtracking
            }));
        }
        let trials = |setup: Setup| {
            let runs = self.runs.unwrap_or(if setup.strategy.is_random() { USUAL_RUNS } else { 1 });
            Ok(Trials::new(begin(setup)?, runs))
        };
        setups.into_iter().map(trials).collect()
    }
}

fn table(output: &mut Output, rows: &[Comparison]) -> io::Result<()> {
    let mean = |value: f64| match value {
        _ if value.fract() == 0.0 || value >= 100.0 => grouped(value.round() as u64),
        _ => format!("{value:.2}"),
    };
    let cells = |row: &Comparison| {
        let [when_solved, when_stuck] =
            [row.moves_when_solved, row.moves_when_stuck].map(|it| it.map_or("-".into(), mean));
        let [solutions, placements, checks] = [row.solutions, row.placements, row.checks].map(mean);
        let rate = percent(row.solved as f64 / row.runs as f64);
        [
            row.strategy.into(),
            grouped(row.runs),
            rate,
            solutions,
            placements,
            checks,
            when_solved,
            when_stuck,
        ]
    };
    let headings = [
        "strategy",
        "runs",
        "solved",
        "solutions",
        "placements",
        "checks",
        "moves, solved",
        "moves, stuck",
    ];
    let lines =
        Vec::from_iter([headings.map(String::from)].into_iter().chain(rows.iter().map(cells)));
    let width = |column: usize| lines.iter().map(|line| line[column].len()).max().unwrap_or(0);
    for line in &lines {
        write!(output, "{:1$}", line[0], width(0))?;
        (1..line.len()).try_for_each(|it| write!(output, "  {:>1$}", line[it], width(it)))?;
        writeln!(output)?;
    }
    Ok(())
}
