//! Her program's panel: its lines as they run, or an editor.

use super::commands::{self, ProgramCommand};
use super::state::MyProgram;
use crate::model::Keyboard;
use crate::ui::arrangement::Panel;
use crate::ui::focus::{Role, describe};
use crate::ui::theme::mono;
use crate::ui::{Face, Text, View, code, sans, width};
use bevy_egui::egui::{
    Align, Align2, Event, Frame, Id, Key, Margin, Rect, ScrollArea, TextBuffer, TextEdit, Ui,
    UiBuilder, pos2,
    text::{CCursor, CCursorRange},
    vec2,
};
use queens_judge::explain::LARGEST_SOURCE;
use queens_present::Listing;

const NAME: &str = "editor";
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
    let was_editing = ui.data_mut(|data| {
        std::mem::replace(data.get_temp_mut_or_default(Id::new((NAME, "open"))), mode.is_editing)
    });
    if mode.is_editing {
        let blamed = mode.playing.as_ref().and_then(|it| it.explained().explanation.diagnosis.line);
        let line = blamed.map(|line| line as usize - 1).or(code.line).unwrap_or(0);
        editor(ui, view, card.body, mode, (!was_editing).then_some(line));
    } else {
        let stop_there = |line| ProgramCommand::ToggleBreakpoint(Some(line)).into();
        code::source(ui, view, card.body, code, Some((stop_there, &commands::KEYS)));
    }
}

/// `opens_at` is a line's index, in the frame in which the editor appears.
fn editor(ui: &mut Ui, view: &mut View, rect: Rect, mode: &MyProgram, opens_at: Option<usize>) {
    let (id, mut text, theme) = (Id::new(NAME), mode.program.source.clone(), view.theme);
    let mut state = TextEdit::load_state(ui.ctx(), id).unwrap_or_default();
    if let Some(line) = opens_at {
        let end = text.lines().take(line + 1).map(|it| it.chars().count() + 1).sum::<usize>();
        state.cursor.set_char_range(Some(CCursorRange::one(CCursor::new(end.saturating_sub(1)))));
        state.clone().store(ui.ctx(), id);
        ui.memory_mut(|memory| memory.request_focus(id));
    }
    let caret = state.cursor.char_range().map_or(0, |range| range.primary.index.into());
    indent(ui, &text, caret);

    ui.painter().rect_filled(rect, 4, theme.background);
    let ui = &mut ui.new_child(UiBuilder::new().max_rect(rect));
    ui.set_clip_rect(rect);
    let comment = mode.program.language.comment_mark();
    let mut colour = |ui: &Ui, text: &dyn TextBuffer, _: f32| {
        ui.painter().layout_job(code::coloured(
            theme,
            &Listing::tokens_of(text.as_str(), comment),
            FONT_SIZE,
        ))
    };
    let field = ScrollArea::both().id_salt(NAME).auto_shrink(false).min_scrolled_height(0.0).show(
        ui,
        |ui| {
            let edit = TextEdit::multiline(&mut text).id(id).code_editor().font(mono(FONT_SIZE));
            let margin = Margin { left: GUTTER as i8, right: 4, top: 2, bottom: 2 };
            let edit = edit
                .frame(Frame::new().inner_margin(margin))
                .char_limit(LARGEST_SOURCE)
                .layouter(&mut colour);
            let shown =
                edit.desired_width(f32::INFINITY).min_size(rect.shrink(6.0).size()).show(ui);
            for (index, row) in shown.galley.rows.iter().enumerate() {
                let place = row.rect().translate(shown.galley_pos.to_vec2());
                if opens_at == Some(index) {
                    ui.scroll_to_rect(
                        place.with_min_x(place.left() - GUTTER).with_max_x(place.left()),
                        Some(Align::Center),
                    );
                }
                if rect.y_range().intersects(place.y_range()) {
                    let end = pos2(shown.galley_pos.x - 8.0, place.center().y);
                    ui.painter().text(
                        end,
                        Align2::RIGHT_CENTER,
                        index + 1,
                        mono(FONT_SIZE - 2.0),
                        theme.muted,
                    );
                }
            }
            shown.response.response
        },
    );
    let field = field.inner;
    describe(&field, Role::MultilineTextInput, &view.words.get("mode-program"), |_| {});
    view.memory.targets.push((NAME.into(), rect));
    view.add_stop(NAME, &field, Keyboard::Editor(&commands::EDITOR_KEYS));
    if text != mode.program.source {
        view.send(ProgramCommand::SetText(text));
    }
}

/// Tab indents as the rest of the text does, and a new line begins under the one before.
fn indent(ui: &Ui, text: &str, caret: usize) {
    let before = String::from_iter(text.chars().take(caret));
    let line = before.rsplit('\n').next().unwrap_or_default();
    let margin = &line[..line.len() - line.trim_start().len()];
    let unit = if text.contains("\n\t") { "\t" } else { "    " };
    let replace = |event: Event| match event {
        Event::Key { key: Key::Tab, pressed: true, .. } => vec![Event::Paste(unit.into())],
        Event::Key { key: Key::Enter, pressed: true, .. } => {
            vec![Event::Paste(format!("\n{margin}"))]
        }
        event => vec![event],
    };
    if ui.memory(|memory| memory.has_focus(Id::new(NAME))) {
        ui.input_mut(|input| input.events = input.events.drain(..).flat_map(replace).collect());
    }
}
