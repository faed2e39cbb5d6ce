//! Help in steps, each asked for: the wrong step, the line, the change. Meanwhile the fix is looked for.

use super::help_frames::change_of;
use super::playing::Playing;
use super::state::MyProgram;
use crate::model::{
    Found, Job, Notice, PlatformCommand, SettingsCommand, Switch, WindowCommand, Work,
};
use crate::player::Player;
use queens_core::{Goal, Run};
use queens_judge::assignment::Audience;
use queens_judge::explain::{Comparison, Diagnosis, Fix, Help};
use queens_judge::fix::{Failed, Mended};
use std::sync::Arc;

/// The seconds that the two runs take to play to where they part.
const TO_THE_PARTING: f32 = 10.0;

impl MyProgram {
    pub fn diagnosis(&self) -> Option<&Diagnosis> {
        Some(&self.playing.as_ref()?.explained().explanation.diagnosis)
    }

    fn most_help(&self) -> Help {
        self.task
            .as_ref()
            .filter(|task| task.audience == Audience::Student)
            .map_or(Help::Fix, |task| task.assignment.help)
    }

    /// The fix, once she has asked for it.
    pub fn shown_fix(&self) -> Option<&Fix> {
        self.diagnosis()?
            .fix
            .as_ref()
            .filter(|_| self.helping.asked == Help::Fix && !self.is_editing)
    }

    pub fn can_compare(&self) -> bool {
        self.shown_fix().is_some()
            && self.is_drawn()
            && self.helping.mended.as_ref().is_some_and(|mended| mended.is_drawn())
    }

    /// What she may ask for next. While the search goes on, it may yet find the line.
    pub fn next_help(&self) -> Option<Help> {
        let diagnosis = self.diagnosis().filter(|_| !self.is_editing && self.job.is_none())?;
        match self.helping.asked {
            Help::Verdict | Help::Step
                if diagnosis.line.is_some() || self.helping.search.is_some() =>
            {
                Some(Help::Line)
            }
            Help::Line if diagnosis.fix.is_some() => Some(Help::Fix),
            _ => None,
        }
        .filter(|next| *next <= self.most_help())
    }

    pub fn look_for_fix(&mut self, failed: Option<Box<Failed>>) {
        self.helping.search = failed.map(|failed| Job::new(Work::Mend(failed)));
        self.commands
            .extend(self.helping.search.clone().map(|job| PlatformCommand::Explain(job).into()));
    }

    /// Takes the outcome of the search, once there is one.
    pub fn collect_fix(&mut self) {
        let Some(outcome) = self.helping.search.as_ref().and_then(|job| job.take_outcome()) else {
            return;
        };
        (self.helping.search, self.helping.has_searched) = (None, true);
        let (Ok(Found::Mended(Some(mended))), most) = (outcome, self.most_help()) else { return };
        let Mended { fix, run } = *mended;
        self.task
            .iter_mut()
            .flat_map(|task| &mut task.results)
            .for_each(|results| results.take_fix(&fix));
        let Some(playing) = self.playing.as_mut().filter(|_| most >= Help::Line) else { return };
        (self.helping.diff, self.helping.mended) =
            (Some(change_of(&fix, &self.program)), run.map(Arc::new));
        let mut explained = playing.explained().clone();
        explained.explanation.take_fix(fix);
        explained.explanation.limit_to(most);
        *playing = Playing::carrying_on(playing, explained);
    }

    pub fn ask_for_help(&mut self) {
        let Some(next) = self.next_help() else {
            let id = match self.diagnosis() {
                _ if self.helping.search.is_some() => "help-searching",
                _ if self.helping.asked >= self.most_help() && self.most_help() < Help::Fix => {
                    "help-withheld"
                }
                Some(diagnosis) if diagnosis.step.is_some() && !self.has_run => "help-run-first",
                _ => "help-no-more",
            };
            return self.send(WindowCommand::Notify(Notice::remark(id)));
        };
        (self.helping.asked, self.helping.asked_at) = (next, self.step());
        self.send(SettingsCommand::Turn(Switch::Code, true));
    }

    /// Returns whether there was any to put away.
    pub fn put_help_away(&mut self) -> bool {
        self.helping.comparison.take().is_some()
            || std::mem::replace(&mut self.helping.asked, Help::Step) != Help::Step
    }

    pub fn toggle_comparison(&mut self) {
        if self.helping.comparison.take().is_some() {
            return;
        }
        let runs =
            self.playing.as_ref().zip(self.helping.mended.clone()).filter(|_| self.can_compare());
        let Some((hers, mended)) = runs else {
            return self.send(WindowCommand::Notify(Notice::remark("help-change-first")));
        };
        let mut player =
            Player::at_step(Comparison::new(hers.0.run().explained.clone(), mended), 0);
        let parting = player
            .playback
            .look_up(Goal::END, &mut { u64::MAX })
            .map_or(u64::MAX, |run| run.progress().step());
        player.play_to(parting, TO_THE_PARTING);
        self.helping.comparison = Some(player);
        self.task.iter_mut().for_each(|task| task.is_shown = false);
    }

    pub fn take_change(&mut self) {
        let Some(source) = self.shown_fix().map(|fix| fix.source.clone()) else {
            return self.send(WindowCommand::Notify(Notice::remark("help-change-first")));
        };
        self.undo = Some([self.program.source.clone(), source.clone()]);
        self.replace_text(source);
    }

    /// Only while her text is as the change has left it, so that no typing of hers is lost.
    pub fn can_undo(&self) -> bool {
        self.undo.as_ref().is_some_and(|[_, after]| *after == self.program.source)
    }

    pub fn undo_change(&mut self) {
        match self.undo.clone().filter(|_| self.can_undo()) {
            Some([before, _]) => self.replace_text(before),
            None => self.send(WindowCommand::Notify(Notice::remark("nothing-to-undo"))),
        }
    }

    fn replace_text(&mut self, source: String) {
        self.set_text(source);
        self.texts_opened += 1;
        self.run();
    }
}
