//! `solve`, `count`, `stats` and `trace`, for an instance.

use crate::flags::{OutputFormat, TableFormat};
use crate::outcome::{Failure, Outcome};
use crate::output::{Output, tell};
use crate::progress;
use crate::search::past_the_end;
use queens_core::{Phase, Run};
use queens_present::problems::{Instance, Wanted};
use queens_present::{Named, Words};
use serde::Serialize;
use serde_json::json;
use std::io::{self, Write};

pub fn outcome(solutions: u64) -> Outcome {
    if solutions == 0 { Outcome::NoSolution("this instance".into()) } else { Outcome::Success }
}

/// `print` is given each solution's number and its text.
pub fn solve(
    instance: &Instance,
    limit: u64,
    output: &mut Output,
    print: impl Fn(&mut Output, u64, &str) -> io::Result<()>,
) -> io::Result<u64> {
    let (mut printed, mut best, mut written) = (0, None, Ok(()));
    if limit > 0 {
        instance.start().list(&mut |solution| {
            match solution {
                None => written = output.flush(),
                Some(better) if instance.about().wanted == Wanted::Best => best = Some(better),
                Some(solution) => {
                    (printed, written) = (printed + 1, print(output, printed + 1, &solution))
                }
            }
            written.is_ok() && printed < limit
        });
    }
    written?;
    best.map_or(Ok(printed), |best| print(output, 1, &best).map(|()| 1))
}

pub fn count(
    instance: &Instance,
    format: OutputFormat,
    output: &mut Output,
) -> Result<Outcome, Failure> {
    let count = instance.start().count();
    match format {
        OutputFormat::Text => write!(output, "{count}")?,
        OutputFormat::Json => output.json(&json!({"problem": instance.problem().name(), "instance": instance.written(), "count": count}))?,
    }
    writeln!(output)?;
    Ok(outcome(count))
}

#[derive(Serialize)]
struct Statistics {
    problem: &'static str,
    steps: u64,
    tries: u64,
    clashes: u64,
    placements: u64,
    backtracks: u64,
    /// Calls, the first one included.
    nodes: u64,
    solutions: u64,
    first_solution_step: Option<u64>,
}

pub fn stats(
    instance: &Instance,
    format: TableFormat,
    output: &mut Output,
) -> Result<Outcome, Failure> {
    let (totals, first_solution_step) =
        instance.start().totals(&mut |steps| progress::set_with(0.0, steps, "steps"));
    let queens_core::Counters { steps, tries, clashes, placements, backtracks, solutions, .. } =
        totals;
    let (problem, nodes) = (instance.problem().name(), placements + 1);
    let statistics = Statistics {
        problem,
        steps,
        tries,
        clashes,
        placements,
        backtracks,
        nodes,
        solutions,
        first_solution_step,
    };
    match format {
        TableFormat::Json => output.json(&statistics).and_then(|()| writeln!(output))?,
        TableFormat::Csv => output.csv([statistics])?,
        TableFormat::Text => {
            let names =
                ["steps", "tries", "clashes", "placements", "backtracks", "nodes", "solutions"];
            let counts = names.into_iter().zip(
                [steps, tries, clashes, placements, backtracks, nodes, solutions]
                    .map(|count| count.to_string()),
            );
            let first = (
                "first solution step",
                first_solution_step.map_or("none".into(), |step| step.to_string()),
            );
            [("problem", problem.into())]
                .into_iter()
                .chain(counts)
                .chain([first])
                .try_for_each(|(name, value)| writeln!(output, "{name:22}{value}"))?
        }
    }
    Ok(outcome(solutions))
}

/// Which of them to print.
pub struct Steps {
    pub first: u64,
    pub count: u64,
    pub stops_at_solution: bool,
}

/// With no `words`, it prints JSON.
pub fn trace(
    instance: &Instance,
    steps: Steps,
    words: Option<&Words>,
    output: &mut Output,
) -> Result<Outcome, Failure> {
    let (mut search, english) = (instance.start(), crate::outcome::english());
    search.run_to(steps.first.max(1));
    if search.step() < steps.first {
        tell(past_the_end(steps.first, search.step()));
    }
    for _ in 0..steps.count {
        let (now, phase) = (search.progress(), search.phase());
        match words {
            Some(words) => write!(output, "{:>6}  {}", now.step(), search.sentence(words))?,
            None => {
                let path = Vec::from_iter(
                    now.path().choices().iter().map(|number| usize::from(*number) + 1),
                );
                let mut step = json!({"step": now.step(), "event": format!("{phase:?}").to_lowercase(), "path": path});
                match phase {
                    Phase::Solution => {
                        (step["index"], step["solution"]) =
                            (now.counters().solutions.into(), search.answer().into())
                    }
                    Phase::Done => {}
                    _ => step["choice"] = search.labels().pop().into(),
                }
                search.cut(&english).inspect(|reason| step["reason"] = reason.as_str().into());
                output.json(&step)?
            }
        }
        writeln!(output)?;
        if phase == Phase::Done || (steps.stops_at_solution && phase == Phase::Solution) {
            break;
        }
        Run::take_step(&mut search);
    }
    Ok(if search.progress().is_done() {
        outcome(search.progress().counters().solutions)
    } else {
        Outcome::Success
    })
}
