//! What makes the runs of a search: this machine, or a page that cannot wait for them.

use crate::explain::Submission;
use queens_present::Phrase;
use queens_run::Trial;
use std::task::Poll;

pub enum Pause {
    /// The run has been begun. Once it has ended, the search is to be polled, and will ask for it again.
    Waiting,
    /// The search cannot go on: it was stopped, its time is up, or a tool has failed.
    Over,
}

impl From<Phrase> for Pause {
    fn from(_: Phrase) -> Self {
        Self::Over
    }
}

pub trait Bench {
    /// Returns the events of a trial.
    fn run(&mut self, submission: &Submission, trial: &Trial) -> Result<String, Pause>;
}

/// Begins that work again until it has had every run that it asks for.
pub async fn patiently<T>(mut work: impl FnMut() -> Result<T, Pause>) -> Result<T, Pause> {
    std::future::poll_fn(|_| match work() {
        Err(Pause::Waiting) => Poll::Pending,
        done => Poll::Ready(done),
    })
    .await
}
