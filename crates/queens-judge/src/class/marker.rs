//! Runs a class's programs on this machine, and so completes its marks.

use super::checked::{Mark, Student};
use super::majority;
use super::program::Ran;
use super::roll::{Reading, Roll, Waiting};
use crate::assignment::{Attempt, Audience};
use crate::check::Grade;
use crate::explain::{LARGEST_SIZE, Options, Steps, Submission, run_and_explain, run_if_right};
use crate::fix::Failed;
use queens_present::Phrase;
use queens_run::ProgramLanguage;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::thread;

pub struct Marker<'a> {
    pub reading: Reading<'a>,
    /// How programs are run, if they are.
    pub running: Option<Options>,
    /// Is told the part of the programs that has been run.
    pub progress: &'a (dyn Fn(f64) + Sync),
}

impl Marker<'_> {
    pub fn mark(&self, roll: &Roll) -> Vec<Student> {
        let (mut class, waiting) = roll.read(&self.reading);
        if let Some(options) = &self.running {
            self.run_programs(roll, &mut class, &waiting, options);
        }
        if self.reading.assignment.is_none() {
            majority::hold_to_it(&mut class, roll, self.reading.asked);
        }
        class
    }

    /// A student at a time on each core, so that an autograder's one submission needs the memory of one.
    fn run_programs(
        &self,
        roll: &Roll,
        class: &mut [Student],
        waiting: &[Waiting],
        options: &Options,
    ) {
        // In a mixed class, the command is for the language that we do not know.
        let is_other = |waiting: &Waiting| waiting.program.language == ProgramLanguage::Other;
        let command = options.command.clone().filter(|_| !waiting.iter().any(is_other));
        let for_known = Options { command, ..options.clone() };
        let queue = Mutex::new(waiting.chunk_by(|one, next| one.student == next.student));
        let (class, done) = (Mutex::new(class), AtomicUsize::new(0));
        (self.progress)(0.0);
        let work = || {
            while let Some(own) = queue.lock().ok().and_then(|mut queue| queue.next()) {
                for program in own {
                    let mark = self.run(
                        roll,
                        program,
                        if is_other(program) { options } else { &for_known },
                    );
                    class.lock().expect("no thread panics")[program.student].files[program.file]
                        .mark = mark;
                    (self.progress)(
                        (done.fetch_add(1, Ordering::Relaxed) + 1) as f64 / waiting.len() as f64,
                    );
                }
            }
        };
        let cores = thread::available_parallelism().map_or(1, usize::from);
        thread::scope(|scope| (0..cores.min(waiting.len())).for_each(|_| _ = scope.spawn(work)));
    }

    fn run(&self, roll: &Roll, waiting: &Waiting, options: &Options) -> Mark {
        let options =
            Options { doubt: waiting.doubt.clone(), steps: Steps::OfFailures, ..options.clone() };
        let ran = roll.submission(waiting).and_then(|submission| {
            let Some(assignment) = self.reading.assignment.clone() else {
                let cannot_run = submission.program.language == ProgramLanguage::Other
                    && options.command.is_none();
                return Ok(if cannot_run {
                    Ran::unrun(&submission, Phrase::new("program-other-language"))
                } else {
                    untold(&submission, options)?
                });
            };
            Ok(match Attempt::new(assignment, submission.clone(), options) {
                Ok(attempt) => {
                    let tested = attempt.run(Audience::Teacher, &AtomicBool::new(false))?;
                    let failed = Failed::of_attempt(&attempt, &tested);
                    with_its_fix(Ran::tested(&submission, tested), failed)
                }
                Err(why) => Ran::unrun(&submission, why),
            })
        });
        ran.map_or_else(Mark::Unread, |ran| waiting.mark(ran))
    }
}

fn with_its_fix(mut ran: Ran, failed: Option<Failed>) -> Ran {
    failed.into_iter().for_each(|failed| {
        ran.take_fix(failed.for_a_class().mend(&AtomicBool::new(false)).map(|mended| mended.fix))
    });
    ran
}

/// With no assignment, the smallest size that fails explains best, but a size that was asked for decides.
fn untold(submission: &Submission, options: Options) -> Result<Ran, Phrase> {
    let at = |size| {
        let options = Options { size, ..options.clone() };
        let explained = run_and_explain(submission, &options, &AtomicBool::new(false))?;
        let failed = Failed::of(submission, &options, &explained);
        Ok::<_, Phrase>(with_its_fix(Ran::explained(submission, explained), failed))
    };
    let mut ran = at(None)?;
    let Some(n) = options.size else { return Ok(ran) };
    match ran.grade {
        Grade::Passed if !ran.is_sized && ran.size() != Some(n) => {
            let other = Phrase::new("check-other-size").with("other", ran.size().unwrap_or(0));
            (ran.grade, ran.reason) = (Grade::Failed, Some(other.with("n", n)));
        }
        Grade::Passed if ran.is_sized && n > LARGEST_SIZE => {
            ran.doubt(Phrase::new("check-size-untried").with("n", n).with("most", LARGEST_SIZE))
        }
        Grade::Passed if ran.is_sized && !(4..=8).contains(&n) => ran = at(Some(n))?,
        Grade::Failed if ran.is_sized && ran.size() != Some(n) && n <= LARGEST_SIZE => {
            let as_asked = run_if_right(submission, &options)?
                .map(|explained| Ran::explained(submission, explained));
            if as_asked.is_some_and(|ran| ran.grade == Grade::Passed) {
                ran.doubt(Phrase::new("check-right-as-asked").with("n", n));
            }
        }
        _ => {}
    }
    Ok(ran)
}
