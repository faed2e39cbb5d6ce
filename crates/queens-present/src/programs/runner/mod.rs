//! Runs a program on this machine, with the user's rights, in a temporary folder.

mod compiled;
mod compiler;
mod process;
mod python;

use super::explained::Explained;
use super::investigation::{Trial, investigate};
use super::options::Options;
use super::program::{Program, ProgramLanguage};
use crate::text::Phrase;
use process::Folder;
use std::sync::atomic::AtomicBool;

/// Bytes: five times the 92 boards with their frames.
const MOST_OUTPUT_OF_EIGHT: usize = 256 << 10;

/// Setting `stop` ends the program at once.
pub fn run_and_explain(
    program: &Program,
    options: &Options,
    stop: &AtomicBool,
) -> Result<Explained, Phrase> {
    investigate(program, options, runner(program, &Folder::new(stop)?))
}

/// Gives up, with `None`, where a failure would have to be recorded: on a large board that is slow.
pub fn run_if_right(program: &Program, options: &Options) -> Result<Option<Explained>, Phrase> {
    let never = AtomicBool::new(false);
    let folder = Folder::new(&never)?;
    let mut run = runner(program, &folder);
    let is_small = options.size.is_some_and(|n| n <= 8);
    let quick = |trial: &Trial| {
        let output = if is_small { MOST_OUTPUT_OF_EIGHT } else { trial.output };
        if trial.is_long() {
            Err(None)
        } else {
            run(&Trial { output, ..trial.clone() }).map_err(Some)
        }
    };
    investigate(program, options, quick).map(Some).or_else(|error| error.map_or(Ok(None), Err))
}

fn runner(program: &Program, folder: &Folder) -> impl FnMut(&Trial) -> Result<String, Phrase> {
    let mut compiler = None;
    move |trial| match program.language {
        ProgramLanguage::Python => python::run(folder, trial),
        language => compiled::run(folder, language, &mut compiler, trial),
    }
}
