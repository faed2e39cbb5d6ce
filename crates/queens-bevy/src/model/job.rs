//! Slow work on a student's program, which the platform does while the window goes on.

use queens_judge::assignment::{Assignment, Attempt, Audience, Tested};
use queens_judge::explain::{Explained, Options, Program, Submission};
use queens_present::{Decoder, Phrase};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

pub enum Work {
    Run(Box<Request>),
    /// A recording, or printed boards. Nothing is run.
    Open(Vec<u8>, Decoder),
}

pub struct Request {
    pub program: Program,
    /// All that it is a part of, if that is known. Otherwise its other files are looked for beside it.
    pub submission: Option<Submission>,
    pub options: Options,
    pub assignment: Option<(Arc<Assignment>, Audience)>,
}

pub enum Found {
    Explained(Box<Explained>),
    Tested(Box<Tested>),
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
            Some((attempt, audience)) => Found::Tested(attempt.run(audience, stop)?.into()),
            None => Found::Explained(
                queens_judge::explain::run_and_explain(&submission, &self.options, stop)?.into(),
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

    /// Does the work, unless `run` has no outcome yet. Returns whether it is done.
    pub fn work(&self, run: impl FnOnce(&Request) -> Option<Result<Found, Phrase>>) -> bool {
        let outcome = match &self.work {
            Work::Run(request) => run(request),
            Work::Open(bytes, decoder) => {
                let opened = Explained::open(bytes.clone(), *decoder, &Options::default());
                Some(opened.map(|explained| Found::Explained(explained.into())))
            }
        };
        outcome.is_some() && self.outcome.lock().map(|mut place| *place = outcome).is_ok()
    }

    pub fn take_outcome(&self) -> Option<Result<Found, Phrase>> {
        self.outcome.lock().ok()?.take()
    }
}
