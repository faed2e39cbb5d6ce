//! Lesson: scenes, each of which is one of the other modes under a banner.

mod banner;
mod commands;
mod script;

pub use commands::LessonCommand;
pub use script::Script;

use super::kind::OpenMode;
use super::mode::{Clicker, Context, Mode};
use crate::model::*;
use crate::player::Play;
use crate::ui::{Parts, Regions, View};
use bevy_egui::egui::Ui;
use queens_core::{Cursor, Goal, Position};
use queens_present::Words;
use queens_present::strategies::Chart;
use serde_json::Value;
use std::{collections::HashMap, mem::replace};

pub struct Lesson {
    script: Script,
    place: usize,
    guest: Box<dyn Mode>,
    /// What this scene showed before its position was handed to another mode, the latest last.
    earlier_guests: Vec<Box<dyn Mode>>,
    /// Every other scene that has been shown, as it was left.
    left: HashMap<usize, (OpenMode, Vec<Box<dyn Mode>>)>,
}

impl Lesson {
    /// At the view's scene, or at the last if there are fewer.
    pub fn open(script: &Script, view: &ViewSpec, own: &Settings) -> OpenMode {
        let place = view.scene.unwrap_or(1).min(script.0.len()) - 1;
        let OpenMode { mode: mut guest, settings } = script.0[place].open(own);
        if view.step > 0 {
            guest.tell_players(PlayerCommand::Seek(Goal::Step(view.step)));
        }
        let (script, (earlier_guests, left)) = (script.clone(), Default::default());
        let mode = Box::new(Self { script, place, guest, earlier_guests, left });
        OpenMode { mode, settings }
    }

    fn turn(&mut self, direction: Direction, is_click: bool, context: &mut Context) {
        let place = match direction {
            Direction::Backward if self.place > 0 => self.place - 1,
            Direction::Backward => return context.notices.push(Notice::remark("lesson-first")),
            Direction::Forward if self.place + 1 < self.script.0.len() => self.place + 1,
            Direction::Forward => return context.notices.push(Notice::remark("lesson-over")),
        };
        let scene = &self.script.0[place];
        let (opened, earlier_guests) = self.left.remove(&place).unwrap_or_else(|| {
            let mut opened = scene.open(&context.own);
            // A click back into a scene arrives at its end.
            if let Clicker::Steps { last, .. } | Clicker::Plays { last, .. } = scene.clicker
                && is_click
                && direction == Direction::Backward
            {
                opened.mode.tell_players(PlayerCommand::Seek(Goal::Step(last)));
            }
            (opened, Vec::new())
        });
        let left = opened.replace(&mut self.guest, context.settings);
        let left = (left, replace(&mut self.earlier_guests, earlier_guests));
        self.left.insert(replace(&mut self.place, place), left);
    }
}

impl Mode for Lesson {
    fn position(&self) -> &Position {
        self.guest.position()
    }

    fn set_position(&mut self, position: Position, context: &mut Context) {
        self.guest.set_position(position, context);
    }

    fn players(&mut self) -> Vec<&mut dyn Play> {
        self.guest.players()
    }

    fn frames(&mut self, settings: &Settings, words: &Words) -> Vec<Frame> {
        self.guest.frames(settings, words)
    }

    fn keys(&self) -> Vec<&'static Group> {
        [vec![&commands::KEYS], self.guest.keys()].concat()
    }

    fn parts(&self, settings: &Settings) -> Parts {
        Parts { has_banner: true, ..self.guest.parts(settings) }
    }

    fn show(&self, ui: &mut Ui, view: &mut View, layout: &Regions) {
        layout.banner.inspect(|rect| banner::show(ui, view, *rect, &self.script, self.place));
        self.guest.show(ui, view, layout);
    }

    fn handle(&mut self, command: &ModeCommand, context: &mut Context) {
        match command.get() {
            None => self.guest.handle(command, context),
            Some(LessonCommand::TurnScene(direction)) => self.turn(direction, false, context),
            Some(LessonCommand::Click(direction)) => {
                if self.guest.click(direction, self.script.0[self.place].clicker, context) {
                    return;
                }
                match self.earlier_guests.pop_if(|_| direction == Direction::Backward) {
                    Some(earlier) => self.guest = earlier,
                    None => self.turn(direction, true, context),
                }
            }
        }
    }

    fn update(&mut self, settings: &Settings) -> bool {
        self.guest.update(settings)
    }

    fn take_commands(&mut self) -> Vec<Command> {
        self.guest.take_commands()
    }

    fn describe(&self, view: &mut ViewSpec) -> &'static [Key] {
        self.earlier_guests.first().unwrap_or(&self.guest).describe(view);
        view.scene = Some(self.place + 1);
        view.lesson = self.script.1.filter(|it| *it != ReadyLesson::Backtracking);
        &[Key::Lesson, Key::Scene, Key::Step]
    }

    fn search(&self) -> Option<&Cursor> {
        self.guest.search()
    }

    fn chart(&self) -> Option<Chart> {
        self.guest.chart()
    }

    fn host(&mut self, guest: Box<dyn Mode>) -> Option<Box<dyn Mode>> {
        self.guest.tell_players(PlayerCommand::Pause);
        self.earlier_guests.push(replace(&mut self.guest, guest));
        None
    }

    fn cancel(&mut self) -> bool {
        self.guest.cancel()
    }

    fn report(&self) -> Value {
        self.guest.report()
    }
}
