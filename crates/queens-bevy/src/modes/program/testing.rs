//! Her program under an assignment: its starter, its tests, and a teacher's visit.

use super::state::MyProgram;
use super::task::Task;
use crate::model::{DraftRequest, ModeName, SettingsCommand, Switch};
use queens_judge::assignment::{Assignment, Audience, Tested};
use queens_judge::explain::{Program, Submission};
use std::sync::Arc;

impl MyProgram {
    /// It is no draft of hers until she changes it.
    pub fn open_starter(&mut self, starter: Program) {
        self.open(starter);
        self.send(SettingsCommand::Turn(Switch::Code, true));
    }

    pub fn take_assignment(&mut self, assignment: Arc<Assignment>) {
        self.stop_job();
        if self.is_example {
            self.open_starter(assignment.starters.first().cloned().unwrap_or_default());
            self.send(SettingsCommand::Turn(Switch::Stack, false));
            self.send(DraftRequest::Offer(ModeName::Program));
        }
        (self.playing, self.shows_options, self.topic) = (None, false, assignment.topic);
        self.task =
            Some(Task { assignment, audience: Audience::Student, results: None, is_shown: true });
    }

    pub fn shown_task(&self) -> Option<&Task> {
        self.task.as_ref().filter(|task| task.is_shown)
    }

    pub fn show_tests(&mut self, Tested { results, explained, unconfined }: Tested) {
        let Some(task) = &mut self.task else { return };
        let explained = explained.and_then(|mut own| {
            own.explanation = results.cause(&own.explanation, task.audience)?;
            Some(own)
        });
        let step = explained
            .as_ref()
            .and_then(|own| own.explanation.diagnosis.step)
            .filter(|_| task.audience == Audience::Teacher);
        (task.results, task.is_shown, self.first_step) =
            (Some(results), step.is_none(), step.unwrap_or(0) as u64);
        match explained {
            Some(mut explained) => {
                explained.unconfined = unconfined;
                self.show(explained)
            }
            None => self.playing = None,
        }
    }

    pub fn visit(&mut self, submission: Submission, assignment: Arc<Assignment>) {
        self.open(submission.program.clone());
        self.topic = assignment.topic;
        self.task =
            Some(Task { assignment, audience: Audience::Teacher, results: None, is_shown: true });
        self.visited = Some(submission);
        self.run();
    }
}
