//! One listing, with its current line lit and the variables' values after it.

use super::focus::{Role, describe};
use super::icons::Icon;
use super::line_scroller::LineScroller;
use super::text::{Text, smallest};
use super::theme::{ROUNDING, Theme, colour, mono};
use super::view::View;
use super::widgets::Face;
use super::wrapping::{self, Row};
use crate::model::Panel;
use crate::model::{Code, Command, Group, LineMark, PanelCommand, SettingsCommand, Variable, keys};
use bevy_egui::egui::text::{CCursor, LayoutJob, TextFormat};
use bevy_egui::egui::{Align2, Color32, Id, Rect, Sense, StrokeKind, Ui, pos2, vec2};
use queens_present::{CodeLanguage, Form, Named, Token};
use std::ops::RangeInclusive;

/// The width of a character of the code font, and the height of a line, in font sizes.
const ADVANCE: f32 = 0.602;
const LEADING: f32 = 1.25;
/// Characters taken by the line numbers.
const GUTTER: f32 = 3.2;
/// Pixels. Code any smaller cannot be read from the back of a room, so it scrolls instead.
const SMALLEST: f32 = 12.0;
/// Characters. A longer line scrolls, and does not make the others small.
const WIDEST: usize = 80;
/// Characters. A student's lines are cut into rows of at least so many.
const NARROWEST: usize = 24;
const WIDE_MENU: f32 = 210.0;

/// The frame's listing at `index`, on a card.
pub fn show(ui: &mut Ui, view: &mut View, rect: Rect, index: usize) {
    let Some(code) = view.frame.code.get(index) else { return };
    let card = view.card_with(ui, rect, &code.title, |view, row| {
        view.enlarge_button(row, Panel::Code(index));
        buttons(row, view, code, index);
    });
    let mut lines = card.body;
    // A very low card spends its room on code.
    if lines.height() > 130.0 {
        variables(ui, view, lines.with_min_y(lines.bottom() - 25.0), code);
        lines.max.y -= 27.0;
    }
    source(ui, view, lines, code, None);
}

/// The copy button if there is room for it, and the menu of languages.
pub fn buttons(row: &mut Ui, view: &mut View, code: &Code, index: usize) {
    let (copy, label) = (format!("copy-{}", code.name), view.words.get(keys::COPY.id));
    let is_roomy = row.available_width() > 250.0 + 2.0 * view.room.least;
    if is_roomy {
        let button = view.icon_plate(row, &copy, &label, Icon::Copy, Face::Bare);
        view.on_click(&button, PanelCommand::CopyCode(index));
        view.tip(button, &keys::COPY);
    }
    let wanted = view.settings.code_language;
    let shown = Some(if code.listing.is_template() { wanted.of_the_template() } else { wanted })
        .filter(|it| code.code_languages.contains(it))
        .unwrap_or_default();
    let entries = |view: &mut View, ui: &mut Ui| {
        code_languages(view, ui, code, shown);
        if code.has_forms {
            forms(view, ui);
        }
        ui.separator();
        if view.scene.is_none() {
            let (label, face) =
                (view.words.get("from-zero"), Face::Bare.or_chosen(view.settings.counts_from_zero));
            let entry = view.entry(ui, "from-zero", &label, WIDE_MENU, face);
            view.on_click(&entry, SettingsCommand::ToggleFromZero);
        }
        if !is_roomy {
            let entry = view.entry(ui, &copy, &label, WIDE_MENU, Face::Bare);
            view.on_click(&entry, PanelCommand::CopyCode(index));
        }
    };
    let chosen = match shown {
        CodeLanguage::Pseudocode if !is_roomy => view.words.get("code-language-pseudocode-short"),
        code_language => language_name(view, code_language),
    };
    let menu = view.menu(row, &format!("code-language-of-{}", code.name), &chosen, entries);
    view.tip(menu, &keys::CODE_LANGUAGE);
}

fn language_name(view: &View, code_language: CodeLanguage) -> String {
    match code_language {
        CodeLanguage::Pseudocode => view.words.get("code-language-pseudocode"),
        other => other.proper_name(),
    }
}

fn forms(view: &mut View, ui: &mut Ui) {
    ui.separator();
    for &form in Form::ALL {
        let (name, face) =
            (format!("form-{}", form.name()), Face::Bare.or_chosen(form == view.settings.form));
        let entry = view.entry(ui, &name, &view.words.get(&name), WIDE_MENU, face);
        view.on_click(&entry, SettingsCommand::Form(Some(form)));
        view.tip(entry, &keys::FORM);
    }
}

fn code_languages(view: &mut View, ui: &mut Ui, code: &Code, shown: CodeLanguage) {
    for &code_language in code.code_languages {
        let face = Face::Bare.or_chosen(code_language == shown);
        let name = format!("code-language-{}", code_language.name());
        let entry = view.entry(ui, &name, &language_name(view, code_language), WIDE_MENU, face);
        view.on_click(&entry, SettingsCommand::CodeLanguage(Some(code_language)));
    }
}

