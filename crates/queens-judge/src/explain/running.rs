//! Makes a program's runs on this machine.

use super::choosing::investigate;
use super::explained::Explained;
use super::explanation::Verdict;
use super::options::{Confinement, Options};
use super::recording::worded;
use super::steps::GLIMPSE;
use super::submission::Submission;
use queens_present::Phrase;
use queens_run::{Failure, ProgramLanguage, Runner, Settings, Trial};
use std::sync::atomic::AtomicBool;

/// Bytes: five times the 92 boards with their frames.
const MOST_OUTPUT_OF_EIGHT: usize = 256 << 10;

impl Options {
    pub(crate) fn settings(&self, confines: bool) -> Settings {
        Settings { confines, memory: u64::from(self.memory) << 20 }
    }
}

pub enum Halt {
    Run(Failure),
    Refused(Phrase),
    TooSlow,
}

impl From<Phrase> for Halt {
    fn from(why: Phrase) -> Self {
        Self::Refused(why)
    }
}

/// The error says why this system cannot confine a program.
pub fn check_confinement() -> Result<(), Phrase> {
    queens_run::check_confinement().map_err(worded)
}

/// Setting `stop` ends the program at once.
pub fn run_and_explain(
    submission: &Submission,
    options: &Options,
    stop: &AtomicBool,
) -> Result<Explained, Phrase> {
    let explained = run(submission, options, stop, &|trial| Some(trial.clone()))?;
    Ok(explained.expect("no trial was refused"))
}

/// Gives up, with `None`, where a failure would have to be recorded: on a large board that is slow.
pub fn run_if_right(
    submission: &Submission,
    options: &Options,
) -> Result<Option<Explained>, Phrase> {
    let is_small = options.size.is_some_and(|n| n <= 8);
    let quick = |trial: &Trial| {
        let output = if is_small { MOST_OUTPUT_OF_EIGHT } else { trial.output };
        (trial.lines <= GLIMPSE).then(|| Trial { output, ..trial.clone() })
    };
    run(submission, options, &AtomicBool::new(false), &quick)
}

/// `allow` may change a trial, or refuse it.
fn run(
    submission: &Submission,
    options: &Options,
    stop: &AtomicBool,
    allow: &dyn Fn(&Trial) -> Option<Trial>,
) -> Result<Option<Explained>, Phrase> {
    let mut submission = submission.clone();
    if options.command.is_some() {
        submission.program.language = ProgramLanguage::Other;
    }
    let judge = |runner: &mut Runner| {
        let run =
            |trial: &Trial| runner.run(&allow(trial).ok_or(Halt::TooSlow)?).map_err(Halt::Run);
        let explained = investigate(&submission, options, run)?;
        Ok((explained.explanation.verdict == Verdict::Right, explained))
    };
    let outcome = with_a_runner(&submission, options, stop, judge)?;
    Ok(outcome.map(|(explained, unconfined)| Explained { unconfined, ..explained }))
}

/// Gives `judge` a runner, which is confined as the options say. It returns whether the program was
/// right, and its findings. Beside those comes the reason why it had to run unconfined, if it had to.
pub fn with_a_runner<T>(
    Submission { program, others, .. }: &Submission,
    options: &Options,
    stop: &AtomicBool,
    judge: impl Fn(&mut Runner) -> Result<(bool, T), Halt>,
) -> Result<Option<(T, Option<Phrase>)>, Phrase> {
    let attempt = |confines| {
        let settings = options.settings(confines);
        let mut runner =
            Runner::new(program.language, others, settings, stop).map_err(Halt::Run)?;
        let judged = judge(&mut runner);
        if !matches!(judged, Ok((true, _))) {
            runner.check_room().map_err(Halt::Run)?;
        }
        judged.map(|(_, found)| found)
    };
    let outcome = match attempt(options.confinement != Confinement::None) {
        Err(Halt::Run(lack @ Failure::Unconfinable(_)))
            if options.confinement == Confinement::WherePossible =>
        {
            attempt(false).map(|found| (found, Some(worded(lack))))
        }
        outcome => outcome.map(|found| (found, None)),
    };
    match outcome {
        Ok(found) => Ok(Some(found)),
        Err(Halt::TooSlow) => Ok(None),
        Err(Halt::Refused(why)) => Err(why),
        Err(Halt::Run(lack @ Failure::Unconfinable(_))) => {
            Err(worded(lack).and(Some(Phrase::new("confine-refused"))))
        }
        Err(Halt::Run(failure)) => Err(worded(failure)),
    }
}
