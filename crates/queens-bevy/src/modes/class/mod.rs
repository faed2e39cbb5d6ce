//! Mark a class: a teacher opens the assignment and the class's zip, and saves the marks.

pub mod commands;
mod list;
mod marking;
mod panel;
mod state;

pub use commands::{CLASS, ClassCommand};

use super::kind::Kind;
use super::mode::{Context, Mode};
use crate::model::{
    Command, Frame, Group, Key, ModeCommand, Notice, PlatformCommand, Puzzle, Settings,
    SettingsCommand, Switch, ViewSpec, keys,
};
use crate::ui::assignment::{self, Shown};
use crate::ui::{Parts, Regions, View};
use bevy_egui::egui::Ui;
use marking::Marking;
use queens_core::Queens;
use queens_judge::assignment::{Audience::Teacher, rounded};
use queens_judge::class::Ran;
use queens_present::art::BoardPicture;
use queens_present::{Fill, Words};
use serde_json::{Value, json};
use state::Class;

pub const KIND: Kind = Kind { arrange: Settings::close_panels, new: |_, _| Box::new(Class::new()) };

impl Class {
    fn ran(&self) -> Option<&Ran> {
        self.student()?.deciding().mark.ran()
    }
}

impl Mode for Class {
    fn puzzle(&self) -> Puzzle {
        Puzzle::Queens(self.position.clone())
    }

    /// The board is that of the chosen student's wrong step.
    fn set_puzzle(&mut self, _: Puzzle, context: &mut Context) {
        context.notices.push(Notice::remark("assignment-decides"));
    }

    fn frames(&mut self, settings: &Settings, words: &Words) -> Vec<Frame> {
        let board = self.ran().and_then(|ran| {
            Some((*ran.board.clone()?, ran.explanation.as_ref()?.fill == Fill::Rows))
        });
        if let Some((board, is_by_rows)) = &board {
            self.position = board.position.clone();
            self.commands.extend(
                (*is_by_rows != settings.is_on(Switch::ByRows))
                    .then(|| SettingsCommand::Turn(Switch::ByRows, *is_by_rows).into()),
            );
        }
        let board = board.map_or_else(
            || BoardPicture::new(self.position.clone(), Queens::EMPTY, None),
            |(board, _)| board,
        );
        let mut frame = Frame::new(
            board,
            self.student().map_or(String::new(), |student| student.note(Teacher, words)),
        );
        frame.playhead.selection = Some(self.chosen as u64 + 1);
        vec![frame]
    }

    fn keys(&self) -> Vec<&'static Group> {
        vec![&commands::KEYS, &keys::LOOK]
    }

    fn parts(&self, _: &Settings) -> Parts {
        Parts { side_width: Some(580.0), wants_room: true, ..Parts::PLAIN }
    }

    fn show(&self, ui: &mut Ui, view: &mut View, layout: &Regions) {
        panel::show(ui, view, layout.card, self);
        // The board is on show only where it has a wrong step.
        let ran = self.ran();
        if let Some(assignment) =
            self.assignment().filter(|_| ran.is_none_or(|ran| ran.board.is_none()))
        {
            let shown = Shown {
                title: self
                    .student()
                    .map_or(view.words.get("show-task"), |student| student.own_name().into()),
                assignment,
                audience: Teacher,
                results: ran.and_then(|ran| ran.results.as_ref()),
                language: ran.map_or(Default::default(), |ran| ran.sources[0].language),
            };
            assignment::show(ui, view, layout.board_side, &shown, |_, _| {}, |_, _| {});
        }
    }

    fn handle(&mut self, command: &ModeCommand, context: &mut Context) {
        command.get().into_iter().for_each(|command| self.carry_out(command, context));
    }

    fn update(&mut self, _: &Settings) -> bool {
        let Some(marking) = &mut self.marking else { return false };
        let was_running = marking.is_running;
        self.commands
            .extend(marking.carry_on().into_iter().map(|job| PlatformCommand::Explain(job).into()));
        was_running
    }

    fn take_commands(&mut self) -> Vec<Command> {
        std::mem::take(&mut self.commands)
    }

    /// A link holds no file.
    fn describe(&self, _: &mut ViewSpec) -> &'static [Key] {
        &[]
    }

    fn holds_work(&self) -> bool {
        self.file.is_some() || self.roll.is_some()
    }

    fn cancel(&mut self) -> bool {
        self.marking.as_mut().is_some_and(Marking::stop)
    }

    fn report(&self) -> Value {
        let marking = self.marking.as_ref();
        json!({
            "progress": marking.map(Marking::progress),
            "running": marking.is_some_and(|marking| marking.is_running),
            "scores": marking.map(|marking| Vec::from_iter(marking.students.iter().map(|student| student.points().map(rounded)))),
            "mistakes": self.file.as_ref().and_then(|file| file.read.as_ref().err()).map_or(0, Vec::len),
            "chosen": self.chosen,
        })
    }
}
