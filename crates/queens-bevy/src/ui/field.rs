//! Boxes to type text into. Each is named by the message that labels it, and returns what its text
//! has become, if that is new.

use super::focus::{Role, describe};
use super::theme::{BODY, sans};
use super::view::View;
use crate::model::Keyboard;
use bevy_egui::egui::{Align, Id, Rect, TextEdit, Ui, UiBuilder};

const LONGEST: usize = 2_000;

pub fn line(
    ui: &mut Ui,
    view: &mut View,
    rect: Rect,
    (name, text): (&str, &str),
    keyboard: Keyboard,
) -> Option<String> {
    let (ui, mut typed) = (&mut ui.new_child(UiBuilder::new().max_rect(rect)), text.to_owned());
    let edit = TextEdit::singleline(&mut typed)
        .font(sans(20.0))
        .min_size(rect.size())
        .vertical_align(Align::Center);
    show(ui, view, (name, Id::new(name), text), edit.hint_text(view.words.get(name)), keyboard);
    (typed != text).then_some(typed)
}

/// It takes the `rows` that it is given, and more as its text grows. Each `owner` has its own undo.
pub fn lines(
    ui: &mut Ui,
    view: &mut View,
    (rows, owner): (usize, usize),
    (name, text): (&str, &str),
    keyboard: Keyboard,
) -> Option<String> {
    let mut typed = text.to_owned();
    let edit =
        if rows == 1 { TextEdit::singleline(&mut typed) } else { TextEdit::multiline(&mut typed) };
    show(
        ui,
        view,
        (name, Id::new((name, owner)), text),
        edit.font(sans(BODY)).desired_rows(rows),
        keyboard,
    );
    (typed != text).then_some(typed)
}

fn show(
    ui: &mut Ui,
    view: &mut View,
    (name, id, text): (&str, Id, &str),
    edit: TextEdit,
    keyboard: Keyboard,
) {
    let field = ui.add(edit.id(id).char_limit(LONGEST).desired_width(f32::INFINITY));
    describe(&field, Role::TextInput, &view.words.get(name), |node| node.set_value(text));
    view.memory.targets.push((name.into(), field.rect));
    view.add_stop(name, &field, keyboard);
}
