//! The timeline, the buttons that play a run, the speed, and the two switches.

use super::icons::Icon;
use super::layout::Regions;
use super::menus::MENU_WIDTH;
use super::text::Text;
use super::theme::{BODY, SMALL, bold, sans};
use super::timeline;
use super::view::View;
use super::widgets::{Face, row};
use crate::model::{Control, Direction, Motion, Playhead, SPEEDS, SettingsCommand, Switch, keys};
use bevy_egui::egui::{Align, Color32, Rect, Ui, vec2};

/// `skips` jump to the previous and the next of what the timeline marks, in that colour.
pub fn show(ui: &mut Ui, view: &mut View, layout: &Regions, skips: [&Control; 2], marks: Color32) {
    // A lesson leaves it no room while a question is open.
    if layout.transport.height() == 0.0 {
        return;
    }
    timeline::show(ui, view, layout.timeline, marks);
    let rect = layout.transport;
    let is_reversing = view.frame.playhead.motion == Motion::Playing(Direction::Backward);
    let line = &mut row(ui, rect, Align::Min);
    view.icon_button(line, &keys::RESET, Icon::Reset, Face::Raised);
    if layout.switches.is_some() {
        view.icon_button(line, &keys::REVERSE, Icon::Reverse, Face::Raised.or_chosen(is_reversing));
        line.add_space(6.0);
    }
    view.icon_button(line, skips[0], Icon::PreviousSolution, Face::Raised);
    view.icon_button(line, &keys::STEP_BACK, Icon::StepBack, Face::Raised);
    let others = 6.0 * (view.room.touchable(36.0) + 4.0);
    main_button(line, view, (rect.width() - others).min(124.0));
    view.icon_button(line, &keys::STEP, Icon::Step, Face::Raised);
    view.icon_button(line, skips[1], Icon::NextSolution, Face::Raised);
    let Some(switches) = layout.switches else {
        view.icon_menu(line, "jump", Icon::More, folded);
        return;
    };
    line.add_space(6.0);
    view.menu(line, "jump", &view.words.get("jump"), jumps);
    speed(ui, view, rect.with_min_x(line.min_rect().right() + 18.0));

    let line = &mut row(ui, switches, Align::Max);
    view.switch(line, Switch::PauseAtSolutions, None);
    view.switch(line, Switch::Animate, None);
}

/// What a narrow window has no room to show.
fn folded(view: &mut View, ui: &mut Ui) {
    let (_, line) = ui.allocate_space(vec2(MENU_WIDTH + 30.0, view.room.touchable(32.0)));
    speed(ui, view, line.with_min_x(line.left() + 10.0));
    view.switch(ui, Switch::Animate, Some(line.width()));
    view.switch(ui, Switch::PauseAtSolutions, Some(line.width()));
    view.control_entry(ui, &keys::REVERSE);
    jumps(view, ui);
}

fn main_button(ui: &mut Ui, view: &mut View, wide: f32) {
    let Playhead { motion, now, is_replaying, replay_is_paused, .. } = view.frame.playhead;
    let (icon, id) = match motion {
        _ if replay_is_paused => (Icon::Play, "continue"),
        _ if is_replaying => (Icon::Pause, "pause"),
        Motion::Seeking { .. } => (Icon::Cross, "cancel"),
        Motion::Playing(_) | Motion::PlayingTo { .. } => (Icon::Pause, "pause"),
        Motion::Paused if now.is_done() => (Icon::Play, "again"),
        Motion::Paused if now.step() == 0 => (Icon::Play, "start"),
        Motion::Paused => (Icon::Play, "continue"),
    };
    let label = view.words.get(id);
    let button = view.plate(ui, "play", &label, vec2(wide, 36.0), Face::Main);
    let (rect, ink) = (button.rect, view.theme.on_accent);
    if wide < 100.0 {
        icon.paint(ui.painter(), rect.center(), 18.0, ink);
    } else {
        icon.paint(ui.painter(), rect.left_center() + vec2(21.0, 0.0), 16.0, ink);
        let room = rect.with_min_x(rect.left() + 24.0).shrink(8.0);
        Text::new(label, bold(BODY), ink).centre(ui.painter(), room);
    }
    view.bind(button, &keys::PLAY);
}

fn jumps(view: &mut View, ui: &mut Ui) {
    use keys::*;
    let travel =
        [BEGINNING, END, PREVIOUS_BACKTRACK, NEXT_BACKTRACK, STEP_OVER, STEP_OUT, TYPE_STEP];
    let groups = view.keys;
    let works =
        |control: &&Control| groups.iter().flat_map(|it| it.controls).any(|it| it.id == control.id);
    for group in [&travel[..], &[BREAKPOINT, CLEAR_BREAKPOINTS]] {
        group.iter().filter(works).for_each(|control| view.control_entry(ui, control));
        ui.add_space(6.0);
    }
    if !works(&&BREAKPOINT) {
        return;
    }
    let (hint, room) = (view.words.get("breakpoint-hint"), MENU_WIDTH - 20.0);
    let hint = Text::new(&hint, sans(SMALL), view.theme.muted).wrapped(ui.painter(), room);
    let (_, rect) = ui.allocate_space(hint.size() + vec2(20.0, 0.0));
    ui.painter().galley(rect.min + vec2(10.0, 0.0), hint, view.theme.muted);
}

fn speed(ui: &Ui, view: &mut View, rect: Rect) {
    let (painter, words, speed) = (ui.painter(), view.words, view.settings.speed);
    let label = Text::new(words.get("speed"), sans(BODY), view.theme.text).left(painter, rect);
    let (track, value) =
        rect.split_left_right_at_x((rect.right() - 112.0).min(label.right() + 330.0));
    let track = track.with_min_x(label.right()).shrink2(vec2(15.0, 0.0));

    let text = if !view.settings.is_on(Switch::Animate) {
        words.get("speed-full")
    } else if speed < 0.96 {
        words.with("speed-seconds", [("seconds", format!("{:.1}", 1.0 / speed).into())])
    } else {
        words.with("speed-steps", [("count", speed.round().into())])
    };
    Text::new(&text, sans(BODY), view.theme.muted).left(painter, value);

    // Equal distances along the slider multiply the speed by equal factors.
    let (slowest, range) = (*SPEEDS.start(), SPEEDS.end() / SPEEDS.start());
    if let Some(part) = view.slider(ui, "speed", track, (speed / slowest).log(range), &text) {
        view.send(SettingsCommand::SetSpeed(slowest * range.powf(part)));
    }
}
