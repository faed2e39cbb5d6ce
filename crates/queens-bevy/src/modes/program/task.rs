//! The assignment that her program is for.

use super::commands::{self, ProgramCommand};
use crate::ui::assignment::{self, Shown};
use crate::ui::{Face, View};
use bevy_egui::egui::{Rect, Ui};
use queens_judge::assignment::{Assignment, Audience, Results};
use queens_judge::explain::{Program, Topic};
use queens_run::ProgramLanguage;
use std::sync::Arc;

pub struct Task {
    pub assignment: Arc<Assignment>,
    pub audience: Audience,
    /// Those of the last run.
    pub results: Option<Results>,
    /// It lies over the board, until the board has something to show.
    pub is_shown: bool,
}

pub fn show(
    ui: &mut Ui,
    view: &mut View,
    rect: Rect,
    Task { assignment, audience, results, .. }: &Task,
    language: ProgramLanguage,
) {
    let shown = Shown {
        title: assignment.heading(view.words),
        assignment,
        audience: *audience,
        results: results.as_ref(),
        language,
    };
    let to_the_board = |view: &mut View, row: &mut Ui| {
        let button = view.text_button(
            row,
            "show-board",
            &view.words.get(if assignment.topic == Topic::QUEENS {
                "show-board"
            } else {
                "show-run"
            }),
            Face::Raised,
        );
        view.bind(button, &commands::TASK);
    };
    assignment::show(ui, view, rect, &shown, to_the_board, |view, ui| {
        if assignment.starters.len() > 1 && *audience == Audience::Student {
            assignment::heading(ui, view, "task-starters");
            starters(ui, view, &assignment.starters);
        }
    });
}

fn starters(ui: &mut Ui, view: &mut View, all: &[Program]) {
    for three in all.chunks(3) {
        let line = view.line(ui);
        for (tile, starter) in
            View::tiles::<3>(line.with_max_x(line.right() - 10.0)).into_iter().zip(three)
        {
            let name = starter.language.name();
            let button = view.button_in(ui, tile, &format!("starter-{name}"), name, Face::Raised);
            view.on_click(&button, ProgramCommand::OpenStarter(starter.clone()));
        }
    }
}
