//! Runs a student's Python or JavaScript in the page's worker.
//!
//! An investigation asks for one run after another, and cannot wait here. So it is begun again
//! whenever a run has ended, and is given the events of the runs so far.

use crate::model::{Job, PlatformCommand, Stage};
use bevy::prelude::*;
use queens_judge::explain::{Explained, Options, Program, investigate};
use queens_present::Phrase;
use queens_run::{Ending, How, ProgramLanguage, Trial, job_for_page};
use std::sync::Arc;
use std::sync::atomic::Ordering;
use wasm_bindgen::prelude::*;

// These are in xtask/web/programs.js.
#[wasm_bindgen(js_namespace = queensPrograms)]
extern "C" {
    fn start(trial: &str);
    fn stop();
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
    mut current: Local<Option<(Arc<Job>, Runs)>>,
) {
    if current.take_if(|(job, _)| job.is_stopped.load(Ordering::Relaxed)).is_some() {
        stop();
    }
    for asked in asked.read() {
        if let PlatformCommand::Explain(job) = asked {
            *current = Some((job.clone(), Runs::default()));
        }
    }
    current.take_if(|(job, runs)| job.work(|program, options| runs.explain(program, options)));
}

impl Runs {
    fn explain(
        &mut self,
        program: &Program,
        options: &Options,
    ) -> Option<Result<Explained, Phrase>> {
        if ![ProgramLanguage::Python, ProgramLanguage::JavaScript, ProgramLanguage::Other]
            .contains(&program.language)
        {
            return Some(Err(
                Phrase::new("program-needs-desktop").with("language", program.language.name())
            ));
        }
        if self.is_under_way {
            self.ended.push(match &*state() {
                "running" => return None,
                "missing" => return Some(Err(Phrase::new("python-missing"))),
                "killed" => take_events() + &Ending::of(How::Time).event(),
                _ => take_events(),
            });
        }
        let mut ended = self.ended.iter();
        let run = |trial: &Trial| {
            ended.next().cloned().ok_or_else(|| {
                start(&match program.language {
                    ProgramLanguage::JavaScript => job_for_page(trial),
                    _ => serde_json::json!(trial).to_string(),
                });
                Halt::Waiting
            })
        };
        self.is_under_way = true;
        match investigate(&program.clone().into(), options, run) {
            Ok(explained) => Some(Ok(explained)),
            Err(Halt::Failed(why)) => Some(Err(why)),
            Err(Halt::Waiting) => None,
        }
    }
}
