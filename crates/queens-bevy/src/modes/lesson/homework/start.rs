//! The first page: the rules, and a box for the student's number.

use super::super::commands::{EDIT, LessonCommand};
use super::keys;
use crate::ui::arrangement::Cut::{Above, Beside};
use crate::ui::field::{Field, FieldKind};
use crate::ui::{Face, Text, View, bold, paragraphs, sans};
use bevy_egui::egui::{Rect, Ui, vec2};
use queens_course::homework::Assignment;

const LARGEST: [f32; 2] = [600.0, 430.0];

pub fn show(
    ui: &mut Ui,
    view: &mut View,
    room: Rect,
    (assignment, typed): (&Assignment, &str),
    is_sealed: bool,
) {
    let (words, theme, rules) = (view.words, view.theme, &assignment.rules);
    let room = Rect::from_center_size(room.center(), room.size().min(LARGEST.into()));
    let height = view.room.touchable(if view.room.is_compact { 36.0 } else { 46.0 });
    view.announce(ui, "scene-title", room, &rules.name);
    let title = Text::new(&rules.name, bold(34.0), theme.accent);
    let top =
        title.paragraph(ui.painter(), room.with_max_y(room.top() + 0.22 * room.height())).bottom();

    let facts = [
        assignment.summary(words),
        words.get(if rules.has_hints { "homework-has-hints" } else { "homework-no-hints" }),
        words.get(if rules.has_reveals { "homework-has-reveals" } else { "homework-no-reveals" }),
        words.get("homework-how"),
    ];
    let (facts, place) = (
        facts.join("\n"),
        room.with_min_y(top + 10.0).with_max_y(room.bottom() - 2.0 * height - 24.0),
    );
    view.write_down(ui, "homework-rules", place, &facts);
    let top = paragraphs(ui, "rules", place, [Text::new(facts, sans(19.0), theme.text)]);

    let (line, rest) = Above.at(room.with_min_y((top + 24.0).min(place.bottom() + 12.0)), height);
    let (left, right) = Beside.part(line, 0.66);
    let field = Field::new("student-number", typed, FieldKind::Line, &keys::TYPING);
    let typed = Field { takes_focus: true, ..field }.line_in(ui, view, left);
    typed.into_iter().for_each(|text| view.send(LessonCommand::Type(text)));
    view.buttons(ui, right, [&keys::BEGIN], Face::Main);
    let line = Rect::from_min_size(
        rest.min + vec2(0.0, 4.0),
        vec2(rest.width(), view.room.touchable(34.0)),
    );
    let (left, right) = Beside.part(line, 0.66);
    view.buttons(ui, left, [&keys::OPEN], Face::Raised);
    if !is_sealed {
        view.buttons(ui, right, [&EDIT], Face::Raised);
    }
}
