//! The visualizer without a window, driven by the same commands as its buttons and keys.

mod activities;
mod exports;
mod openings;
mod play;
mod screens;
mod sprites;

use crate::clock::Clock;
use crate::command::Command;
use crate::headless::Headless;
use crate::session::{Direction::*, Motion, Session};
use crate::settings::{Settings, Switch};
use bevy::prelude::*;
use bevy_egui::egui::Shape;
use queens_core::{Goal, Size};
use queens_present::Language;

fn settings(n: usize) -> Settings {
    let mut settings = Settings::new(Language::English);
    settings.size = Size::new(n).unwrap();
    settings
}

fn with_everything_open(mut settings: Settings) -> Settings {
    for switch in Switch::PANELS.into_iter().chain([Switch::Attacks, Switch::Heat]) {
        settings.turn(switch, true);
    }
    settings
}

impl Headless {
    fn get<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    fn session(&self) -> &Session {
        self.get()
    }

    fn link(&self) -> String {
        crate::link::fragment(self.get(), self.get(), self.get())
    }

    fn open(&mut self, link: &str) {
        self.settle_after(Command::OpenLink(link.into()));
    }

    fn notices(&self) -> Vec<&'static str> {
        self.session().notices.iter().map(|notice| notice.phrase.id).collect()
    }

    fn step(&self) -> u64 {
        self.session().cursor().step()
    }

    /// Returns the number of frames that it took.
    #[track_caller]
    fn run_until(&mut self, condition: impl Fn(&Self) -> bool) -> usize {
        let mut frames = 1..100_000;
        let met = frames.find(|_| {
            self.frame();
            condition(self)
        });
        met.expect("the condition was never met")
    }

    #[track_caller]
    fn settle_after(&mut self, command: Command) {
        self.send(command);
        self.run_until(|app| app.get::<Clock>().is_at_rest());
    }

    /// Every piece of text that the panels drew.
    fn texts(&self) -> Vec<String> {
        let texts = self.shapes.iter().filter_map(|clipped| match &clipped.shape {
            Shape::Text(text) => Some(text.galley.text().to_owned()),
            _ => None,
        });
        texts.collect()
    }

    #[track_caller]
    fn assert_shows(&self, text: &str) {
        assert!(self.texts().iter().any(|shown| shown == text), "{text:?} in {:?}", self.texts());
    }
}
