//! Check: what a program printed, with each finding on the board.

mod commands;
mod panel;
mod state;

pub use commands::CHECK;
pub use state::Check;

use super::kind::Kind;
use super::mode::{Context, Mode};
use crate::model::{Frame, Group, Key, ModeCommand, Puzzle, Settings, ViewSpec, keys};
use crate::ui::{Parts, Regions, View};
use bevy_egui::egui::Ui;
use queens_present::{Named, Words};
use serde_json::{Value, json};

pub const KIND: Kind = Kind {
    arrange: Settings::close_panels,
    new: |_, position| Box::new(Check::empty(position.size())),
};

impl Mode for Check {
    fn puzzle(&self) -> Puzzle {
        Puzzle::Queens(self.position.clone())
    }

    /// The file is judged at that size.
    fn set_puzzle(&mut self, puzzle: Puzzle, _: &mut Context) {
        let Puzzle::Queens(position) = puzzle else { return };
        self.resize(position.size());
    }

    fn frames(&mut self, settings: &Settings, words: &Words) -> Vec<Frame> {
        vec![Frame::new(self.picture(settings.fill()), self.sentence(words))]
    }

    fn keys(&self) -> Vec<&'static Group> {
        vec![&commands::KEYS, &keys::GENERAL, &keys::LOOK]
    }

    fn parts(&self, _: &Settings) -> Parts {
        Parts { side_width: Some(440.0), switches: &[], ..Parts::PLAIN }
    }

    fn show(&self, ui: &mut Ui, view: &mut View, layout: &Regions) {
        panel::show(ui, view, layout.card, self);
    }

    fn handle(&mut self, command: &ModeCommand, _: &mut Context) {
        command.get().inspect(|command| self.carry_out(*command));
    }

    /// A link holds no file.
    fn describe(&self, _: &mut ViewSpec) -> &'static [Key] {
        &[]
    }

    fn report(&self) -> Value {
        json!({ "grade": self.marking().map(|it| it.grade.name()), "shown": self.shown, "count": self.count() })
    }
}
