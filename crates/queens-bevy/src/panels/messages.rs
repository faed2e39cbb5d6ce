//! The sentence under the board, and notices.

use super::icons::Icon;
use super::theme::{BODY, LARGE, ROUNDING, sans};
use super::{View, text};
use crate::command::Command;
use crate::session::{Direction, Interlude, Motion};
use crate::settings::Switch;
use bevy_egui::egui::{self, Align2, Rect, Sense, StrokeKind, Ui, vec2};
use queens_core::Goal;
use queens_present::Named;

/// Any more wait their turn, so that they do not hide the board.
const MOST_NOTICES: usize = 3;

pub fn sentence(ui: &Ui, view: &View, rect: Rect) {
    text::fitted(
        ui.painter(),
        rect,
        Align2::CENTER_CENTER,
        &what_is_happening(view),
        sans(LARGE),
        view.theme.text,
    );
    if let Some(part) = seek_progress(view) {
        let bar = rect.with_min_y(rect.bottom() - 3.0);
        ui.painter().rect_filled(bar, 2, view.theme.line);
        ui.painter().rect_filled(
            bar.with_max_x(bar.left() + bar.width() * part),
            2,
            view.theme.accent,
        );
    }
}

fn seek_progress(view: &View) -> Option<f32> {
    let Motion::Seeking { goal: Goal::Step(goal), from } = view.session.motion() else {
        return None;
    };
    // A seek backwards starts from a checkpoint just before its goal.
    let from = if from < goal { from } else { 0 };
    Some(view.session.cursor().step().saturating_sub(from) as f32 / (goal - from).max(1) as f32)
}

fn what_is_happening(view: &View) -> String {
    let (words, cursor) = (view.words, view.session.cursor());
    if let Some(sentence) = view.exporting.sentence(words) {
        return sentence;
    }
    if let Some(interlude) = view.session.interlude() {
        return match (*interlude, view.scene.board.queens.len()) {
            (Interlude::Replay { index, .. }, 0) => {
                words.with("say-replay-start", [("index", index.into())])
            }
            (Interlude::Replay { index, solution, .. }, placed) => words.with(
                "say-replay",
                [("index", index.into()), ("placed", placed.into()), ("n", solution.len().into())],
            ),
            (Interlude::Transform { solution, symmetry, .. }, _) => {
                let name = words.get(&format!("symmetry-{}", words.fill().show(symmetry).name()));
                let rows = symmetry.apply(&solution).to_string();
                words.with("say-symmetry", [("symmetry", name.into()), ("rows", rows.into())])
            }
        };
    }
    match view.session.motion() {
        _ if !view.scene.is_rushing => super::activities::sentence(view)
            .unwrap_or_else(|| words.narrate_knowing(cursor, view.total)),
        Motion::Touring { .. } => words.get("say-touring"),
        Motion::Seeking { goal: Goal::Step(goal), .. } => {
            let percent = 100.0 * seek_progress(view).unwrap_or(0.0);
            words.with(
                "say-seeking-step",
                [("goal", grouped_goal(goal)), ("percent", percent.into())],
            )
        }
        Motion::Seeking { .. } => words.with("say-seeking", [("step", cursor.step().into())]),
        Motion::Playing(Direction::Backward) => words.get("say-rewinding"),
        Motion::Playing(_) if !view.settings.is_on(Switch::Animate) => words.get("say-full-speed"),
        _ => words.with("say-rushing", [("speed", view.settings.speed.round().into())]),
    }
}

/// A typed step can be too large for the floating-point numbers that messages take.
fn grouped_goal(goal: u64) -> queens_present::Value<'static> {
    queens_present::grouped(goal).into()
}

pub fn notices(ui: &Ui, view: &mut View, bottom_bar: Rect) {
    if view.session.notices.is_empty() {
        return;
    }
    let area = egui::Area::new("notices".into()).pivot(Align2::CENTER_BOTTOM).fade_in(false);
    area.fixed_pos(bottom_bar.center_top() - vec2(0.0, 14.0)).show(ui.ctx(), |ui| {
        for (index, notice) in view.session.notices.iter().take(MOST_NOTICES).enumerate() {
            let theme = view.theme;
            let room = bottom_bar.width().min(900.0) - 120.0;
            let words = text::wrapped(
                ui.painter(),
                &notice.text(view.words),
                sans(BODY + 1.0),
                theme.text,
                room,
            );
            let (_, rect) = ui.allocate_space(words.size() + vec2(60.0, 20.0));
            let edge = if notice.is_warning { theme.danger } else { theme.accent };
            ui.painter().rect(rect, ROUNDING, theme.raised, (2.0, edge), StrokeKind::Inside);
            ui.painter().galley(rect.min + vec2(16.0, 10.0), words, theme.text);
            Icon::Cross.paint(
                ui.painter(),
                rect.right_center() - vec2(22.0, 0.0),
                13.0,
                theme.muted,
            );
            let response = view.sense(ui, &format!("notice-{index}"), rect, Sense::CLICK);
            view.on_click(&response, Command::DismissNotice(notice.clone()));
        }
    });
}
