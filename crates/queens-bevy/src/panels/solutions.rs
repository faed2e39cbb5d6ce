//! The solutions found so far, one to a row or grouped by symmetry.

use super::theme::{BODY, ROUNDING, SMALL, bold, sans};
use super::virtual_list::VirtualList;
use super::{View, text};
use crate::command::Command;
use crate::settings::Switch;
use bevy_egui::egui::{Align2, Rect, Sense, StrokeKind, Ui, UiBuilder, Vec2, vec2};
use queens_core::{Queens, Symmetry};

const CLASS_TITLE: f32 = 24.0;

pub fn show(ui: &mut Ui, view: &mut View, rect: Rect, list: &mut VirtualList) {
    let (words, theme, session) = (view.words, view.theme, view.session);
    let (count, is_grouped) = (session.row_count(), view.settings.is_on(Switch::Symmetry));
    let title = match is_grouped {
        true => words.with("classes", [("count", count.into())]),
        false => match view.total.filter(|_| count > 0) {
            Some(total) => {
                words.with("solutions-of", [("count", count.into()), ("total", total.into())])
            }
            None => words.get("solutions"),
        },
    };
    let card = view.card(ui, rect, &title);
    if count == 0 {
        let why = words.get(if session.cursor().is_done() {
            "solutions-none"
        } else {
            "solutions-none-yet"
        });
        let why =
            text::wrapped(ui.painter(), &why, sans(BODY), theme.muted, card.body.width() - 16.0);
        ui.painter().galley(card.body.center() - why.size() / 2.0, why, theme.muted);
        return;
    }
    let hint = words.get(if is_grouped { "classes-hint" } else { "solutions-hint" });
    if text::width(ui.painter(), &hint, &sans(SMALL)) + 8.0 < card.header.width() {
        let end = card.header.right_center() - vec2(6.0, 0.0);
        ui.painter().text(end, Align2::RIGHT_CENTER, hint, sans(SMALL), theme.muted);
    }

    let ui = &mut ui.new_child(UiBuilder::new().max_rect(card.body));
    ui.set_clip_rect(card.body);
    let members_a_line = if card.body.width() > 340.0 { 8 } else { 4 };
    let height = match is_grouped {
        true => {
            CLASS_TITLE
                + 6.0
                + (card.body.width() - 22.0) / members_a_line as f32 * (8 / members_a_line) as f32
        }
        false if card.body.height() > 300.0 && card.body.width() > 300.0 => 70.0,
        false => 52.0,
    };
    for (row, place) in list.rows(ui, view, card.body, (count, height), session.selection()) {
        let place = place.shrink2(vec2(0.0, 1.0));
        let response =
            view.sense(ui, &format!("row-{row}"), place.intersect(card.body), Sense::CLICK);
        view.on_click(&response, Command::Select(row));
        if response.double_clicked() || response.triple_clicked() {
            view.commands.push(Command::ReplaySelected);
        }
        if session.selection() == Some(row) {
            let fill = theme.wash(theme.accent, 0.16);
            ui.painter().rect(place, ROUNDING, fill, (1.5, theme.accent), StrokeKind::Inside);
        } else if response.hovered() {
            ui.painter().rect_filled(place, ROUNDING, theme.raised);
        }
        let solution = session.row(row, &mut view.budget).map(|found| found.queens());
        match solution {
            Some(solution) if is_grouped => {
                class(ui, view, place, (row, &solution), members_a_line)
            }
            _ if is_grouped => {}
            _ => single(ui, view, place, row, solution),
        }
    }
}

/// `solution` is missing for the few frames that it takes to find it again.
fn single(ui: &Ui, view: &View, place: Rect, index: u64, solution: Option<Queens>) {
    let (painter, theme) = (ui.painter(), view.theme);
    let picture =
        Rect::from_min_size(place.min + Vec2::splat(6.0), Vec2::splat(place.height() - 12.0));
    view.thumbnail(painter, picture, &solution.unwrap_or(Queens::EMPTY));
    let room = picture.with_max_x(place.right() - 4.0).with_min_x(picture.right() + 11.0);
    let (name, rows) = room.split_top_bottom_at_fraction(0.42);
    let number = view.words.with("solution-number", [("index", index.into())]);
    text::fitted(painter, name, Align2::LEFT_CENTER, &number, sans(SMALL), theme.muted);
    let text = solution.map_or("…".into(), |solution| solution.to_string());
    let font = bold(if place.height() > 60.0 { 21.0 } else { BODY });
    let spaced = text.replace(' ', "  ");
    if text::width(painter, &spaced, &font) < rows.width() * 1.2 {
        text::fitted(painter, rows, Align2::LEFT_CENTER, &spaced, font, theme.text);
    } else if text::width(painter, &text, &bold(11.0)) < rows.width() {
        text::fitted(painter, rows, Align2::LEFT_CENTER, &text, font, theme.text);
    } else {
        let lines = text::wrapped(painter, &text, bold(11.0), theme.text, rows.width());
        painter.with_clip_rect(rows.expand(5.0)).galley(
            rows.min - vec2(0.0, 2.0),
            lines,
            theme.text,
        );
    }
}

fn class(
    ui: &Ui,
    view: &mut View,
    place: Rect,
    (index, least): (u64, &Queens),
    members_a_line: usize,
) {
    let members = view.session.position().class(least);
    let inside = place.shrink2(vec2(5.0, 0.0));
    let (title, pictures) = inside.split_top_bottom_at_y(inside.top() + CLASS_TITLE);
    let name = view
        .words
        .with("class-number", [("index", index.into()), ("members", members.len().into())]);
    text::fitted(
        ui.painter(),
        title.shrink(3.0),
        Align2::LEFT_CENTER,
        &name,
        sans(SMALL),
        view.theme.text,
    );

    let pitch = pictures.width() / members_a_line as f32;
    let shown = view.session.interlude().and_then(|interlude| interlude.symmetry());
    let shown = shown
        .filter(|_| view.session.selection() == Some(index))
        .map(|symmetry| symmetry.apply(least));
    for (seat, (symmetry, member)) in members.into_iter().enumerate() {
        let offset = vec2((seat % members_a_line) as f32, (seat / members_a_line) as f32) * pitch;
        let picture = Rect::from_min_size(pictures.min + offset, Vec2::splat(pitch)).shrink(3.5);
        let response =
            view.sense(ui, &format!("member-{index}-{}", seat + 1), picture, Sense::CLICK);
        if response.hovered() || shown == Some(member) {
            ui.painter().rect_filled(picture.expand(3.5), 4, view.theme.accent);
        }
        view.thumbnail(ui.painter(), picture, &member);
        view.on_click(&response, Command::Select(index));
        let is_original = symmetry == Symmetry::Identity;
        view.on_click(
            &response,
            if is_original { Command::ReplaySelected } else { Command::Transform(Some(symmetry)) },
        );
    }
}
