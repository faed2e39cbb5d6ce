//! Boxes to type text into. A page lays one of the browser's own fields over each.

use super::focus::{Role, describe};
use super::shown_field::ShownField;
use super::theme::{BODY, sans};
use super::view::View;
use crate::model::{Group, Keyboard};
use bevy_egui::egui::accesskit::{Action, ActionData};
use bevy_egui::egui::text::{CCursor, CCursorRange};
use bevy_egui::egui::{Align, Id, Rect, Response, TextEdit, Ui, UiBuilder, vec2};

pub use super::shown_field::FieldKind;

#[derive(Clone, Copy)]
pub struct Field<'a> {
    /// The id of the message that labels it.
    pub name: &'a str,
    pub text: &'a str,
    pub kind: FieldKind,
    /// Those that do not go into it.
    pub keys: &'static Group,
    /// Which of several texts it holds now. Each has its own caret and its own undo.
    pub owner: u64,
    /// Whether it takes the focus when it appears.
    pub takes_focus: bool,
}

/// The ends are in characters.
pub fn select(ui: &Ui, id: Id, ends: [usize; 2]) {
    let (mut state, [start, end]) =
        (TextEdit::load_state(ui.ctx(), id).unwrap_or_default(), ends.map(CCursor::new));
    state.cursor.set_char_range(Some(CCursorRange::two(start, end)));
    state.store(ui.ctx(), id);
}

impl<'a> Field<'a> {
    pub fn new(name: &'a str, text: &'a str, kind: FieldKind, keys: &'static Group) -> Self {
        Self { name, text, kind, keys, owner: 0, takes_focus: false }
    }

    pub fn id(self) -> Id {
        Id::new((self.name, self.owner))
    }

    pub fn is_new(self, view: &View) -> bool {
        !view.memory.earlier_fields.contains(&self.id())
    }

    /// One large line, with its label in it while it is empty. Returns its text, if that is new.
    pub fn line_in(self, ui: &mut Ui, view: &mut View, rect: Rect) -> Option<String> {
        let ui = &mut ui.new_child(UiBuilder::new().max_rect(rect));
        let hint = view.words.get(self.name);
        self.show(ui, view, |ui, typed| {
            let edit = TextEdit::singleline(typed).id(self.id()).font(sans(20.0)).hint_text(hint);
            ui.add(
                edit.min_size(rect.size())
                    .desired_width(f32::INFINITY)
                    .vertical_align(Align::Center),
            )
        })
    }

    /// It takes that many rows, and more as its text grows. Returns its text, if that is new.
    pub fn rows(self, ui: &mut Ui, view: &mut View, rows: usize) -> Option<String> {
        let least = vec2(0.0, view.room.least);
        self.show(ui, view, |ui, typed| {
            let edit = match self.kind {
                FieldKind::Lines => TextEdit::multiline(typed),
                _ => TextEdit::singleline(typed).vertical_align(Align::Center),
            };
            let edit = edit.id(self.id()).font(sans(BODY)).desired_rows(rows).min_size(least);
            ui.add(edit.desired_width(f32::INFINITY))
        })
    }

    /// `edit` draws it, under [`Self::id`]. Returns its text, if that is new.
    pub fn show(
        self,
        ui: &mut Ui,
        view: &mut View,
        edit: impl FnOnce(&mut Ui, &mut String) -> Response,
    ) -> Option<String> {
        let id = self.id();
        let asked =
            |action| ui.input(|it| it.accesskit_action_requests(id, action).last().cloned());
        let mut typed = match asked(Action::SetValue).and_then(|request| request.data) {
            Some(ActionData::Value(text)) => text.into(),
            _ => self.text.to_owned(),
        };
        if typed != self.text {
            // The page does not say where its caret is, and keys may come here before it has the focus back.
            let same_end = typed
                .chars()
                .rev()
                .zip(self.text.chars().rev())
                .take_while(|(a, b)| a == b)
                .count();
            select(ui, id, [typed.chars().count() - same_end; 2]);
        }
        if let Some(ActionData::NumericValue(down)) =
            asked(Action::ScrollDown).and_then(|it| it.data)
        {
            ui.scroll_with_delta(vec2(0.0, -down as f32));
        }
        if asked(Action::Blur).is_some() {
            ui.memory_mut(|memory| memory.surrender_focus(id));
        } else if self.takes_focus && self.is_new(view) {
            ui.memory_mut(|memory| memory.request_focus(id));
        }
        let response = edit(ui, &mut typed);
        let role = match self.kind {
            FieldKind::Lines | FieldKind::Code => Role::MultilineTextInput,
            _ => Role::TextInput,
        };
        describe(&response, role, &view.words.get(self.name), |node| node.set_value(&*typed));
        view.memory.targets.push((self.name.into(), response.rect));
        view.add_stop(self.name, &response, Keyboard::Editor(self.keys));
        Field { text: &typed, ..self }.offer_to_page(ui, view, response.rect);
        (typed != self.text).then_some(typed)
    }

    pub fn offer_to_page(self, ui: &Ui, view: &mut View, rect: Rect) {
        let Self { name, text, kind, keys, .. } = self;
        let range = TextEdit::load_state(ui.ctx(), self.id()).and_then(|it| it.cursor.char_range());
        view.memory.fields.push(ShownField {
            id: self.id(),
            name: name.into(),
            text: text.into(),
            kind,
            keys,
            rect,
            visible: rect.intersect(ui.clip_rect()),
            caret: range.map(|range| range.primary.index.into()),
        });
    }
}
