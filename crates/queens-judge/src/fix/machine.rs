//! Makes a search's runs on this machine, as confined as her program's were.

use super::bench::{Bench, Pause};
use super::failed::Failed;
use super::search::Mended;
use crate::explain::{Submission, USUAL_SECONDS};
use queens_run::{Runner, Trial};
use std::pin::pin;
use std::sync::atomic::AtomicBool;
use std::task::{Context, Poll, Waker};
use std::time::{Duration, Instant};

/// A search may last so many times as long as one run: a minute, unless she has allowed more.
const RUNS: u64 = 12;
/// So many programs stay built: the one that is being changed, and a few that are being proved.
const RUNNERS: usize = 4;

struct Machine<'a> {
    failed: &'a Failed,
    stop: &'a AtomicBool,
    end: Instant,
    /// The one that was used last is last.
    runners: Vec<(Submission, Runner<'a>)>,
}

impl Bench for Machine<'_> {
    fn run(&mut self, submission: &Submission, trial: &Trial) -> Result<String, Pause> {
        if Instant::now() > self.end {
            return Err(Pause::Over);
        }
        let mut runner = match self.runners.iter().position(|(own, _)| own == submission) {
            Some(place) => self.runners.remove(place).1,
            None => {
                let settings = self.failed.options.settings(self.failed.is_confined);
                let mut runner = Runner::new(
                    submission.program.language,
                    &submission.others,
                    settings,
                    self.stop,
                )
                .map_err(|_| Pause::Over)?;
                if !trial.surveys {
                    runner
                        .run(&Trial { surveys: true, screening: None, ..trial.clone() })
                        .map_err(|_| Pause::Over)?;
                }
                runner
            }
        };

        let events = runner.run(trial).map_err(|_| Pause::Over)?;
        self.runners.push((submission.clone(), runner));
        if self.runners.len() > RUNNERS {
            self.runners.remove(0);
        }
        Ok(events)
    }
}

impl Failed {
    /// Setting `stop` ends the search at once.
    pub fn mend(&self, stop: &AtomicBool) -> Option<Mended> {
        let seconds = RUNS * u64::from(self.options.seconds.unwrap_or(0).max(USUAL_SECONDS));
        let mut machine = Machine {
            failed: self,
            stop,
            end: Instant::now() + Duration::from_secs(seconds),
            runners: Vec::new(),
        };
        match pin!(self.search(&mut machine)).poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(fix) => fix,
            Poll::Pending => unreachable!("this bench never waits"),
        }
    }
}
