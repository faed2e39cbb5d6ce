//! A faulty listing whose lines can be blamed, what the program has printed, and its stack.

use super::commands::{self, BugCommand};
use super::innocence::purpose_of;
use super::state::{FindTheBug, HINTS};
use crate::model::{Code, Switch, bug_number};
use crate::ui::arrangement::Cut::{Above, Beside};
use crate::ui::{BODY, Face, ROUNDING, Text, View, bold, code, paragraphs, row, sans, stack};
use bevy_egui::egui::{Align, Rect, Ui, vec2};
use queens_core::Bug;
use queens_present::Named;
use std::collections::HashMap;

/// Into the listing, the notes and, if it is open, the stack.
pub fn divide(view: &mut View, rect: Rect) -> (Rect, Rect, Option<Rect>) {
    let has_stack = view.settings.is_on(Switch::Stack);
    let is_wide = rect.width() > (1.1 * rect.height()).max(520.0) || rect.height() < 200.0;
    let notes_height = if has_stack { 210.0 } else { 150.0_f32 }.min(rect.height() * 0.38);
    let (cut, part) =
        if is_wide { (Beside, 0.62) } else { (Above, 1.0 - notes_height / rect.height()) };
    let arrangement = &mut view.memory.arrangement;
    let (listing, notes) = arrangement.divide("program", rect, cut, part);
    if !has_stack {
        return (listing, notes, None);
    }
    let (notes, calls) =
        arrangement.divide("notes", notes, if is_wide { Above } else { Beside }, 0.58);
    (listing, notes, Some(calls))
}

pub fn show(ui: &mut Ui, view: &mut View, rect: Rect, finding: &FindTheBug) {
    let (listing, notes, calls) = divide(view, rect);
    calls.inspect(|calls| stack::show(ui, view, *calls, None, None));
    view.frame.code.iter().for_each(|code| program(ui, view, listing, finding, code));
    ui.painter().rect_filled(notes, ROUNDING, view.theme.surface);
    findings(ui, view, notes.shrink2(vec2(10.0, 6.0)), finding);
}

/// A button for each of those programs, in a card's header.
pub fn programs(
    ui: &mut Ui,
    view: &mut View,
    header: Rect,
    all: (&[Bug], Bug),
    found: &HashMap<Bug, bool>,
) {
    choices(&mut row(ui, header, Align::Min), view, true, all, found);
}

/// Buttons if they fit, and otherwise a menu's entries.
fn choices(
    ui: &mut Ui,
    view: &mut View,
    fits: bool,
    (all, chosen): (&[Bug], Bug),
    found: &HashMap<Bug, bool>,
) {
    for &bug in all {
        let tick = if found.get(&bug) == Some(&true) { "✓" } else { "" };
        let title = view.words.with("bug-title", [("number", bug_number(bug).into())]) + tick;
        let (name, face) =
            (format!("program-{}", bug_number(bug)), Face::Raised.or_chosen(bug == chosen));
        let button = if fits {
            let button = view.plate(ui, &name, &title, vec2(view.room.touchable(32.0), 24.0), face);
            let label = Text::new(format!("{}{tick}", bug_number(bug)), sans(BODY), view.ink(face));
            label.centre(ui.painter(), button.rect);
            button
        } else {
            view.entry(ui, &name, &title, 160.0, face)
        };
        view.on_click(&button, BugCommand::Program(Some(bug)));
        view.tip(button, &commands::NEXT_BUG);
    }
}

fn program(ui: &mut Ui, view: &mut View, rect: Rect, finding: &FindTheBug, code: &Code) {
    let fits = rect.width() > (view.room.touchable(32.0) + 4.0) * Bug::ALL.len() as f32 + 290.0;
    let programs = |view: &mut View, ui: &mut Ui| {
        choices(ui, view, fits, (Bug::ALL, finding.bug), &finding.found)
    };
    let title = if fits || finding.task.is_some() { &code.title } else { "" };
    let card = view.card_with(ui, rect, title, |view, row| code::buttons(row, view, code, 0));
    let header = &mut row(
        ui,
        card.header.with_min_x(card.header.left() - if fits { 0.0 } else { 16.0 }),
        Align::Min,
    );
    match (&finding.task, fits) {
        (Some(_), _) => {}
        (None, true) => programs(view, header),
        (None, false) => _ = view.menu(header, "programs", &code.title, programs),
    }
    let blame = |line| BugCommand::Blame(Some(line)).into();
    code::source(ui, view, card.body, code, Some((blame, &commands::KEYS)));
}

