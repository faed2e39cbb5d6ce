//! `queens trace`.

use crate::board::Board;
use crate::flags::choice;
use crate::outcome::{Failure, Outcome};
use crate::output::{Output, tell};
use crate::problem::{self, ProblemFlags, Steps};
use crate::search::{cursor_at, search_while};
use crate::strategy::{SetupFlags, begin, run_at};
use crate::wire;
use queens_core::strategies::{Ending, Setup, Step, Strategy};
use queens_core::{Algorithm, Cursor, Event, Run};
use queens_present::{Fill, Language, Words};
use std::io::Write;

const EXAMPLES: &str = "\
Examples:
  queens trace 4 --first                 each step up to the first solution
  queens trace 4 --lang zh-CN            the whole search, in Simplified Chinese
  queens trace --from-step 1850 --steps 10
  queens trace 6 --format jsonl          one JSON event a line
  queens trace --strategy hill-climbing --seed 3";

/// Print each step of the search
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_group("setup", |it| it.requires("strategy")))]
pub struct Trace {
    #[command(flatten)]
    board: Board,
    /// The solver to run; the output is the same
    #[arg(long, value_parser = choice::<Algorithm>(), ignore_case = true)]
    algorithm: Option<Algorithm>,
    /// Sentences, or one JSON event a line
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: TraceFormat,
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
    /// Another strategy than backtracking
    #[arg(long, value_parser = choice::<Strategy>(), ignore_case = true, conflicts_with = "algorithm")]
    strategy: Option<Strategy>,
    #[command(flatten)]
    setup: SetupFlags,
    #[command(flatten)]
    problem: ProblemFlags,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum TraceFormat {
    #[default]
    Text,
    Jsonl,
}

impl Trace {
    pub fn run(mut self, output: &mut Output) -> Result<Outcome, Failure> {
        let words = Words::new(self.lang.unwrap_or_else(Language::of_system), Fill::Columns);
        let of_queens =
            [("--strategy", self.strategy.is_some()), ("--algorithm", self.algorithm.is_some())];
        if let Some(instance) = self.problem.instance_beside(&mut self.board, &of_queens)? {
            let steps = Steps {
                first: self.from_step,
                count: self.steps.unwrap_or(u64::MAX),
                stops_at_solution: self.first,
            };
            return problem::trace(
                &instance,
                steps,
                matches!(self.format, TraceFormat::Text).then_some(&words),
                output,
            );
        }
        if let Some(strategy) = self.strategy.filter(|it| *it != Strategy::Backtracking) {
            return self.trace_strategy(strategy, &words, output);
        }
        let position = self.board.position(words.language())?;
        let mut left = self.steps.unwrap_or(u64::MAX);
        if left == 0 {
            return Ok(Outcome::Success);
        }
        let last = self.from_step.saturating_add(left);
        let algorithm = self.algorithm.unwrap_or_default();
        let (mut cursor, past_the_end) = cursor_at(position, algorithm, self.from_step);
        past_the_end.into_iter().for_each(tell);
        let mut print = |cursor: &Cursor, event: Event| {
            match self.format {
                TraceFormat::Text => {
                    write!(output, "{:>6}  {}", cursor.step(), words.narrate(cursor))?;
                    if let Event::Solution { queens, .. } = event {
                        write!(output, " Q = {queens}")?;
                    }
                }
                TraceFormat::Jsonl => output.json(&wire::Step::new(cursor.step(), event))?,
            }
            writeln!(output)?;
            left -= 1;
            Ok(left > 0 && !(self.first && matches!(event, Event::Solution { .. })))
        };
        if cursor.event().map_or(Ok(true), |event| print(&cursor, event))? {
            search_while(algorithm, &mut cursor, last, print)?;
        }
        Ok(Outcome::at(&cursor))
    }

    fn trace_strategy(
        &self,
        strategy: Strategy,
        words: &Words,
        output: &mut Output,
    ) -> Result<Outcome, Failure> {
        let setup = Setup {
            finds_all: !strategy.is_random(),
            ..self.setup.setup_on(strategy, &self.board, words)?
        };
        let (mut run, past_the_end) = run_at(begin(setup)?, self.from_step.max(1));
        past_the_end.into_iter().for_each(tell);
        for _ in 0..self.steps.unwrap_or(u64::MAX) {
            let is_solution = run.latest() == Step::Solution;
            match self.format {
                TraceFormat::Text => {
                    write!(output, "{:>6}  {}", run.step(), words.narrate_strategy(&run))?;
                    if is_solution
                        || matches!(run.latest(), Step::Permute | Step::Deal | Step::Mutate(_))
                    {
                        write!(output, " Q =")?;
                        run.board()
                            .queens()
                            .try_for_each(|it| write!(output, " {}", it.row + 1))?;
                    }
                }
                TraceFormat::Jsonl => output.json(&wire::StrategyStep::new(&run))?,
            }
            writeln!(output)?;
            if run.progress().is_done() || (self.first && is_solution) {
                break;
            }
            run.take_step();
        }
        let has_none = run.latest() == Step::Done(Ending::Exhausted) && run.solutions() == 0;
        Ok(if has_none {
            Outcome::NoSolution(format!("N = {}", run.setup().size))
        } else {
            Outcome::Success
        })
    }
}
