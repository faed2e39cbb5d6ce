//! The grade, and the list of findings.

use super::commands::{self, CheckCommand};
use super::state::Check;
use crate::model::keys;
use crate::ui::arrangement::Cut::Above;
use crate::ui::{BODY, Face, SMALL, Text, View, bold, sans};
use bevy_egui::egui::{Rect, Ui, vec2};
use queens_judge::check::Grade;

pub fn show(ui: &mut Ui, view: &mut View, rect: Rect, check: &Check) {
    let (words, theme, pitch) = (view.words, view.theme, view.room.touchable(36.0));
    let title = if check.name.is_empty() { words.get("mode-check") } else { check.name.clone() };
    let card = view.card(ui, rect, &title);
    let body = card.body.shrink2(vec2(7.0, 4.0));
    let (body, buttons) = body.split_top_bottom_at_y(body.bottom() - pitch);
    let Some(marking) = check.marking() else {
        Text::new(words.get("check-how"), sans(18.0), theme.text).paragraph(ui.painter(), body);
        return view.buttons(ui, buttons, [&keys::OPEN], Face::Main);
    };
    if check.count() > 0 {
        let place = format!("{} / {}", check.shown + 1, check.count());
        Text::new(place, sans(BODY), theme.muted)
            .right(ui.painter(), card.header.shrink2(vec2(8.0, 0.0)));
    }
    let [previous, next, all] = View::tiles(buttons);
    view.buttons(ui, previous, [&commands::PREVIOUS], Face::Raised);
    view.buttons(ui, next, [&commands::NEXT], Face::Main);
    view.buttons(ui, all, [&commands::ALL], Face::Raised.or_chosen(check.wants_all()));

    let colour = match marking.grade {
        Grade::Passed => theme.success,
        Grade::Failed => theme.danger,
        Grade::Review => theme.accent,
    };
    let mistake =
        marking.mistake.map(|it| words.with("check-mistake", [("mistake", it.text(words).into())]));
    let remarks = marking.reasons.iter().chain(&marking.left_out).map(|it| it.text(words));
    let remarks = Vec::from_iter(mistake.into_iter().chain(remarks)).join("\n");
    let reading = words.with("check-read", [("how", marking.reading(words).into())]);
    let verdict = marking.verdict(words);
    view.announce(ui, "verdict", body, &format!("{verdict} {remarks}"));
    let mut room = body.with_max_y(body.bottom() - 6.0);
    for (text, font, colour) in [
        (verdict, bold(20.0), colour),
        (remarks, sans(BODY), theme.text),
        (reading, sans(SMALL), theme.muted),
    ] {
        if !text.is_empty() && room.height() > 20.0 {
            room.min.y = Text::new(text, font, colour).paragraph(ui.painter(), room).bottom() + 8.0;
        }
    }
    list(ui, view, room, check);
}

/// The page of findings that has the one on the board.
fn list(ui: &Ui, view: &mut View, mut room: Rect, check: &Check) {
    let height = view.room.touchable(30.0);
    let fitting = (room.height() / (height + crate::ui::arrangement::GAP)) as usize;
    let first = check.shown - check.shown % fitting.max(1);
    for index in first..first + fitting {
        let Some(text) = check.describe(index, view.words) else { return };
        let line;
        (line, room) = Above.at(room, height);
        let face = Face::Bare.or_chosen(index == check.shown);
        let button = view.button_in(ui, line, &format!("finding-{index}"), &text, face);
        view.on_click(&button, CheckCommand::Move(index as isize - check.shown as isize));
    }
}
