//! How the window shows a recorded faulty program, and what its keys do.

use super::recorded::Recorded;
use super::{commands, recorded_panel};
use crate::model::*;
use crate::modes::mode::{Context, Mode};
use crate::modes::program::show_change;
use crate::player::Play;
use crate::ui::{Parts, Regions, View, board_pointer, transport};
use bevy_egui::egui::Ui;
use queens_core::Goal;
use queens_present::{Named, Words};
use serde_json::{Value, json};

impl Mode for Recorded {
    fn puzzle(&self) -> Puzzle {
        Puzzle::Other(self.instance.clone())
    }

    /// Its programs have their own instances.
    fn set_puzzle(&mut self, _: Puzzle, _: &mut Context) {
        self.tell_players(PlayerCommand::Seek(Goal::Step(0)));
    }

    fn players(&mut self) -> Vec<&mut dyn Play> {
        vec![&mut self.playing]
    }

    fn frames(&mut self, settings: &Settings, words: &Words) -> Vec<Frame> {
        let chosen = [(self.focus, LineMark::Focus), (self.missed, LineMark::Innocent)];
        let marks = chosen
            .into_iter()
            .filter_map(|(line, mark)| Some((line?, mark)))
            .filter(|_| !self.is_found())
            .collect();
        let title = words.with("bug-title", [("number", bug_number(self.bug).into())]);
        let code = Code { title, marks, wraps: true, ..Code::plain("bug", self.listing.clone()) };
        let mut frame = self.playing.frame(code, settings, words);
        if self.is_found() && !self.is_mended {
            show_change(&mut frame.code[0], (&self.change.0, &self.change.1), true);
        }
        vec![frame]
    }

    fn keys(&self) -> Vec<&'static Group> {
        use {commands::*, keys::*};
        vec![
            &PLAYING,
            &RECORDED_KEYS,
            &LINK_KEYS,
            &TRAVEL,
            &RECORDED_PANEL_KEYS,
            &LOOK,
            &PACE,
            &PROBLEMS,
        ]
    }

    fn parts(&self, _: &Settings) -> Parts {
        Parts {
            has_transport: true,
            is_of_a_problem: true,
            switches: ModeName::Bug.switches_of_a_problem(),
            ..Parts::PLAIN
        }
    }

    fn show(&self, ui: &mut Ui, view: &mut View, layout: &Regions) {
        board_pointer::describe_board(ui, view);
        recorded_panel::show(ui, view, layout.card, self);
        transport::show(
            ui,
            view,
            layout,
            [&keys::PREVIOUS_SOLUTION, &keys::NEXT_SOLUTION],
            view.theme.success,
        );
    }

    fn handle(&mut self, command: &ModeCommand, _: &mut Context) {
        command.get().inspect(|command| self.carry_out(*command));
    }

    fn describe(&self, view: &mut ViewSpec) -> &'static [Key] {
        (view.bug, view.is_mended, view.step) =
            (Some(self.bug), self.is_mended, self.playing.0.destination());
        &[Key::Bug, Key::Mended, Key::Step, Key::Panels]
    }

    /// A fix that the student found is her own, and stays.
    fn cancel(&mut self) -> bool {
        self.playing.cancel()
            || (self.found.get(&self.bug) != Some(&true) && !self.is_mended && self.hide_hints())
    }

    fn report(&self) -> Value {
        json!({"program": self.name(), "found": self.is_found(), "missed": self.missed, "verdict": self.explanation().verdict.name()})
    }
}
