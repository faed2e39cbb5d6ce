//! One of the other strategies, with the picture that explains it.

pub mod commands;
pub mod options;
mod panel;
mod running;

pub use running::Running;

use super::kind::Kind;
use super::mode::{Clicker, Context, Mode};
use crate::model::*;
use crate::player::Play;
use crate::ui::panels::{self, Clicks};
use crate::ui::{Chooser, Parts, Regions, View, board_pointer, transport};
use bevy_egui::egui::Ui;
use queens_core::Position;
use queens_core::strategies::{Setup, Strategy};
use queens_present::Words;
use queens_present::strategies::{Chart, Telling};

pub const KIND: Kind = Kind {
    arrange: |settings| {
        let has_code = settings.is_on(Switch::Code);
        settings.close_panels();
        settings.turn(Switch::Code, has_code);
    },
    new: |view, position| Box::new(Running::new(view, position)),
};

impl Mode for Running {
    fn puzzle(&self) -> Puzzle {
        Puzzle::Queens(self.position.clone())
    }

    fn set_puzzle(&mut self, puzzle: Puzzle, context: &mut Context) {
        let Puzzle::Queens(position) = puzzle else { return };
        if !position.is_empty() && Setup::start_on(&position).is_none() {
            context.notices.push(Notice::remark("start-needs-queens"));
        }
        *self = self.again(position);
    }

    fn players(&mut self) -> Vec<&mut dyn Play> {
        vec![&mut self.player]
    }

    fn frames(&mut self, settings: &Settings, words: &Words) -> Vec<Frame> {
        vec![self.frame(settings, words, Telling::All)]
    }

    fn keys(&self) -> Vec<&'static Group> {
        use {
            commands::*,
            keys::{CHOOSING, GENERAL, LOOK, PLAYING},
        };
        vec![&PLAYING, &TRAVEL, &GENERAL, &LOOK, &PANELS, &CHOOSING, &KEYS]
    }

    fn parts(&self, _: &Settings) -> Parts {
        let chooser = Chooser {
            large_size: self.view.large_size,
            ..Chooser::watching(Some(self.strategy()))
        };
        let has_small_boards =
            matches!(self.strategy(), Strategy::Permutations | Strategy::Genetic);
        Parts {
            has_transport: true,
            switches: ModeName::Strategy.switches(),
            card_folds: true,
            card_height: Some(if has_small_boards { 330.0 } else { 250.0 }),
            chooser: Some(chooser),
            ..Parts::PLAIN
        }
    }

    fn show(&self, ui: &mut Ui, view: &mut View, layout: &Regions) {
        board_pointer::describe_board(ui, view);
        panel::show(ui, view, layout.card, self.player.run());
        panels::show(ui, view, layout, &self.player, Clicks::default());
        let jumps = [&keys::PREVIOUS_SOLUTION, &keys::NEXT_SOLUTION];
        transport::show(ui, view, layout, jumps, view.theme.success);
    }

    fn handle(&mut self, command: &ModeCommand, _: &mut Context) {
        if let Some(view) = command.get().and_then(|it: SetupCommand| it.change(&self.view)) {
            let resized = view
                .size
                .filter(|_| matches!(command.get(), Some(SetupCommand::Set(Key::Size, _))));
            *self = Self::new(&view, resized.map_or(self.position.clone(), Position::from));
        }
    }

    fn describe(&self, view: &mut ViewSpec) -> &'static [Key] {
        use Key::*;
        view.take_setup(&self.view, self.player.destination());
        &[Strategy, Size, Seed, Sideways, Restarts, RandomQueens, Step, Panels, Code, Place]
    }

    fn click(&mut self, direction: Direction, clicker: Clicker, _: &mut Context) -> bool {
        super::mode::click(clicker, direction, &mut self.player)
    }

    fn chart(&self) -> Option<Chart> {
        Some(Chart::Run(self.player.run().clone().into()))
    }
}
