//! A recorded program whose lines can be blamed, what comes of it, and its variables.

use super::commands::{self, BugCommand};
use super::panel::{divide, programs};
use super::recorded::Recorded;
use crate::model::BUGS_OF_A_PROBLEM;
use crate::ui::arrangement::Cut::Beside;
use crate::ui::{BODY, Face, ROUNDING, Text, View, bold, code, paragraphs, sans, variables};
use bevy_egui::egui::{Rect, Ui, vec2};
use queens_core::Bug;
use queens_present::Named;

pub fn show(ui: &mut Ui, view: &mut View, rect: Rect, finding: &Recorded) {
    let Some(code) = view.frame.code.first() else { return };
    let (listing, notes, calls) = divide(view, rect);
    calls.inspect(|calls| variables::show(ui, view, *calls, None));
    let card = view.card(ui, listing, &code.title);
    programs(ui, view, card.header, (&Bug::ALL[..BUGS_OF_A_PROBLEM], finding.bug), &finding.found);
    code::source(
        ui,
        view,
        card.body,
        code,
        Some((|line| BugCommand::Blame(Some(line)).into(), &commands::KEYS)),
    );
    ui.painter().rect_filled(notes, ROUNDING, view.theme.surface);
    findings(ui, view, notes.shrink2(vec2(10.0, 6.0)), finding);
}

fn findings(ui: &mut Ui, view: &mut View, rect: Rect, finding: &Recorded) {
    let (words, theme, explanation) = (view.words, view.theme, finding.explanation());
    let why = words.get(&format!("fix-{}", finding.name()));
    let (message, colour) = match (finding.found.get(&finding.bug), finding.missed, finding.hints) {
        (Some(true), ..) => (words.with("bug-found", [("why", why.into())]), theme.success),
        (Some(false), ..) => (why, theme.accent),
        (_, Some(line), _) => (
            words.with("bug-missed", [("line", (line + 1).into()), ("why", "".into())]),
            theme.danger,
        ),
        (_, _, 0) => (words.get("bug-how"), theme.text),
        (_, _, 1) => (words.get("bug-wrong-step"), theme.accent),
        _ => (words.get(&format!("where-{}", finding.name())), theme.accent),
    };
    // The first sentence says what comes of it, and not why.
    let outcome = explanation.seen(words).into_iter().next().unwrap_or_default();
    let (room, mut button) =
        rect.split_top_bottom_at_y(rect.bottom() - (view.room.least + 6.0).max(32.0));
    view.announce(ui, "verdict", room, &message);
    view.write_down(ui, "output", room, &outcome);
    let size = if rect.height() > 260.0 { 19.0 } else { BODY + 1.0 };
    let texts =
        [Text::new(message, bold(size), colour), Text::new(outcome, sans(BODY), theme.text)];
    paragraphs(ui, "findings", room, texts.map(Text::with_code));
    if finding.is_found() {
        let run;
        (run, button) = Beside.part(button, 0.68);
        view.buttons(ui, run, [&commands::RUN_MENDED], Face::Raised);
    }
    let label = if finding.is_found() {
        "hide-hint"
    } else {
        ["hint", "another-hint", "show-fix"][finding.hints]
    };
    let button = view.button_in(ui, button, commands::HINT.id, &words.get(label), Face::Raised);
    view.bind(button, &commands::HINT);
}
