//! A faulty listing whose lines can be blamed, and what the program has printed.

use crate::activities::Act;
use crate::activities::hunt::{Hunt, conflicts};
use crate::command::Command;
use crate::panels::code::{ADVANCE, coloured};
use crate::panels::icons::Icon;
use crate::panels::theme::{BODY, bold, sans};
use crate::panels::widgets::{Face, row};
use crate::panels::{View, text};
use bevy_egui::egui::{Align, Align2, Rect, Sense, StrokeKind, Ui, pos2, vec2};
use queens_core::{Bug, FaultyStep};
use queens_present::{Landmark, Named, Words};

/// Characters in the widest line, with its sign.
const WIDEST: f32 = 41.0;

pub fn show(ui: &mut Ui, view: &mut View, rect: Rect, hunt: &Hunt) {
    let number = |bug| Bug::ALL.iter().position(|other| *other == bug).unwrap_or(0) + 1;
    let card =
        view.card(ui, rect, &view.words.with("bug-title", [("number", number(hunt.bug).into())]));
    let header = &mut row(ui, card.header, Align::Max);
    for &bug in Bug::ALL.iter().rev() {
        let label = format!(
            "{}{}",
            number(bug),
            if hunt.found.get(&bug) == Some(&true) { " ✓" } else { "" }
        );
        let (_, tile) = header.allocate_space(vec2(42.0, 24.0));
        let button = view.button_in(
            ui,
            tile,
            &format!("program-{}", number(bug)),
            &label,
            Face::Raised.or_chosen(bug == hunt.bug),
        );
        view.on_click(&button, Command::Act(Act::Program(Some(bug))));
        view.tip(button, "next-bug");
    }

    let body = card.body.shrink2(vec2(4.0, 3.0));
    let (code, notes) = match body.width() > 1.15 * body.height() {
        true => body.split_left_right_at_fraction(0.6),
        false => body.split_top_bottom_at_y(body.bottom() - 146.0),
    };
    listing(ui, view, code, hunt);
    findings(ui, view, notes.shrink2(vec2(4.0, 0.0)).with_min_y(notes.top() + 8.0), hunt);
}

fn listing(ui: &Ui, view: &mut View, rect: Rect, hunt: &Hunt) {
    let (listing, theme) = (hunt.listing(view.words.fill()), view.theme);
    // Empty lines take little room, so that the rest can be large.
    let weight = |line: &Vec<_>| if line.is_empty() { 0.3 } else { 1.0 };
    let height = (rect.height() / listing.lines().iter().map(weight).sum::<f32>()).min(28.0);
    let size = (height / 1.15).min(rect.width() / (WIDEST * ADVANCE)).floor();
    let running = match hunt.run.latest() {
        None | Some(FaultyStep::Done) => Landmark::Start,
        Some(FaultyStep::Try(_) | FaultyStep::Reject(..)) => Landmark::Try,
        Some(FaultyStep::Place(_) | FaultyStep::Crash) => Landmark::Place,
        Some(FaultyStep::Print(_)) => Landmark::Solution,
        Some(FaultyStep::Backtrack(_)) => Landmark::Call,
    };
    let running = listing.line_of(running).filter(|_| !view.scene.is_rushing);

    let mut top = rect.top();
    for (index, line) in listing.lines().iter().enumerate() {
        let place =
            Rect::from_min_size(pos2(rect.left(), top), vec2(rect.width(), height * weight(line)));
        top = place.bottom();
        let is_struck = hunt.is_found() && listing.is_marked(index, Landmark::Bug);
        let (tint, sign) = match () {
            () if is_struck => (Some(theme.danger), Some(Icon::Minus)),
            () if listing.is_marked(index, Landmark::Fix) => {
                (Some(theme.success), Some(Icon::Plus))
            }
            () if hunt.missed == Some(index) => (Some(theme.muted), Some(Icon::Cross)),
            () if running == Some(index) => (Some(theme.accent), Some(Icon::Play)),
            () => (None, None),
        };
        if let Some((tint, sign)) = tint.zip(sign) {
            ui.painter().rect_filled(place, 4, theme.wash(tint, 0.22));
            sign.paint(ui.painter(), place.left_center() + vec2(size * 0.7, 0.0), size * 0.7, tint);
        }
        let mut is_pointed_at = hunt.line == Some(index);
        if !line.is_empty() && !hunt.is_found() {
            let response = view.sense(ui, &format!("line-{}", index + 1), place, Sense::CLICK);
            view.on_click(&response, Command::Act(Act::Blame(Some(index))));
            is_pointed_at |= response.hovered();
        }
        if is_pointed_at {
            ui.painter().rect_stroke(place, 4, (1.5, theme.text), StrokeKind::Inside);
        }
        let galley = ui.painter().layout_job(coloured(view, line, size, None));
        let written = Align2::LEFT_CENTER
            .anchor_size(place.left_center() + vec2(size * 1.5, 0.0), galley.size());
        ui.painter().galley(written.min, galley, theme.text);
        if is_struck {
            ui.painter().hline(written.x_range(), written.center().y, (1.2, theme.danger));
        }
    }
}

