//! A search for a fix in the page. It goes on whenever the worker has ended the run that it waits for.

use super::worker;
use queens_judge::explain::Submission;
use queens_judge::fix::{Bench, Failed, Mended, Pause};
use queens_run::Trial;
use std::cell::RefCell;
use std::collections::VecDeque;
use std::pin::Pin;
use std::task::{Context, Poll, Waker};

/// More than the runs of one proof, which is begun again after each.
const REMEMBERED: usize = 250;
const LONGEST_SECONDS: f32 = 120.0;

#[derive(Default)]
struct Page {
    begun: Option<(Submission, Trial)>,
    ended: VecDeque<(Submission, Trial, String)>,
}

impl Bench for Page {
    fn run(&mut self, submission: &Submission, trial: &Trial) -> Result<String, Pause> {
        if let Some((own, asked)) = self.begun.take() {
            // A batch of variants is large, and is asked for only until it has been answered.
            self.ended.retain(|(_, earlier, _)| earlier.screening.is_none());
            self.ended.push_front((own, asked, worker::events().ok_or(Pause::Over)?));
            self.ended.truncate(REMEMBERED);
        }
        let known = self.ended.iter().find(|(own, asked, _)| asked == trial && own == submission);
        known.map(|(.., events)| events.clone()).ok_or_else(|| {
            worker::begin(submission, trial, true);
            self.begun = Some((submission.clone(), trial.clone()));
            Pause::Waiting
        })
    }
}

type Search = Pin<Box<dyn Future<Output = Option<Mended>>>>;

thread_local! {
    /// With the seconds that it has had. A search cannot be sent between threads, as a system's state must.
    static SEARCH: RefCell<Option<(Search, f32)>> = const { RefCell::new(None) };
}

pub fn abandon() {
    SEARCH.take();
}

/// `None` while it goes on. `seconds` have passed since the last call.
pub fn carry_on(failed: &Failed, seconds: f32) -> Option<Option<Mended>> {
    let begin = || {
        let failed = failed.clone();
        (Box::pin(async move { failed.search(&mut Page::default()).await }) as Search, 0.0)
    };
    let (mut search, spent) = SEARCH.take().unwrap_or_else(begin);
    let outcome = match worker::is_running() {
        true => Poll::Pending,
        false if spent > LONGEST_SECONDS => Poll::Ready(None),
        false => search.as_mut().poll(&mut Context::from_waker(Waker::noop())),
    };
    let Poll::Ready(mended) = outcome else {
        SEARCH.set(Some((search, spent + seconds)));
        return None;
    };
    Some(mended)
}
