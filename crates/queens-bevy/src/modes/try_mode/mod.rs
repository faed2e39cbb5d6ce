//! Try: placing queens by hand. This is also how a position is edited.

pub mod commands;
mod panel;
mod state;

use super::kind::Kind;
use super::mode::{Context, Mode};
use super::problem::ByHand;
use crate::model::{Frame, Group, ModeCommand, ModeName, Puzzle, Settings, keys};
use crate::ui::{Parts, Regions, View};
use bevy_egui::egui::Ui;
use queens_course::homework::Task;
use queens_present::Words;
use state::Try;

pub const KIND: Kind = Kind {
    arrange: Settings::close_panels,
    new: |view, position| match view.instance() {
        Some(instance) => Box::new(ByHand::new(&instance)),
        None => Box::new(Try::new(position)),
    },
};

impl Mode for Try {
    fn puzzle(&self) -> Puzzle {
        Puzzle::Queens(Try::position(self).clone())
    }

    fn set_puzzle(&mut self, puzzle: Puzzle, _: &mut Context) {
        let Puzzle::Queens(position) = puzzle else { return };
        self.replace(position);
    }

    fn frames(&mut self, _: &Settings, words: &Words) -> Vec<Frame> {
        vec![Frame::new(self.picture(), panel::sentence(words, self))]
    }

    fn keys(&self) -> Vec<&'static Group> {
        if self.task.is_some() {
            return vec![&commands::TASK_KEYS, &keys::SQUARE_KEYS];
        }
        vec![&commands::KEYS, &keys::SQUARE_KEYS, &keys::GENERAL, &keys::LOOK, &keys::PROBLEMS]
    }

    fn parts(&self, _: &Settings) -> Parts {
        Parts { side_width: Some(400.0), switches: ModeName::Try.switches(), ..Parts::PLAIN }
    }

    fn show(&self, ui: &mut Ui, view: &mut View, layout: &Regions) {
        panel::show(ui, view, layout.card, self);
    }

    fn handle(&mut self, command: &ModeCommand, context: &mut Context) {
        let size = self.position().size();
        self.focus.handle(command, size, context.settings.fill()).inspect(|it| self.use_tool(*it));
        command.get().inspect(|command| self.carry_out(*command));
    }

    fn update(&mut self, _: &Settings) -> bool {
        self.think()
    }

    fn cancel(&mut self) -> bool {
        self.hide_advice()
    }

    fn take_task(&mut self, task: Task, _: usize) {
        *self = Self::for_task(task);
    }

    fn task(&self) -> Option<&Task> {
        self.task.as_ref()
    }

    fn holds_work(&self) -> bool {
        !self.is_untouched() || !self.position().is_empty()
    }
}
