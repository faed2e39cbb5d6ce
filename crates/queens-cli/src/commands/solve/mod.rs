//! `queens solve`.

mod format;

use crate::board::Board;
use crate::flags::choice;
use crate::outcome::{Failure, Outcome};
use crate::output::Output;
use crate::problem::{self, ProblemFlags};
use crate::processor::Processor;
use crate::progress;
use crate::search::{go_on_if, search_while};
use format::SolutionFormat;
use queens_core::{Algorithm, Cursor, Event, Queens};
use queens_present::problems::Instance;
use std::io::{self, Write};

const EXAMPLES: &str = "\
Examples:
  queens solve                       the 92 solutions of eight queens
  queens solve --unique              one from each of their 12 symmetry classes
  queens solve 20 --limit 1 --format board
  queens solve --from homework.txt   from a position in a file
  queens solve 10 --format csv > ten.csv
  queens solve --problem subset-sum --instance \"5 10 12 13 15 18 = 30\"";

/// On a large board solutions are far apart, and must not sit in the buffer meanwhile.
const STEPS_BETWEEN_FLUSHES: u64 = 1 << 21;

/// Print the solutions, each as the row of the queen in each column
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Solve {
    #[command(flatten)]
    board: Board,
    /// Run that teaching solver, and not the fast search; the output is the same
    #[arg(long, value_parser = choice::<Algorithm>(), ignore_case = true)]
    algorithm: Option<Algorithm>,
    /// How to print them
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: SolutionFormat,
    /// Stop after K solutions
    #[arg(long, value_name = "K", allow_negative_numbers = true)]
    limit: Option<u64>,
    /// Leave out the turns and flips of earlier solutions
    #[arg(long)]
    unique: bool,
    #[command(flatten)]
    processor: Processor,
    #[command(flatten)]
    problem: ProblemFlags,
}

impl Solve {
    pub fn run(mut self, output: &mut Output) -> Result<Outcome, Failure> {
        let of_queens = [
            [("--unique", self.unique), ("--algorithm", self.algorithm.is_some())],
            self.processor.flags(),
        ];
        if let Some(instance) =
            self.problem.instance_beside(&mut self.board, of_queens.as_flattened())?
        {
            return self.solve_problem(&instance, output);
        }
        let position = self.board.position(queens_present::Language::of_system())?;
        let is_coloured = self.format == SolutionFormat::Board && output.is_terminal;
        let format = if is_coloured { SolutionFormat::ColouredBoard } else { self.format };
        let limit = self.limit.unwrap_or(u64::MAX);
        output.write_all(format.begin(position.size()).as_bytes())?;
        let mut printer = Printer { output, format, limit, printed: 0, text: Vec::new() };
        match self.algorithm {
            _ if limit == 0 => {}
            Some(algorithm) => search_while(
                algorithm,
                &mut Cursor::new(position.clone()),
                u64::MAX,
                |cursor, event| {
                    if cursor.step() % STEPS_BETWEEN_FLUSHES == 0 {
                        printer.output.flush()?;
                    }
                    let Event::Solution { queens, .. } = event else { return Ok(true) };
                    let is_wanted = !self.unique || position.is_first_of_class(&queens);
                    if is_wanted { printer.print(&[queens]) } else { Ok(true) }
                },
            )?,
            None => {
                let search = self.processor.search(position.clone()).unique(self.unique);
                let flow = search.list(|batch| {
                    let part = progress::part_before(&batch[0], position.size().get());
                    progress::set_with(
                        part.max(printer.printed as f64 / limit as f64),
                        printer.printed,
                        "solutions",
                    );
                    go_on_if(
                        printer.print(batch).and_then(|more| printer.output.flush().map(|()| more)),
                    )
                });
                flow.break_value().transpose()?;
            }
        }
        let printed = printer.printed;
        output.write_all(format.end(printed).as_bytes())?;
        Ok(if printed == 0 && limit > 0 { Outcome::none_for(&position) } else { Outcome::Success })
    }

    fn solve_problem(&self, instance: &Instance, output: &mut Output) -> Result<Outcome, Failure> {
        use SolutionFormat::{Csv, Json, Jsonl, List};
        let (format, limit) = (self.format, self.limit.unwrap_or(u64::MAX));
        if ![List, Json, Jsonl, Csv].contains(&format) {
            return Err(Failure::Input(
                "--format is list, json, jsonl or csv for this problem; `queens render` draws it"
                    .into(),
            ));
        }
        output.write_all(match format {
            Json => b"[",
            Csv => b"index,solution\n",
            _ => b"",
        })?;
        let printed = problem::solve(instance, limit, output, |output, index, solution| {
            let object = || serde_json::json!({"index": index, "solution": solution});
            match format {
                Json => write!(output, "{}\n{}", if index > 1 { "," } else { "" }, object()),
                Jsonl => writeln!(output, "{}", object()),
                // Items may begin with a sign, which a spreadsheet would take for a formula.
                Csv => writeln!(
                    output,
                    "{index},{}{solution}",
                    if solution.starts_with(['+', '-']) { "'" } else { "" }
                ),
                _ => writeln!(output, "{solution}"),
            }
        })?;
        output.write_all(format.end(printed).as_bytes())?;
        Ok(if limit == 0 { Outcome::Success } else { problem::outcome(printed) })
    }
}

struct Printer<'a> {
    output: &'a mut Output,
    format: SolutionFormat,
    limit: u64,
    printed: u64,
    text: Vec<u8>,
}

impl Printer<'_> {
    /// Returns whether more are wanted.
    fn print(&mut self, solutions: &[Queens]) -> io::Result<bool> {
        let wanted = (self.limit - self.printed).min(solutions.len() as u64) as usize;
        // So many at a time that the text stays in the cache.
        for some in solutions[..wanted].chunks(2048) {
            self.text.clear();
            for queens in some {
                self.printed += 1;
                self.format.solution(&mut self.text, self.printed, queens);
            }
            self.output.write_all(&self.text)?;
        }
        Ok(self.printed < self.limit)
    }
}
