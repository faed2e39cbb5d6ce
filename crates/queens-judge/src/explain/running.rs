//! Makes an investigation's runs on this machine.

use super::explained::Explained;
use super::investigation::{GLIMPSE, investigate};
use super::options::Options;
use super::program::Program;
use super::recording::worded;
use queens_present::Phrase;
use queens_run::{Runner, Trial};
use std::sync::atomic::AtomicBool;

/// Bytes: five times the 92 boards with their frames.
const MOST_OUTPUT_OF_EIGHT: usize = 256 << 10;

/// Setting `stop` ends the program at once.
pub fn run_and_explain(
    program: &Program,
    options: &Options,
    stop: &AtomicBool,
) -> Result<Explained, Phrase> {
    let mut runner = Runner::new(program.language, stop).map_err(worded)?;
    investigate(program, options, |trial| runner.run(trial).map_err(worded))
}

/// Gives up, with `None`, where a failure would have to be recorded: on a large board that is slow.
pub fn run_if_right(program: &Program, options: &Options) -> Result<Option<Explained>, Phrase> {
    let never = AtomicBool::new(false);
    let mut runner = Runner::new(program.language, &never).map_err(worded)?;
    let is_small = options.size.is_some_and(|n| n <= 8);
    let quick = |trial: &Trial| {
        let output = if is_small { MOST_OUTPUT_OF_EIGHT } else { trial.output };
        if trial.lines > GLIMPSE {
            Err(None)
        } else {
            runner.run(&Trial { output, ..trial.clone() }).map_err(|why| Some(worded(why)))
        }
    };
    investigate(program, options, quick).map(Some).or_else(|error| error.map_or(Ok(None), Err))
}
