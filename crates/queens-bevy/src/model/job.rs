//! Slow work on a student's program, which the platform does while the window goes on.

use queens_judge::assignment::{Assignment, Attempt, Audience, Tested};
use queens_judge::explain::{Explained, Options, Program, Submission};
use queens_judge::fix::{Failed, Mended};
use queens_present::{Decoder, Phrase};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

pub enum Work {
    Run(Box<Request>),
    /// A recording, or printed boards. Nothing is run.
    Open(Vec<u8>, Decoder),
    Mend(Box<Failed>),
}

pub struct Request {
    pub program: Program,
    /// All that it is a part of, if that is known. Otherwise its other files are looked for beside it.
    pub submission: Option<Submission>,
    pub options: Options,
    pub assignment: Option<(Arc<Assignment>, Audience)>,
}

/// A run comes with what a search for its fix would start from.
pub enum Found {
    Explained(Box<Explained>, Option<Box<Failed>>),
    Tested(Box<Tested>, Option<Box<Failed>>),
    Mended(Option<Box<Mended>>),
}

impl Found {
    pub fn explained(submission: &Submission, options: &Options, explained: Explained) -> Self {
        let failed = Failed::of(submission, options, &explained);
        Self::Explained(explained.into(), failed.map(Box::new))
    }

    pub fn tested(attempt: &Attempt, audience: Audience, tested: Tested) -> Self {
        let failed = Failed::of_attempt(attempt, &tested)
            .filter(|_| attempt.assignment.has_use_for_a_fix(audience == Audience::Teacher));
        Self::Tested(tested.into(), failed.map(Box::new))
    }
}

impl Request {
    /// `beside` is what has been found beside its file.
    pub fn whole(&self, beside: Option<Submission>) -> Submission {
        let known =
            self.submission.clone().and_then(|submission| submission.with_edited(&self.program));
        known.or(beside).unwrap_or_else(|| self.program.clone().into())
    }

    /// `None` if it has no assignment.
    pub fn attempt(&self, submission: &Submission) -> Result<Option<(Attempt, Audience)>, Phrase> {
        let attempt = |(assignment, audience)| {
            Ok((Attempt::new(assignment, submission.clone(), self.options.clone())?, audience))
        };
        self.assignment.clone().map(attempt).transpose()
    }

    #[cfg(not(target_family = "wasm"))]
    pub fn run(&self, beside: Option<Submission>, stop: &AtomicBool) -> Result<Found, Phrase> {
        let submission = self.whole(beside);
        Ok(match self.attempt(&submission)? {
            Some((attempt, audience)) => {
                Found::tested(&attempt, audience, attempt.run(audience, stop)?)
            }
            None => Found::explained(
                &submission,
                &self.options,
                queens_judge::explain::run_and_explain(&submission, &self.options, stop)?,
            ),
        })
    }
}

pub struct Job {
    pub work: Work,
    pub is_stopped: AtomicBool,
    outcome: Mutex<Option<Result<Found, Phrase>>>,
}

impl Job {
    pub fn new(work: Work) -> Arc<Self> {
        Arc::new(Self { work, is_stopped: false.into(), outcome: None.into() })
    }

    pub fn stop(&self) {
        self.is_stopped.store(true, Ordering::Relaxed);
    }

    /// All the work, on this machine. `beside` finds a program's other files.
    #[cfg(not(target_family = "wasm"))]
    pub fn work_here(&self, beside: impl FnOnce(&Request) -> Option<Submission>) -> bool {
        self.work(
            |request| Some(request.run(beside(request), &self.is_stopped)),
            |failed| Some(failed.mend(&self.is_stopped)),
        )
    }

    /// Does the work, unless `run` or `mend` has no outcome yet. Returns whether it is done.
    pub fn work(
        &self,
        run: impl FnOnce(&Request) -> Option<Result<Found, Phrase>>,
        mend: impl FnOnce(&Failed) -> Option<Option<Mended>>,
    ) -> bool {
        let outcome = match &self.work {
            Work::Run(request) => run(request),
            Work::Mend(failed) => {
                mend(failed).map(|mended| Ok(Found::Mended(mended.map(Box::new))))
            }
            Work::Open(bytes, decoder) => {
                let opened = Explained::open(bytes.clone(), *decoder, &Options::default());
                Some(opened.map(|explained| Found::Explained(explained.into(), None)))
            }
        };
        outcome.is_some() && self.outcome.lock().map(|mut place| *place = outcome).is_ok()
    }

    pub fn take_outcome(&self) -> Option<Result<Found, Phrase>> {
        self.outcome.lock().ok()?.take()
    }
}
