//! The solutions found so far, one to a row or grouped by symmetry.

use super::focus::{Role, describe};
use super::text::{Text, width};
use super::theme::{BODY, ROUNDING, SMALL, bold, mono, sans};
use super::view::View;
use super::{figure, virtual_list};
use crate::model::Panel;
use crate::model::{PlayerCommand, Playhead, Switch, keys};
use crate::player::Play;
use bevy_egui::egui::{Align2, Rect, Sense, StrokeKind, Ui, UiBuilder, Vec2, vec2};
use queens_core::{Queens, Symmetry};
use queens_present::art::look::{Part, Scene};

const CLASS_TITLE: f32 = 24.0;
/// The steps that it costs to make a row's text and picture, and how far from the view they are kept.
const ANSWER_FEE: u64 = 3_000;
const ANSWERS_KEPT: u64 = 100;

pub fn show(ui: &mut Ui, view: &mut View, rect: Rect, player: &dyn Play) {
    let (words, theme, playhead) = (view.words, view.theme, &view.frame.playhead);
    let (count, is_grouped) =
        (playhead.rows, view.settings.is_on(Switch::Symmetry) && view.scene.is_none());
    let title = match view.frame.total.filter(|_| count > 0) {
        _ if is_grouped => words.with("classes", [("count", count.into())]),
        Some(all) => words.with("solutions-of", [("count", count.into()), ("total", all.into())]),
        None => words.get("solutions"),
    };
    let card =
        view.card_with(ui, rect, &title, |view, ui| view.enlarge_button(ui, Panel::Solutions));
    if count == 0 {
        let is_done = playhead.now.is_done();
        let why = words.get(if is_done { "solutions-none" } else { "solutions-none-yet" });
        let why = Text::new(&why, sans(BODY), theme.muted)
            .wrapped(ui.painter(), card.body.width() - 16.0);
        ui.painter().galley(card.body.center() - why.size() / 2.0, why, theme.muted);
        return;
    }
    let hint = words.get(if is_grouped { "classes-hint" } else { "solutions-hint" });
    if width(ui.painter(), &hint, &sans(SMALL)) + 8.0 < card.header.width() {
        let end = card.header.right_center() - vec2(6.0, 0.0);
        ui.painter().text(end, Align2::RIGHT_CENTER, &hint, sans(SMALL), theme.muted);
    }

    view.key_area(ui, ("solutions-list", card.body), &keys::LIST_KEYS, (&title, &hint));
    let ui = &mut ui.new_child(UiBuilder::new().max_rect(card.body));
    ui.set_clip_rect(card.body);
    let across = if card.body.width() > 340.0 { 8 } else { 4 };
    let height = match is_grouped {
        true => {
            CLASS_TITLE + 6.0 + (card.body.width() - 22.0) * (8 / across) as f32 / across as f32
        }
        false if card.body.height() > 300.0 && card.body.width() > 300.0 => 70.0,
        false => 52.0,
    };
    for (row, place) in virtual_list::rows(ui, view, card.body, (count, height)) {
        let place = place.shrink2(vec2(0.0, 1.0));
        let response =
            view.sense(ui, &format!("row-{row}"), place.intersect(card.body), Sense::CLICK);
        view.on_click(&response, PlayerCommand::Select(row));
        if response.double_clicked() || response.triple_clicked() {
            view.send(PlayerCommand::ReplaySelected);
        }
        if playhead.selection == Some(row) {
            let fill = theme.wash(theme.accent, 0.16);
            ui.painter().rect(place, ROUNDING, fill, (1.5, theme.accent), StrokeKind::Inside);
        } else if response.hovered() {
            ui.painter().rect_filled(place, ROUNDING, theme.raised);
        }
        let solution = view
            .scene
            .is_none()
            .then(|| player.row(row, &mut view.budget))
            .flatten()
            .map(|found| found.path().queens());
        let number = words.with("solution-number", [("index", row.into())]);
        let text = answer(ui, view, place, (row, &number), player)
            .unwrap_or_else(|| view.words.numbers(solution.unwrap_or(Queens::EMPTY)));
        let label = format!("{number}: {text}");
        describe(&response, Role::Button, &label, |_| {});
        if playhead.selection == Some(row) {
            view.announce(ui, "selection", place, &label);
        }
        match solution {
            Some(solution) if is_grouped => class(ui, view, place, (row, &solution), across),
            _ if is_grouped || view.scene.is_some() => {}
            _ => single(ui, view, place, row, solution),
        }
    }
}

