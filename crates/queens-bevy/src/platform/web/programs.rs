//! Runs a student's Python or JavaScript in the page's worker, one job after another.
//!
//! A judge asks for one run after another, and cannot wait here. So it is begun again whenever a
//! run has ended, and is given the events of the runs so far.

use crate::model::{Clock, Found, Job, PlatformCommand, Request, Stage};
use bevy::prelude::*;
use queens_judge::assignment::Audience;
use queens_judge::explain::{Submission, investigate};
use queens_present::Phrase;
use queens_run::{Ending, How, ProgramLanguage, Trial, job_for_page};
use serde_json::json;
use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use wasm_bindgen::prelude::*;

/// Python is slower in a page, so a test allows it so many times as long.
const SLOWNESS: u32 = 2;

// These are in xtask/web/programs.js.
#[wasm_bindgen(js_namespace = queensPrograms)]
extern "C" {
    fn start(trial: &str);
    fn stop();
    /// The next run gets a Python that no program has touched.
    fn forget();
    /// `running`, `ended`, `killed` or `missing`.
    fn state() -> String;
    #[wasm_bindgen(js_name = takeEvents)]
    fn take_events() -> String;
}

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
    while jobs.pop_front_if(|(job, _)| job.is_stopped.load(Ordering::Relaxed)).is_some() {
        stop();
    }
    for asked in asked.read() {
        if let PlatformCommand::Explain(job) = asked {
            jobs.push_back((job.clone(), Runs::default()));
        }
    }
    if !jobs.is_empty() {
        clock.stay_awake();
    }
    jobs.pop_front_if(|(job, runs)| job.work(|request| runs.carry_on(request)));
}

impl Runs {
    fn carry_on(&mut self, request: &Request) -> Option<Result<Found, Phrase>> {
        if std::mem::replace(&mut self.is_under_way, true) {
            self.ended.push(match &*state() {
                "running" => return None,
                "missing" => return Some(Err(Phrase::new("python-missing"))),
                "killed" => take_events() + &Ending::of(How::Time).event(),
                _ => take_events(),
            });
        } else if matches!(request.assignment, Some((_, Audience::Teacher))) {
            // One student's program must not change the next one's mark.
            forget();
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
                start(&match language {
                    ProgramLanguage::JavaScript => job_for_page(trial),
                    _ => job_for_python(trial, whole, attempt.is_some()),
                });
                Halt::Waiting
            })
        };
        Ok(match &attempt {
            Some((attempt, audience)) => Found::Tested(attempt.test(*audience, run)?.into()),
            None => Found::Explained(investigate(whole, &request.options, run)?.into()),
        })
    }
}

fn job_for_python(trial: &Trial, submission: &Submission, is_test: bool) -> String {
    let mut job = json!(trial);
    job["others"] = submission
        .others
        .iter()
        .map(|file| json!([file.name, String::from_utf8_lossy(&file.bytes), file.is_part]))
        .collect();
    job["seconds"] =
        (trial.seconds * if is_test && trial.lines == 0 { SLOWNESS } else { 1 }).into();
    job.to_string()
}
