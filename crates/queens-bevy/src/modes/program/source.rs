//! Her program's panel: its lines as they run, or an editor.

use super::commands::{self, ProgramCommand};
use super::indenting;
use super::state::MyProgram;
use crate::model::Panel;
use crate::ui::field::{Field, FieldKind, select};
use crate::ui::theme::mono;
use crate::ui::{Face, Text, View, code, sans, width};

use bevy_egui::egui::{
    Align, Align2, Event, Frame, Id, Key, Margin, Rect, Response, ScrollArea, TextBuffer, TextEdit,
    Ui, UiBuilder, pos2, vec2,
};
use queens_judge::explain::Help;
use queens_present::Listing;

const FONT_SIZE: f32 = 14.0;
const GUTTER: f32 = 36.0;

pub fn show(ui: &mut Ui, view: &mut View, rect: Rect, mode: &MyProgram) {
    let Some(code) = view.frame.code.first() else { return };
    let card = view.card_with(ui, rect, &code.title, |view, row| {
        view.enlarge_button(row, Panel::Code(0));
        let label =
            view.words.get(if mode.is_editing { "stop-editing" } else { commands::EDIT.id });
        let face = Face::Raised.or_chosen(mode.is_editing);
        let size = vec2(width(row.painter(), &label, &sans(14.0)) + 20.0, 24.0);
        let button = view.plate(row, commands::EDIT.id, &label, size, face);
        Text::new(label, sans(14.0), view.ink(face)).centre(row.painter(), button.rect);
        view.bind(button, &commands::EDIT);
    });
    if mode.is_editing {
        let blamed =
            mode.diagnosis().and_then(|it| it.line).filter(|_| mode.helping.asked >= Help::Line);
        let line = blamed.map(|line| line as usize - 1).or(code.line).unwrap_or(0);
        editor(ui, view, card.body, mode, line);
    } else {
        let stop_there = |line| ProgramCommand::ToggleBreakpoint(Some(line)).into();
        code::source(ui, view, card.body, code, Some((stop_there, &commands::KEYS)));
    }
}

/// It opens at the line with that index.
fn editor(ui: &mut Ui, view: &mut View, rect: Rect, mode: &MyProgram, line: usize) {
    let field = Field::new("editor", &mode.program.source, FieldKind::Code, &commands::EDITOR_KEYS);
    let field = Field { owner: mode.texts_opened, takes_focus: true, ..field };
    let (id, theme, opens_at) = (field.id(), view.theme, field.is_new(view).then_some(line));
    if opens_at.is_some() {
        let end = field.text.lines().take(line + 1).map(|it| it.chars().count() + 1).sum::<usize>();
        select(ui, id, [end.saturating_sub(1); 2]);
    }
    ui.painter().rect_filled(rect, 4, theme.background);
    let ui = &mut ui.new_child(UiBuilder::new().max_rect(rect));
    ui.set_clip_rect(rect);
    let comment = mode.program.language.comment_mark();
    let mut colour = |ui: &Ui, text: &dyn TextBuffer, _: f32| {
        let tokens = Listing::tokens_of(text.as_str(), comment);
        ui.painter().layout_job(code::coloured(theme, &tokens, FONT_SIZE))
    };
    let mut lines = |ui: &mut Ui, text: &mut String| {
        let key = take_indenting_key(ui, id);
        let margin = Margin { left: GUTTER as i8, right: 4, top: 2, bottom: 2 };
        let edit = TextEdit::multiline(text).id(id).code_editor().font(mono(FONT_SIZE));
        let edit = edit.frame(Frame::new().inner_margin(margin)).layouter(&mut colour);
        let shown = edit.desired_width(f32::INFINITY).min_size(rect.shrink(6.0).size()).show(ui);
        for (index, row) in shown.galley.rows.iter().enumerate() {
            let place = row.rect().translate(shown.galley_pos.to_vec2());
            if opens_at == Some(index) {
                let number = place.with_min_x(place.left() - GUTTER).with_max_x(place.left());
                ui.scroll_to_rect(number, Some(Align::Center));
            }
            if rect.y_range().intersects(place.y_range()) {
                let (end, font) =
                    (pos2(shown.galley_pos.x - 8.0, place.center().y), FONT_SIZE - 2.0);
                ui.painter().text(end, Align2::RIGHT_CENTER, index + 1, mono(font), theme.muted);
            }
        }
        if let Some((key, range)) = key.zip(shown.state.cursor.char_range()) {
            let caret = shown.galley.pos_from_cursor(range.primary);
            ui.scroll_to_rect(
                caret.translate(shown.galley_pos.to_vec2()).expand(2.0 * FONT_SIZE),
                None,
            );
            let range = range.as_sorted_char_range();
            select(ui, id, indent(text, key, [range.start.into(), range.end.into()]));
        }
        shown.response.response
    };

    let typed = field.show(ui, view, |ui, text| {
        let area = ScrollArea::both().id_salt(id).auto_shrink(false).min_scrolled_height(0.0);
        let mut response: Response = area.show(ui, |ui| lines(ui, text)).inner;
        response.rect = rect;
        response
    });
    typed.into_iter().for_each(|text| view.send(ProgramCommand::SetText(text)));
}

/// Keeps it from egui. It is the last key of its frame, so it is carried out after the others.
fn take_indenting_key(ui: &Ui, id: Id) -> Option<&'static str> {
    let [tab, back_tab, enter] = indenting::KEYS;
    let name = |event: &Event| match event {
        Event::Key { key: Key::Tab, modifiers, .. } => {
            Some(if modifiers.shift { back_tab } else { tab })
        }
        Event::Key { key: Key::Enter, .. } => Some(enter),
        _ => None,
    };
    ui.memory(|memory| memory.has_focus(id)).then_some(())?;
    ui.input_mut(|input| {
        let key = input.events.iter().find_map(name);
        input.events.retain(|event| name(event).is_none());
        key
    })
}

/// The ends of the selection are in characters. Returns its new ends.
fn indent(text: &mut String, key: &str, ends: [usize; 2]) -> [usize; 2] {
    let [start, end] = ends.map(|at| text.char_indices().nth(at).map_or(text.len(), |it| it.0));
    let parts = indenting::after_key(key, [&text[..start], &text[start..end], &text[end..]]);
    *text = parts.concat();
    let [before, selected, _] = parts.map(|part| part.chars().count());
    [before, before + selected]
}
