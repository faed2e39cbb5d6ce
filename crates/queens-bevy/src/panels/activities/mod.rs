//! The card of each activity, and the banner of a lesson.

pub mod banner;
mod hunt;
mod practice;
mod quiz;

use super::View;
use crate::activities::Activity;
use bevy_egui::egui::{Rect, Ui};

pub fn show(ui: &mut Ui, view: &mut View, rect: Rect) {
    match view.session.activity() {
        Activity::Watch => {}
        Activity::Try(practice) => practice::show(ui, view, rect, practice),
        Activity::Predict(quiz) => quiz::show(ui, view, rect, quiz),
        Activity::Bug(hunt) => hunt::show(ui, view, rect, hunt),
    }
}

/// The sentence under the board, where an activity has one of its own.
pub fn sentence(view: &View) -> Option<String> {
    match view.session.activity() {
        Activity::Try(practice) => Some(practice::sentence(view.words, practice)),
        Activity::Bug(hunt) => Some(hunt::sentence(view.words, hunt)),
        Activity::Watch | Activity::Predict(_) => None,
    }
}
