//! Whether a program searches at all. One that gives right answers from a table needs a look.

use super::plain::{Plain, Runs};
use super::recording::{Recording, Unsearched, parse_events};
use crate::task::Part;
use queens_present::Phrase;
use queens_run::{How, Trial};

/// The lines to record. Any usual search has called itself long before.
const LOOK: u32 = 1_500;

/// A run with right answers, and what it takes to judge its steps.
#[derive(Clone)]
pub struct Passed {
    trial: Trial,
    /// 0 if the board is not known, or not empty.
    pub size: usize,
    /// No search for those answers has fewer.
    fewest_steps: usize,
    /// Whether it prints little but its answers, so that the steps which print are no search.
    is_terse: bool,
}

impl Passed {
    /// Any search takes more steps than that of the smallest board has squares.
    pub fn unsized_run(plain: &Plain) -> Self {
        Self { trial: plain.trial.clone(), size: 0, fewest_steps: 16, is_terse: false }
    }

    pub fn new(plain: &Plain, size: usize, total: Option<u64>, parts: &[Part]) -> Self {
        let needs_all = parts.iter().any(|part| matches!(part, Part::All | Part::Count));
        let marking = &plain.answers.marking;
        Self {
            trial: plain.trial.clone(),
            size,
            fewest_steps: (size * size)
                .max(total.filter(|_| needs_all).map_or(0, |total| 3 * size * total as usize)),
            is_terse: marking.passed_over_count as usize <= 10 + (size + 3) * marking.answers,
        }
    }
}

/// `passed` has the most telling run first. Nothing is claimed of a run that was not seen whole.
pub fn unsearched<E: From<Phrase>>(
    runs: &mut Runs<E>,
    passed: &[Passed],
) -> Result<Option<Unsearched>, E> {
    let files = runs.searchable();
    'runs: for run in passed.iter().filter(|run| run.trial.command.is_none()) {
        let (mut steps, mut working) = (0, 0);
        for file in &files {
            let trial = Trial {
                recorded: file.path(),
                lines: LOOK,
                stops: true,
                size: run.trial.size.or(Some(run.size).filter(|n| *n > 0)),
                ..run.trial.clone()
            };
            match parse_events(&(runs.run)(&trial)?) {
                Ok(recording) if recurses(&recording) => return Ok(None),
                Ok(recording) if recording.is_cut => continue 'runs,
                Ok(recording) if recording.ending.how == How::Finished => {
                    steps += recording.steps.len() - 2;
                    working += if run.is_terse {
                        far_from_printing(&recording, run.size)
                    } else {
                        recording.steps.len()
                    };
                }
                _ => return Ok(None),
            }
        }
        return Ok((steps > 0 && working < run.fewest_steps)
            .then_some(Unsearched { size: run.size, steps }));
    }
    Ok(None)
}

fn recurses(recording: &Recording) -> bool {
    let function = |call: u32| recording.calls[call as usize].function;
    // Lambdas and comprehensions share their names, and nest without recursion.
    let is_named =
        |call: &u32| recording.names[function(*call) as usize].starts_with(|c: char| c != '<');
    (1..recording.calls.len() as u32).filter(is_named).any(|call| {
        recording.callers(call).skip(1).any(|caller| function(caller) == function(call))
    })
}

/// How many steps are too long before the next print to be drawing a row of the board.
fn far_from_printing(recording: &Recording, size: usize) -> usize {
    let stretches = recording.steps.chunk_by(|one, next| one.printed == next.printed);
    stretches.map(<[_]>::len).filter(|length| *length > 3 * size + 4).sum()
}