fn findings(ui: &mut Ui, view: &mut View, rect: Rect, finding: &FindTheBug) {
    let (painter, words, theme, run) =
        (&ui.painter().clone(), view.words, view.theme, finding.player.run());
    let why = words.get(&format!("fix-{}", finding.bug.name()));
    let (message, colour) = match (finding.found.get(&finding.bug), finding.choice.missed) {
        (Some(true), _) => (words.with("bug-found", [("why", why.into())]), theme.success),
        (Some(false), _) => (why, theme.accent),
        (None, Some(line)) => {
            let why =
                words.get(&format!("innocent-{}", purpose_of(&view.frame.code[0].listing, line)));
            (
                words.with("bug-missed", [("line", (line + 1).into()), ("why", why.into())]),
                theme.danger,
            )
        }
        (None, None) => match HINTS[..finding.hints].last() {
            Some(hint) => (words.get(&format!("{hint}-{}", finding.bug.name())), theme.accent),
            None => (words.get("bug-how"), theme.text),
        },
    };
    let left = finding
        .task
        .as_ref()
        .and_then(|task| task.items[0].attempts_left())
        .filter(|_| !finding.is_found());
    let left = left.map(|count| words.with("homework-attempts", [("count", count.into())]));
    let message = match left {
        Some(left) if finding.is_open() || finding.choice.missed.is_some() => {
            message + &words.get("between-sentences") + &left
        }
        left => left.unwrap_or(message),
    };
    let printed = view.frame.playhead.now.counters().solutions;
    let values = [("printed", printed), ("wrong", run.wrong), ("expected", finding.solutions)];
    let output = words.with("bug-printed", values.map(|(name, count)| (name, count.into())));
    let cut_foot = |rect: Rect, height: f32| rect.split_top_bottom_at_y(rect.bottom() - height);
    let is_narrow = rect.width() < 400.0;
    let (mut room, mut button) =
        cut_foot(rect, (view.room.least + 6.0).max(if is_narrow { 32.0 } else { 42.0 }));
    let mut gallery = Rect::ZERO;
    if !is_narrow {
        gallery = button.with_max_x(button.left() + 172.0);
        button = button.with_min_x(button.left() + 180.0).shrink(3.0);
    } else if rect.height() > 200.0 {
        (room, gallery) = cut_foot(room, (room.height() * 0.24).min(rect.width() / 4.0));
    } else if rect.width() > 300.0 {
        (room, button) = Beside.part(rect, 0.7);
    }

    let size = if rect.height() > 260.0 { 19.0 } else { BODY + 1.0 };
    view.announce(ui, "verdict", room, &message);
    view.write_down(ui, "output", room, &output);
    let texts = [Text::new(message, bold(size), colour), Text::new(output, sans(BODY), theme.text)];
    paragraphs(ui, "findings", room, texts);
    if finding.is_found() && finding.task.is_some() {
        view.buttons(ui, button, [&commands::RUN_MENDED], Face::Raised);
    } else if finding.is_found() {
        let (run, hide) = if button.height() > 70.0 {
            Above.part(button, 0.5)
        } else {
            Beside.part(button, 0.68)
        };
        view.buttons(ui, run, [&commands::RUN_MENDED], Face::Raised);
        button = hide;
    }
    let label = ["hint", "another-hint", "show-fix"][finding.hints];
    let label = words.get(if finding.is_found() { "hide-hint" } else { label });
    if finding.task.is_none() || finding.has_task_hint() {
        let button = view.button_in(ui, button, commands::HINT.id, &label, Face::Raised);
        view.bind(button, &commands::HINT);
    }

    // The latest boards printed, newest first, each with one of its attacks if it has any.
    let pitch = gallery.height();
    for (index, queens) in run.latest_prints.iter().flatten().enumerate().filter(|_| pitch > 0.0) {
        let corner = gallery.min + vec2(pitch * index as f32, 0.0);
        let place = Rect::from_min_size(corner, vec2(pitch, pitch)).shrink(3.0);
        view.thumbnail(painter, place, queens);
        queens.conflicts().first().inspect(|it| view.thumbnail_attack(painter, place, it.queens));
    }
}
