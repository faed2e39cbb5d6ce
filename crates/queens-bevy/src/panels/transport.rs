//! The buttons that play the search, the speed, and the two switches.

use super::icons::Icon;
use super::theme::{BODY, SMALL, bold, sans};
use super::widgets::{Face, row};
use super::{View, text};
use crate::activities::Activity;
use crate::command::Command;
use crate::modes::Mode;
use crate::session::{Direction, Motion};
use crate::settings::{SPEEDS, Switch};
use bevy_egui::egui::{Align, Align2, Rect, Ui, vec2};

const JUMPS: [&str; 11] = [
    "beginning",
    "end",
    "previous-backtrack",
    "next-backtrack",
    "step-over",
    "step-out",
    "type-step",
    "",
    "breakpoint",
    "clear-breakpoints",
    "",
];

pub fn show(ui: &mut Ui, view: &mut View, rect: Rect, switches: Rect) {
    let is_reversing = view.session.motion() == Motion::Playing(Direction::Backward);
    let line = &mut row(ui, rect, Align::Min);
    view.icon_button(line, "reset", Icon::Reset, Face::Raised);
    view.icon_button(line, "reverse", Icon::Reverse, Face::Raised.or_chosen(is_reversing));
    line.add_space(6.0);
    view.icon_button(line, "previous-solution", Icon::PreviousSolution, Face::Raised);
    view.icon_button(line, "step-back", Icon::StepBack, Face::Raised);
    main_button(line, view);
    view.icon_button(line, "step", Icon::Step, Face::Raised);
    view.icon_button(line, "next-solution", Icon::NextSolution, Face::Raised);
    line.add_space(6.0);
    view.menu(line, "jump", &view.words.get("jump"), jumps);
    speed(ui, view, rect.with_min_x(line.min_rect().right() + 18.0));

    let line = &mut row(ui, switches, Align::Max);
    view.switch(line, Switch::PauseAtSolutions, None);
    view.switch(line, Switch::Animate, None);
}

pub fn show_for_faulty_program(ui: &mut Ui, view: &mut View, rect: Rect) {
    let line = &mut row(ui, rect, Align::Min);
    view.icon_button(line, "reset", Icon::Reset, Face::Raised);
    view.icon_button(line, "step-back", Icon::StepBack, Face::Raised);
    main_button(line, view);
    view.icon_button(line, "step", Icon::Step, Face::Raised);
    view.icon_button(line, "next-print", Icon::NextSolution, Face::Raised);
    let end = view.text_button(line, "end", &view.words.get("end"), Face::Raised);
    view.bind(end, "end");
    speed(ui, view, rect.with_min_x(line.min_rect().right() + 18.0));
}

fn main_button(ui: &mut Ui, view: &mut View) {
    let (session, cursor) = (view.session, view.session.cursor());
    let (is_done, step) = match session.activity() {
        Activity::Bug(hunt) => (hunt.run.is_over(), hunt.run.steps),
        _ => (cursor.is_done(), cursor.step()),
    };
    let (icon, id) = match session.motion() {
        Motion::Seeking { .. } => (Icon::Cross, "cancel"),
        Motion::Playing(_) => (Icon::Pause, "pause"),
        _ if session.speed(view.settings) > 0.0 => (Icon::Pause, "pause"),
        _ if is_done => (Icon::Play, "again"),
        _ if step == 0 => (Icon::Play, "start"),
        _ => (Icon::Play, "continue"),
    };
    let button = view.plate(ui, "play", vec2(124.0, 36.0), Face::Chosen);
    let (rect, ink) = (button.rect, view.theme.on_accent);
    icon.paint(ui.painter(), rect.left_center() + vec2(21.0, 0.0), 16.0, ink);
    let room = rect.with_min_x(rect.left() + 24.0).shrink(8.0);
    text::fitted(ui.painter(), room, Align2::CENTER_CENTER, &view.words.get(id), bold(BODY), ink);
    view.bind(button, "play");
}

fn jumps(view: &mut View, ui: &mut Ui) {
    for id in JUMPS {
        if id.is_empty() {
            ui.add_space(6.0);
        } else {
            view.shortcut_entry(ui, id);
        }
    }
    let (hint, room) = (view.words.get("breakpoint-hint"), super::menus::MENU_WIDTH - 20.0);
    let hint = text::wrapped(ui.painter(), &hint, sans(SMALL), view.theme.muted, room);
    let (_, rect) = ui.allocate_space(hint.size() + vec2(20.0, 0.0));
    ui.painter().galley(rect.min + vec2(10.0, 0.0), hint, view.theme.muted);
}

fn speed(ui: &Ui, view: &mut View, rect: Rect) {
    let (painter, words, speed) = (ui.painter(), view.words, view.settings.speed);
    let label = painter.text(
        rect.left_center(),
        Align2::LEFT_CENTER,
        words.get("speed"),
        sans(BODY),
        view.theme.text,
    );
    let (track, value) =
        rect.split_left_right_at_x((rect.right() - 112.0).min(label.right() + 330.0));
    let track = track.with_min_x(label.right()).shrink2(vec2(15.0, 4.0));

    // Equal distances along the slider multiply the speed by equal factors.
    let (slowest, range) = (*SPEEDS.start(), SPEEDS.end() / SPEEDS.start());
    if let Some(part) = view.slider(ui, "speed", track, (speed / slowest).log(range)) {
        view.commands.push(Command::SetSpeed(slowest * range.powf(part)));
    }
    let text = if !view.settings.is_on(Switch::Animate) && view.session.kind() == Mode::Watch {
        words.get("speed-full")
    } else if speed < 0.96 {
        words.with("speed-seconds", [("seconds", format!("{:.1}", 1.0 / speed).into())])
    } else {
        words.with("speed-steps", [("count", speed.round().into())])
    };
    text::fitted(painter, value, Align2::LEFT_CENTER, &text, sans(BODY), view.theme.muted);
}
