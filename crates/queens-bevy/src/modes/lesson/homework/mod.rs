//! What a lesson adds when it is homework: a first page, a student's paper, and a last page.

pub mod keys;
mod review;
mod start;

use super::asking::Unsent;
use super::commands::LessonCommand;
use crate::ui::{ROUNDING, View};
use bevy_egui::egui::{Rect, Ui, vec2};
use queens_course::homework::{Assignment, Paper, Record};
use std::collections::HashMap;

/// Lines of text any wider are hard to read.
const WIDEST: f32 = 760.0;

pub struct Homework {
    pub assignment: Assignment,
    /// There is none until he has given his number.
    pub paper: Option<Paper>,
    pub typed: String,
    pub is_reviewing: bool,
    /// The progress that this computer has kept, the latest last.
    pub stored: Vec<Record>,
    /// By scene, what he has picked or typed and not yet given.
    pub unsent: HashMap<usize, Unsent>,
}

impl Homework {
    pub fn new(assignment: Assignment) -> Self {
        let (paper, typed, is_reviewing, stored, unsent) = Default::default();
        Self { assignment, paper, typed, is_reviewing, stored, unsent }
    }

    /// Whether its first or its last page is on, and no scene.
    pub fn covers_scenes(&self) -> bool {
        self.paper.is_none() || self.is_reviewing
    }

    pub fn show_page(&self, ui: &mut Ui, view: &mut View, rect: Rect, is_sealed: bool) {
        ui.painter().rect_filled(rect, ROUNDING, view.theme.surface);
        let margin = if view.room.is_compact { 10.0 } else { 20.0 };
        let room = rect.shrink2(vec2(((rect.width() - WIDEST) / 2.0).max(margin), margin));
        match &self.paper {
            None => start::show(ui, view, room, (&self.assignment, &self.typed), is_sealed),
            Some(paper) => review::show(ui, view, room, paper, |scene, item| {
                LessonCommand::Revisit(scene, item).into()
            }),
        }
    }
}