/// Draws a row of another problem than queens, and returns its text.
fn answer(
    ui: &Ui,
    view: &mut View,
    place: Rect,
    (row, number): (u64, &str),
    player: &dyn Play,
) -> Option<String> {
    let (instance, painter, palette) =
        (&view.frame.search.as_ref()?.instance, ui.painter(), view.theme.palette);
    let known = &mut view.memory.run.answers;
    if known.get(&row).is_none_or(|(.., drawn_in)| *drawn_in != palette) {
        // While rows fly by, none is worth finding again.
        let found = Some(player)
            .filter(|_| !view.frame.is_rushing() || view.budget > 6_000)
            .and_then(|player| player.row(row, &mut view.budget));
        if let Some(solved) = found.map(|found| instance.following(found.path())) {
            view.budget = view.budget.saturating_sub(ANSWER_FEE);
            let mut figure = if instance.about().has_thumbnail {
                solved.scene(palette, view.words).figure()
            } else {
                Default::default()
            };
            figure.0.retain(|(part, ..)| !matches!(part, Part::Label(_)));
            known.retain(|other, _| other.abs_diff(row) < ANSWERS_KEPT);
            known.insert(row, (solved.answer(), figure, palette));
        }
    }
    let (mut room, (text, figure)) = (
        place.shrink(6.0),
        known.get(&row).map_or(("…", None), |(text, figure, _)| (text, Some(figure))),
    );
    if instance.about().has_thumbnail {
        let side = room.height();
        figure.inspect(|figure| figure::paint(painter, figure, room.min, side / Scene::SIDE));
        room.min.x += side + 11.0;
    }
    let (name, lines) = room.split_top_bottom_at_fraction(0.36);
    Text::new(number, sans(SMALL), view.theme.muted).left(painter, name);
    let font = bold(if place.height() > 60.0 { 21.0 } else { BODY });
    if width(painter, text, &font) < lines.width() * 1.3 {
        Text::new(text, font, view.theme.text).left(painter, lines);
    } else {
        let wrapped = Text::new(text, mono(12.0), view.theme.text).wrapped(painter, lines.width());
        painter.with_clip_rect(lines.expand2(vec2(0.0, 5.0))).galley(
            lines.min + vec2(0.0, 2.0),
            wrapped,
            view.theme.text,
        );
    }
    Some(text.into())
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
    Text::new(&number, sans(SMALL), theme.muted).left(painter, name);
    let text = solution.map_or("…".into(), |solution| view.words.numbers(solution));
    let font = bold(if place.height() > 60.0 { 21.0 } else { BODY });
    let spaced = text.replace(' ', "  ");
    if width(painter, &spaced, &font) < rows.width() * 1.2 {
        Text::new(&spaced, font, theme.text).left(painter, rows);
    } else if width(painter, &text, &bold(11.0)) < rows.width() {
        Text::new(&text, font, theme.text).left(painter, rows);
    } else {
        let lines = Text::new(&text, bold(11.0), theme.text).wrapped(painter, rows.width());
        let painter = painter.with_clip_rect(rows.expand(5.0));
        painter.galley(rows.min - vec2(0.0, 2.0), lines, theme.text);
    }
}

fn class(ui: &Ui, view: &mut View, place: Rect, (index, least): (u64, &Queens), across: usize) {
    let members = view.position.class(least);
    let inside = place.shrink2(vec2(5.0, 0.0));
    let (title, pictures) = inside.split_top_bottom_at_y(inside.top() + CLASS_TITLE);
    let values = [("index", index.into()), ("members", members.len().into())];
    let name = view.words.with("class-number", values);
    Text::new(&name, sans(SMALL), view.theme.text).left(ui.painter(), title.shrink(3.0));

    let pitch = pictures.width() / across as f32;
    let Playhead { turn, selection, .. } = view.frame.playhead;
    let shown = turn.filter(|_| selection == Some(index)).map(|(it, _)| it.apply(least));
    for (place, (symmetry, member)) in members.into_iter().enumerate() {
        let offset = vec2((place % across) as f32, (place / across) as f32) * pitch;
        let picture = Rect::from_min_size(pictures.min + offset, Vec2::splat(pitch)).shrink(3.5);
        let response =
            view.sense(ui, &format!("member-{index}-{}", place + 1), picture, Sense::CLICK);
        if response.hovered() || shown == Some(member) {
            ui.painter().rect_filled(picture.expand(3.5), 4, view.theme.accent);
        }
        view.thumbnail(ui.painter(), picture, &member);
        view.on_click(&response, PlayerCommand::Select(index));
        let turn = Some(symmetry).filter(|symmetry| *symmetry != Symmetry::Identity);
        let show = turn.map_or(PlayerCommand::ReplaySelected, |_| PlayerCommand::Transform(turn));
        view.on_click(&response, show);
    }
}
