//! What a panel may read, and where it puts its commands.

use super::layout::Room;
use super::memory::Memory;
use super::theme::Theme;
use crate::board::Board;
use crate::model::{Command, Frame, Group, Keyboard, LessonDraft, PanelCommand, Settings};
use bevy_egui::egui::{Rect, Response};
use queens_core::Position;
use queens_judge::explain::Program;
use queens_present::Words;
use queens_present::art::Styles;
use queens_present::art::look::Scene;

/// What a click on one of a panel's parts asks for, if anything.
pub type OnClick<Part> = Option<fn(Part) -> Command>;

/// A control that can have the keyboard's focus.
pub struct Stop {
    pub name: String,
    pub response: Response,
    pub keyboard: Keyboard,
}

pub struct View<'a> {
    /// The first board and its frame, which the panels are about, and where its squares are.
    pub board: &'a Board,
    pub frame: &'a Frame,
    pub squares: Rect,
    pub position: &'a Position,
    /// That of another problem than queens, which fills those squares.
    pub scene: Option<&'a Scene>,
    pub settings: &'a Settings,
    pub words: &'a Words,
    pub styles: &'a Styles,
    /// The user's drafts, the newest last.
    pub programs: &'a [Program],
    pub lessons: &'a [LessonDraft],
    pub theme: Theme,
    pub room: Room,
    /// The keys that work now.
    pub keys: &'a [&'static Group],
    pub asked: &'a [PanelCommand],
    pub memory: &'a mut Memory,
    /// Steps that may still be replayed in this frame, to find rows and subtrees again.
    pub budget: u64,
    pub commands: Vec<Command>,
    /// What Tab can reach, so far.
    pub stops: Vec<Stop>,
}

impl View<'_> {
    pub fn send(&mut self, command: impl Into<Command>) {
        self.commands.push(command.into());
    }
}
