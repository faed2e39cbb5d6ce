//! The visualizer without a window, driven by the same commands as its buttons and keys.

mod accessibility;
mod any_run;
mod assignments;
mod chapter;
mod counting;
mod drafts;
mod edits;
mod exports;
mod find_the_bug;
mod helping;
mod homework;
mod input;
mod keyboard;
mod legibility;
mod modes;
mod my_program;
mod own_lessons;
mod place;
mod play;
mod problems;
mod questions;
mod screens;
mod settings_file;
mod sizes;
mod sprites;
mod strategies;
mod views;

use crate::app::{Launch, Modes};
use crate::dev::headless::Headless;
use crate::model::Direction::*;
use crate::model::*;
use crate::model::{PlayerCommand::*, SettingsCommand as Set};
use crate::ui::theme::Screen;
use bevy::prelude::{Messages, Resource, Vec2};
use bevy_egui::egui::Shape;
use queens_core::{Goal, Size, Square};
use queens_present::{Language, Named};

const EVERYTHING_OPEN: &str = "panels=code,stack,tree&overlays=attacks,heat";

/// The program, at rest, as that link would start it.
fn start(link: &str) -> Headless {
    start_with(Launch::new(Language::English), link)
}

fn start_with(mut launch: Launch, link: &str) -> Headless {
    let (warnings, view) = (launch.notices.len(), launch.read_link(link));
    assert_eq!(launch.notices.len(), warnings, "{link}");
    let mut app = Headless::new(launch, &view);
    app.settle();
    app
}

fn square(row: usize, col: usize) -> Square {
    Square::numbered(col, row).unwrap()
}

fn set_size(n: usize) -> PositionCommand {
    PositionCommand::SetSize(Size::new(n).unwrap())
}

impl Headless {
    fn get<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    fn link(&self) -> String {
        self.get::<Modes>().link(self.get())
    }

    fn open(&mut self, link: &str) {
        self.settle_after(WindowCommand::OpenLink(link.into()));
    }

    fn notices(&self) -> Vec<&'static str> {
        self.get::<Popups>().notices.iter().map(|notice| notice.phrase.id).collect()
    }

    fn has_control(&self, name: &str) -> bool {
        self.get::<crate::ui::Memory>().targets.iter().any(|it| it.0 == name)
    }

    fn step(&self) -> u64 {
        self.shown().playhead.now.step()
    }

    fn is_done(&self) -> bool {
        self.shown().playhead.now.is_done()
    }

    fn size(&self) -> Size {
        self.position().size()
    }

    fn position(&self) -> queens_core::Position {
        self.get::<Modes>().mode.puzzle().position().unwrap().clone()
    }

    fn scene(&self) -> Option<usize> {
        self.get::<Modes>().view(self.get()).0.scene
    }

    fn report(&self) -> serde_json::Value {
        self.get::<Modes>().mode.report()
    }

    /// Returns the number of frames that it took.
    #[track_caller]
    fn run_until(&mut self, mut condition: impl FnMut(&mut Self) -> bool) -> usize {
        let mut frames = 1..100_000;
        let met = frames.find(|_| {
            self.update();
            condition(self)
        });
        met.expect("the condition was never met")
    }

    #[track_caller]
    fn settle_after(&mut self, command: impl Into<Command>) {
        self.send(command);
        self.settle();
    }

    fn finish_jobs(&mut self) {
        (0..10).for_each(|_| self.do_jobs());
        assert_eq!(self.report()["running"], false);
        self.settle();
    }

    /// Until neither the sprites nor the panels move.
    #[track_caller]
    fn settle(&mut self) {
        self.run_until(|app| {
            app.get::<Clock>().is_at_rest() && !app.get::<Screen>().0.has_requested_repaint()
        });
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

    /// Like [`Self::assert_shows`], for a part of a text that may be broken into lines.
    #[track_caller]
    fn assert_says(&self, part: &str) {
        let prose = self.texts().join(" | ").replace('\n', " ");
        assert!(prose.contains(part), "{part:?} in {prose}");
    }
}
