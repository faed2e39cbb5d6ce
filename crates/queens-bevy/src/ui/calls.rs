//! The tree of a recorded program's calls, with their arguments and what they returned.

use super::icons::Icon;
use super::line_scroller::LineScroller;
use super::text::Text;
use super::theme::{BODY, mono, sans};
use super::view::View;
use super::widgets::Face;
use crate::model::{Panel, PanelCommand, PlayerCommand, keys};
use bevy_egui::egui::{
    Align2, Color32, Id, Painter, Pos2, Rect, Sense, Shape, Stroke, Ui, pos2, vec2,
};
use queens_core::Goal;
use queens_judge::explain::{Branch, Replay};

const ZOOMS: (f32, f32) = (0.5, 2.0);
const FONT_SIZE: f32 = 13.0;
const LINE_HEIGHT: f32 = 22.0;
const INDENT: f32 = 16.0;
/// In a run with more calls than this, those that have returned begin folded.
const MOST_UNFOLDED: usize = 300;

/// `panel` is given where it is one of the panels, and not in the board's place.
pub fn show(ui: &mut Ui, view: &mut View, rect: Rect, panel: Option<Panel>) {
    let (title, run) = (view.words.get("call-tree"), view.frame.calls.as_ref());
    let is_long = run.and_then(Replay::call_count) > Some(MOST_UNFOLDED);
    follow_keys(view, is_long);
    let folds_finished = view.memory.run.folds_finished.unwrap_or(is_long);
    let card = view.card_with(ui, rect, &title, |view, header| {
        panel.inspect(|panel| view.enlarge_button(header, *panel));
        view.icon_button(
            header,
            &keys::FOLD_CALLS,
            Icon::Shrink,
            Face::Bare.or_chosen(folds_finished),
        );
        if rect.width() > 220.0 + 2.0 * view.room.least {
            view.icon_button(header, &keys::TREE_ZOOM_IN, Icon::Plus, Face::Bare);
            view.icon_button(header, &keys::TREE_ZOOM_OUT, Icon::Minus, Face::Bare);
        }
    });
    let toggled = &view.memory.run.toggled_calls;
    let is_folded =
        |call, has_returned| toggled.contains(&call) != (folds_finished && has_returned);
    let branches = run.map_or(Vec::new(), |run| run.branches(is_folded));
    match run.filter(|_| !branches.is_empty()) {
        Some(run) => lines(ui, view, (card.body, &title), run, &branches),
        None => {
            let why = view.words.get(if run.is_some() { "stack-empty" } else { "run-first" });
            Text::new(why, sans(BODY), view.theme.muted)
                .paragraph(ui.painter(), card.body.shrink(5.0));
        }
    }
}

fn follow_keys(view: &mut View, is_long: bool) {
    let memory = &mut view.memory.run;
    for asked in view.asked {
        match asked {
            PanelCommand::ZoomTree(factor) => {
                memory.tree_zoom =
                    Some((memory.tree_zoom.unwrap_or(1.0) * factor.sqrt()).clamp(ZOOMS.0, ZOOMS.1));
            }
            PanelCommand::FollowTree => memory.tree_zoom = None,
            PanelCommand::FoldCalls => {
                memory.folds_finished = Some(!memory.folds_finished.unwrap_or(is_long));
                memory.toggled_calls.clear();
            }
            _ => continue,
        }
        memory.widest_call = 0.0;
    }
}

fn lines(
    ui: &mut Ui,
    view: &mut View,
    (body, title): (Rect, &str),
    run: &Replay,
    branches: &[Branch],
) {
    let running = branches.iter().rposition(|branch| !branch.has_returned);
    let latest = running.unwrap_or(0);
    let says = run.branch_text(branches[latest]).0;
    let area = view.key_area(ui, ("call-lines", body), &keys::NUDGE_KEYS, (title, &says));
    let zoom = view.memory.run.tree_zoom.unwrap_or(1.0);
    // However deep it goes, half of the width is left for the calls' text.
    let deepest = branches.iter().map(|branch| branch.depth).max().unwrap_or(0).max(1);
    let indent = (INDENT * zoom).min(0.5 * body.width() / deepest as f32);
    let line = vec2(view.memory.run.widest_call, (LINE_HEIGHT * zoom).round());
    let scroller = LineScroller {
        id: Id::new("calls"),
        rect: body,
        count: branches.len(),
        line,
        nudge: view.nudge(&area),
    };
    scroller.show(ui, Some(latest..=latest), |ui, index, place| {
        let (branch, theme, painter) = (branches[index], view.theme, ui.painter());
        let across = |depth: usize| place.left() + 10.0 * zoom + indent * depth as f32;
        let knob = pos2(across(branch.depth), place.center().y);
        let (fold, rest) = place.split_left_right_at_x(knob.x + 9.0 * zoom);
        let travel =
            view.sense(ui, &format!("call-{}", branch.call), rest.intersect(body), Sense::CLICK);
        view.on_click(&travel, PlayerCommand::Seek(Goal::Step(branch.start as u64)));
        if running == Some(index) && !view.frame.is_rushing() {
            painter.rect_filled(rest.shrink(1.0), 4, theme.wash(theme.accent, 0.28));
        } else if travel.hovered() {
            painter.rect_filled(rest.shrink(1.0), 4, theme.raised);
        }
        for depth in 0..branch.depth {
            painter.vline(across(depth), place.y_range(), (1.0, theme.wash(theme.text, 0.2)));
        }
        let ink = if branch.has_returned { theme.muted } else { theme.accent };
        draw_knob(painter, (knob, 4.5 * zoom), branch, ink);
        let toggle =
            view.sense(ui, &format!("fold-{}", branch.call), fold.intersect(body), Sense::CLICK);
        if toggle.clicked() && !view.memory.run.toggled_calls.remove(&branch.call) {
            view.memory.run.toggled_calls.insert(branch.call);
        }
        let (call, returned) = run.branch_text(branch);
        let parts = [
            (Some(call), theme.text),
            (returned.map(|value| format!("→ {value}")), theme.success),
            (branch.is_folded.then(|| format!("+{}", branch.children)), theme.muted),
        ];
        let mut start = rest.left_center() + vec2(4.0, 0.0);
        for (text, ink) in parts.into_iter().filter_map(|(text, ink)| Some((text?, ink))) {
            start.x = painter
                .text(start, Align2::LEFT_CENTER, text, mono((FONT_SIZE * zoom).round()), ink)
                .right()
                + 8.0;
        }
        view.memory.run.widest_call = view.memory.run.widest_call.max(start.x - place.left());
    });
}

/// A dot for a call that has made none, and otherwise an arrow that says whether those are shown.
fn draw_knob(painter: &Painter, (at, radius): (Pos2, f32), branch: Branch, ink: Color32) {
    let corners = match (branch.children, branch.is_folded) {
        (0, _) => {
            painter.circle_filled(at, 0.55 * radius, ink);
            return;
        }
        (_, true) => [vec2(-0.6, -1.0), vec2(1.0, 0.0), vec2(-0.6, 1.0)],
        (_, false) => [vec2(-1.0, -0.6), vec2(1.0, -0.6), vec2(0.0, 1.0)],
    };
    painter.add(Shape::convex_polygon(
        corners.map(|corner| at + corner * radius).into(),
        ink,
        Stroke::NONE,
    ));
}