/// What a click on a line asks for, and the keys that do the same.
pub type Clickable = (fn(usize) -> Command, &'static Group);

/// All lines are of one size. Those that can be clicked must all be read, so as many are shown as
/// stay legible.
pub fn source(ui: &mut Ui, view: &mut View, rect: Rect, code: &Code, clickable: Option<Clickable>) {
    const LEGIBLE: f32 = 14.0;
    let (theme, lines, is_rushing) = (view.theme, code.listing.lines(), view.frame.is_rushing());
    let (on_click, own_keys) = clickable.unzip();
    let length = |line: &Vec<Token>| line.iter().map(|it| it.text.chars().count()).sum::<usize>();
    let widest = view
        .frame
        .code
        .iter()
        .flat_map(|it| it.listing.lines())
        .map(length)
        .filter(|it| *it <= WIDEST)
        .fold(32, usize::max);
    let characters = widest as f32 + GUTTER;
    let largest = on_click.map_or(26.0, |_| (rect.height() / lines.len() as f32).floor() / LEADING);
    let routine = view.frame.code.iter().map(|it| it.listing.routine().count()).fold(8, usize::max);
    let largest = largest.min(rect.height() / (routine as f32 * LEADING)).clamp(LEGIBLE, 26.0);
    let size = ((rect.width() - 8.0) / (characters * ADVANCE)).min(largest).floor();
    let size = size.max((SMALLEST / ui.ctx().zoom_factor()).ceil());
    let room_for_fingers = if on_click.is_some() { view.room.least * 0.55 } else { 0.0 };
    let (height, advance) = ((size * LEADING).max(room_for_fingers).round(), size * ADVANCE);
    let text = |index: usize| String::from_iter(lines[index].iter().map(|token| &*token.text));
    let spoken = |index: usize| format!("{}: {}", index + 1, text(index).trim());
    let (name, says) = (format!("lines-{}", code.name), spoken(line_in_hand(code)));
    let own_keys = own_keys.unwrap_or(&keys::NUDGE_KEYS);
    let area = view.key_area(ui, (&name, rect), own_keys, (&code.title, &says));
    if code.marks.iter().any(|(_, mark)| *mark == LineMark::Focus) {
        view.announce(ui, "line", rect, &says);
    }
    // Turning red is a flash, so it waits for the board's.
    let band = if code.has_failed && view.board.is_lit { theme.danger } else { theme.accent };

    // Ten points are for the scroll bar.
    let columns =
        code.wraps.then(|| (((rect.width() - 10.0) / advance - GUTTER) as usize).max(NARROWEST));
    let rows = wrapping::rows(lines, columns);
    let longest = rows.iter().map(|row| row.indent + row.letters.len()).max().unwrap_or(0) as f32;
    let (line, nudge) = (vec2((longest + GUTTER) * advance, height), view.nudge(&area));
    let scroller = LineScroller { id: Id::new(code.name), rect, count: rows.len(), line, nudge };
    let wanted = Some(lines_to_show(code, &rows, scroller.capacity())).filter(|_| !is_rushing);
    scroller.show(ui, wanted, |ui, row, place| {
        let row = &rows[row];
        let (index, is_first, tokens) =
            (row.line, row.letters.start == 0, row.tokens(&lines[row.line]));
        let (painter, has) = (ui.painter(), |mark| code.marks.contains(&(index, mark)));
        // At speed a lit band would strobe, so only the line's number is marked.
        let is_running = Some(index) == code.line;
        let is_lit = is_running && !is_rushing;
        let signs = [
            (LineMark::Removed, theme.danger, Icon::Minus),
            (LineMark::Added, theme.success, Icon::Plus),
            (LineMark::Innocent, theme.muted, Icon::Cross),
        ];
        let sign = signs.into_iter().find(|(mark, ..)| has(*mark));
        if let Some(tint) = sign.map(|(_, tint, _)| tint).or(is_lit.then_some(band)) {
            painter.rect_filled(place, 4, theme.wash(tint, 0.24));
        }
        if has(LineMark::Blamed) {
            painter.rect_stroke(place, 4, (1.5, theme.danger), StrokeKind::Inside);
        }
        if has(LineMark::Breakpoint) {
            let number = place.with_max_x(place.left() + advance * (GUTTER - 0.4));
            painter.rect_filled(number, 6, theme.wash(theme.danger, 0.6));
        }
        if is_lit {
            painter.rect_filled(place.with_max_x(place.left() + 3.0), 1, band);
        }
        let ink = if is_running { theme.text } else { theme.wash(theme.text, 0.5) };
        if let Some(number) =
            code.numbers.get(index).copied().unwrap_or(Some(index as u32 + 1)).filter(|_| is_first)
        {
            let end = pos2(place.left() + advance * (GUTTER - 0.7), place.center().y);
            painter.text(
                end,
                Align2::RIGHT_CENTER,
                number,
                mono((size - 2.0).max(smallest(painter))),
                ink,
            );
        }
        let galley = painter.layout_job(coloured(theme, &tokens, size));
        let left = place.left() + advance * (GUTTER + row.indent as f32);
        let written = Align2::LEFT_CENTER.anchor_size(pos2(left, place.center().y), galley.size());
        let deciding = code.deciding.as_ref().filter(|(line, part)| {
            *line == index && part.start < row.letters.end && row.letters.start < part.end
        });
        if let Some((_, part)) = deciding {
            let [from, to] = [part.start, part.end].map(|at| {
                left + galley
                    .pos_from_cursor(CCursor::new(at.saturating_sub(row.letters.start)))
                    .left()
            });
            painter.rect(
                place.with_min_x(from - 2.0).with_max_x(to + 2.0),
                4,
                theme.background,
                (1.5, theme.danger),
                StrokeKind::Inside,
            );
        }
        painter.galley(written.min, galley, theme.text);
        if is_lit && row.is_last {
            let room = place.with_min_x(written.right() + 2.0 * advance).intersect(rect);
            values(ui, view, room, (code, &lines[index]), (size, band));
        }
        if let Some((_, tint, icon)) = sign.filter(|_| is_first) {
            // Her own line may have no margin to put it in.
            let across = if code.numbers.is_empty() {
                left + advance / 2.0
            } else {
                place.left() + 0.6 * advance
            };
            icon.paint(painter, pos2(across, place.center().y), size * 0.7, tint);
        }
        if has(LineMark::Removed) {
            painter.hline(written.x_range(), written.center().y, (1.2, theme.danger));
        }
        let is_hovered = on_click.filter(|_| !lines[index].is_empty()).is_some_and(|command| {
            let name = format!(
                "line-{}{}",
                index + 1,
                if is_first { String::new() } else { format!("-{}", row.letters.start) }
            );
            let response = view.sense(ui, &name, place.intersect(rect), Sense::CLICK);
            describe(&response, Role::Button, &spoken(index), |_| {});
            view.on_click(&response, command(index));
            response.hovered()
        });
        if is_hovered || has(LineMark::Focus) {
            painter.rect_stroke(place, 4, (1.5, theme.text), StrokeKind::Inside);
        }
    });
}

/// The keyboard's line or a change, or else the current line.
fn line_in_hand(code: &Code) -> usize {
    let marked =
        code.marks.iter().find(|(_, mark)| matches!(mark, LineMark::Focus | LineMark::Removed));
    let blamed = code.marks.iter().find(|(_, mark)| *mark == LineMark::Blamed);
    let wanted = code.wanted.as_ref().map(|lines| *lines.start());
    wanted.or(marked.map(|it| it.0)).or(code.line).or(blamed.map(|it| it.0)).unwrap_or(0)
}

/// The rows of the line in hand, with its routine if that fits.
fn lines_to_show(code: &Code, rows: &[Row], capacity: usize) -> RangeInclusive<usize> {
    let (routine, line) = (code.listing.routine(), line_in_hand(code));
    let rows_of = |first: usize, last: usize| {
        rows.partition_point(|row| row.line < first)
            ..=rows.partition_point(|row| row.line <= last).saturating_sub(1)
    };
    let last = code.wanted.as_ref().map_or(line, |lines| *lines.end());
    let with_routine = rows_of(line.min(*routine.start()), last.max(*routine.end()));
    let (first, last) = rows_of(line, last).into_inner();
    let last = last.clamp(first, first + capacity - 1);
    let context = ((capacity - (last - first)) / 3).min(2);
    match with_routine.clone().count() <= capacity {
        true => {
            *with_routine.start()
                ..=(*with_routine.end()).max(last + if code.wraps { context } else { 0 })
        }
        false => first.saturating_sub(context)..=last + context,
    }
}

pub fn coloured(theme: Theme, line: &[Token], size: f32) -> LayoutJob {
    let mut job = LayoutJob::default();
    for token in line {
        job.append(
            &token.text,
            0.0,
            TextFormat::simple(mono(size), colour(theme.palette.of_token(token))),
        );
    }
    job
}

/// The values of a line's variables, each with its name, as far as they fit after it.
fn values(
    ui: &Ui,
    view: &View,
    mut room: Rect,
    (code, line): (&Code, &[Token]),
    (size, fill): (f32, Color32),
) {
    let used = code.variables.iter().filter(|(name, _)| line.iter().any(|it| it.text == *name));
    for text in used.filter_map(|(name, value)| Some(format!("{name}={}", value.as_ref()?))) {
        let galley = ui.painter().layout_no_wrap(text, mono(size), view.theme.surface);
        let pill = room.with_max_x(room.left() + galley.size().x + 10.0).shrink(1.0);
        if pill.right() > room.right() - 4.0 {
            return;
        }
        ui.painter().rect_filled(pill, 6, fill);
        ui.painter().galley(pill.center() - galley.size() / 2.0, galley, view.theme.surface);
        room.min.x = pill.right() + 4.0;
    }
}

fn variables(ui: &Ui, view: &View, rect: Rect, code: &Code) {
    let written =
        |(name, value): &Variable| format!("{name} = {}", value.as_deref().unwrap_or("·"));
    let values = Vec::from_iter(code.variables.iter().map(written)).join("   ");
    ui.painter().rect_filled(rect, ROUNDING - 3, view.theme.raised);
    Text::new(values, mono(15.0), view.theme.text).left(ui.painter(), rect.shrink2(vec2(8.0, 0.0)));
}