fn findings(ui: &Ui, view: &mut View, rect: Rect, hunt: &Hunt) {
    let (words, theme, run) = (view.words, view.theme, &hunt.run);
    let why = words.get(&format!("fix-{}", hunt.bug.name()));
    let (message, colour, button) = match (hunt.is_found(), hunt.missed) {
        (true, _) if hunt.found[&hunt.bug] => {
            (words.with("bug-found", [("why", why.into())]), theme.success, "run-mended")
        }
        (true, _) => (why, theme.accent, "run-mended"),
        (false, Some(_)) => (words.get("bug-missed"), theme.danger, "show-fix"),
        (false, None) => (words.get("bug-how"), theme.text, "show-fix"),
    };
    let values = [
        ("printed", run.printed.into()),
        ("wrong", run.wrong.into()),
        ("expected", run.true_solutions.into()),
    ];
    let output = words.with("bug-printed", values);
    let is_tall = rect.height() > 260.0;
    let (room, foot) = rect.split_top_bottom_at_y(rect.bottom() - 46.0);
    let (upper, lower) = room.split_top_bottom_at_fraction(if is_tall { 0.46 } else { 0.68 });
    text::paragraph(
        ui.painter(),
        upper,
        &message,
        bold(if is_tall { 19.0 } else { BODY + 1.0 }),
        colour,
    );
    let used = text::paragraph(
        ui.painter(),
        lower.shrink2(vec2(0.0, 2.0)),
        &output,
        sans(BODY),
        theme.text,
    );
    let (gallery, buttons) = match is_tall {
        true => (lower.with_min_y(used.bottom() + 8.0), foot),
        false => foot.split_left_right_at_x(foot.left() + 4.0 * foot.height() + 8.0),
    };
    view.shortcut_buttons(ui, buttons.shrink2(vec2(0.0, 5.0)), [button], Face::Raised);

    // The latest boards printed, newest first, each with one of its attacks if it has any.
    let pitch = gallery.height().min(gallery.width() / 4.0);
    for (index, queens) in run.latest_prints.iter().enumerate() {
        let place =
            Rect::from_min_size(gallery.min + vec2(pitch * index as f32, 0.0), vec2(pitch, pitch))
                .shrink(3.0);
        view.thumbnail(ui.painter(), place, queens);
        if let Some(conflict) = conflicts(queens).first() {
            view.thumbnail_attack(ui.painter(), place, conflict.queens);
        }
    }
}

pub fn sentence(words: &Words, hunt: &Hunt) -> String {
    let about = |id, square| words.with(id, [("square", words.square(square).into())]);
    match hunt.run.latest() {
        None => words.get(if hunt.is_mended { "say-start" } else { "faulty-start" }),
        Some(FaultyStep::Try(square)) => about("say-try", square),
        Some(FaultyStep::Reject(square, Some(_))) => about("faulty-reject", square),
        Some(FaultyStep::Reject(square, None)) => about("faulty-reject-safe", square),
        Some(FaultyStep::Place(square)) => about("faulty-place", square),
        Some(FaultyStep::Backtrack(square)) => about("faulty-backtrack", square),
        Some(FaultyStep::Print(queens)) => {
            let rows = ("rows", queens.to_string().into());
            match conflicts(&queens).first() {
                Some(conflict) => words.with(
                    "faulty-print-wrong",
                    [rows, ("conflict", words.conflict(*conflict).into())],
                ),
                None => words.with("faulty-print", [rows]),
            }
        }
        Some(FaultyStep::Crash) => {
            words.with("faulty-crash", [("index", (hunt.size.get() + 1).into())])
        }
        Some(FaultyStep::Done) => words.get("faulty-done"),
    }
}
