//! Slow work on a student's program, which the platform does while the window goes on.

use queens_judge::explain::{Explained, Options, Program};
use queens_present::{Decoder, Phrase};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

pub enum Work {
    Run(Program, Box<Options>),
    /// A recording, or printed boards. Nothing is run.
    Open(Vec<u8>, Decoder),
}

pub struct Job {
    pub work: Work,
    pub is_stopped: AtomicBool,
    outcome: Mutex<Option<Result<Explained, Phrase>>>,
}

impl Job {
    pub fn new(work: Work) -> Arc<Self> {
        Arc::new(Self { work, is_stopped: false.into(), outcome: None.into() })
    }

    pub fn stop(&self) {
        self.is_stopped.store(true, Ordering::Relaxed);
    }

    /// Does the work, unless `run` has no outcome yet. Returns whether it is done.
    pub fn work(
        &self,
        run: impl FnOnce(&Program, &Options) -> Option<Result<Explained, Phrase>>,
    ) -> bool {
        let outcome = match &self.work {
            Work::Run(program, options) => run(program, options),
            Work::Open(bytes, decoder) => {
                Some(Explained::open(bytes.clone(), *decoder, &Options::default()))
            }
        };
        outcome.is_some() && self.outcome.lock().map(|mut place| *place = outcome).is_ok()
    }

    pub fn take_outcome(&self) -> Option<Result<Explained, Phrase>> {
        self.outcome.lock().ok()?.take()
    }
}
