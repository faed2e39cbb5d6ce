//! Runs a student's Python or JavaScript in the page's worker, one job after another.
//!
//! A judge asks for one run after another, and cannot wait here. So it is begun again whenever a
//! run has ended, and is given the events of the runs so far.

use super::{mending, worker};
use crate::model::{Clock, Found, Job, PlatformCommand, Request, Stage, Work};
use bevy::prelude::*;
use queens_judge::assignment::Audience;
use queens_judge::explain::investigate;
use queens_present::Phrase;
use queens_run::{ProgramLanguage, Trial};
use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::atomic::Ordering;

enum Halt {
    Waiting,
    Failed(Phrase),
}

impl From<Phrase> for Halt {
    fn from(why: Phrase) -> Self {
        Self::Failed(why)
    }
}

#[derive(Default)]
struct Runs {
    ended: Vec<String>,
    is_under_way: bool,
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, carry_on.in_set(Stage::Input));
}

fn carry_on(
    mut asked: MessageReader<PlatformCommand>,
    mut clock: ResMut<Clock>,
    mut jobs: Local<VecDeque<(Arc<Job>, Runs)>>,
) {
    // To end the worker would cost the next run a new Python, so a search is left to end its batch.
    let is_over = |(job, _): &mut (Arc<Job>, Runs)| {
        job.is_stopped.load(Ordering::Relaxed)
            && !(matches!(job.work, Work::Mend(_)) && worker::is_running())
    };
    while jobs.pop_front_if(is_over).is_some() {
        worker::stop();
        mending::abandon();
    }
    for asked in asked.read() {
        if let PlatformCommand::Explain(job) = asked {
            jobs.push_back((job.clone(), Runs::default()));
        }
    }
    if !jobs.is_empty() {
        clock.stay_awake();
    }
    jobs.pop_front_if(|(job, runs)| {
        job.work(|request| runs.carry_on(request), |failed| mending::carry_on(failed, clock.delta))
    });
}

impl Runs {
    fn carry_on(&mut self, request: &Request) -> Option<Result<Found, Phrase>> {
        if std::mem::replace(&mut self.is_under_way, true) {
            (!worker::is_running()).then_some(())?;
            match worker::events() {
                Some(events) => self.ended.push(events),
                None => return Some(Err(Phrase::new("python-missing"))),
            }
        } else if matches!(request.assignment, Some((_, Audience::Teacher))) {
            // One student's program must not change the next one's mark.
            worker::forget();
        }
        match self.judge(request) {
            Ok(found) => Some(Ok(found)),
            Err(Halt::Failed(why)) => Some(Err(why)),
            Err(Halt::Waiting) => None,
        }
    }

    fn judge(&self, request: &Request) -> Result<Found, Halt> {
        let submission = request.whole(None);
        let attempt = request.attempt(&submission)?;
        let whole = attempt.as_ref().map_or(&submission, |(attempt, _)| &attempt.submission);
        let language = whole.program.language;
        let can_run = match language {
            ProgramLanguage::Python => true,
            ProgramLanguage::JavaScript if whole.sources().nth(1).is_some() => {
                return Err(Phrase::new("program-files-need-desktop").into());
            }
            ProgramLanguage::JavaScript => true,
            // The judge says what that needs.
            ProgramLanguage::Other => attempt.is_none(),
            _ => false,
        };
        if !can_run {
            let id = if matches!(attempt, Some((_, Audience::Teacher))) {
                "class-needs-desktop"
            } else {
                "program-needs-desktop"
            };
            return Err(Phrase::new(id).with("language", language.name()).into());
        }
        let mut ended = self.ended.iter();
        let run = |trial: &Trial| {
            ended.next().cloned().ok_or_else(|| {
                worker::begin(whole, trial, attempt.is_some());
                Halt::Waiting
            })
        };
        Ok(match &attempt {
            Some((attempt, audience)) => {
                Found::tested(attempt, *audience, attempt.test(*audience, run)?)
            }
            None => Found::explained(
                whole,
                &request.options,
                investigate(whole, &request.options, run)?,
            ),
        })
    }
}
