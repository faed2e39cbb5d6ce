//! A row for each student: her name, a square for each test, and her score.

use super::commands::ClassCommand;
use super::marking::Marking;
use crate::ui::focus::{Role, describe};
use crate::ui::{BODY, SMALL, Text, View, bold, sans, virtual_list};
use bevy_egui::egui::{Rect, Sense, StrokeKind, Ui, UiBuilder, vec2};
use queens_judge::assignment::Results;
use queens_judge::check::Grade;
use queens_judge::explain::Verdict;

pub fn show(ui: &mut Ui, view: &mut View, rect: Rect, marking: &Marking, chosen: usize) {
    let (words, theme, visible) = (view.words, view.theme, rect.intersect(ui.clip_rect()));
    let ui = &mut ui.new_child(UiBuilder::new().max_rect(rect));
    ui.set_clip_rect(visible);
    ui.painter().rect_filled(rect, 6, theme.background);
    let rows = (marking.students.len() as u64, view.room.touchable(28.0));
    for (row, place) in virtual_list::rows(ui, view, rect, rows)
        .into_iter()
        .filter(|(_, place)| place.intersect(visible).is_positive())
    {
        let index = row as usize - 1;
        let (student, response) = (
            &marking.students[index],
            view.sense(ui, &format!("student-{row}"), place.intersect(visible), Sense::CLICK),
        );
        view.on_click(&response, ClassCommand::Choose(index));
        if response.double_clicked() {
            view.send(ClassCommand::Visit);
        }
        if index == chosen {
            ui.painter().rect(
                place,
                6,
                theme.wash(theme.accent, 0.16),
                (1.5, theme.accent),
                StrokeKind::Inside,
            );
        }
        let (score, colour) = match (student.points_text(), student.grade()) {
            _ if marking.is_waiting(index) => ("…".into(), theme.muted),
            (Some(points), Some(Grade::Passed)) => (points, theme.success),
            (Some(points), _) => (points, theme.text),
            (None, _) => (words.get("class-look"), theme.accent),
        };
        let inside = place.shrink2(vec2(8.0, 0.0));
        let (name, rest) = inside.split_left_right_at_fraction(0.46);
        let (tests, end) = rest.split_left_right_at_fraction(0.58);
        let label = format!("{}: {score}", student.own_name());
        describe(&response, Role::Button, &label, |_| {});
        if index == chosen {
            view.announce(ui, "selection", place, &label);
        }
        Text::new(student.own_name(), sans(BODY), theme.text)
            .left(ui.painter(), name.with_max_x(name.right() - 6.0));
        Text::new(score, bold(BODY), colour).right(ui.painter(), end);
        let mark = &student.deciding().mark;
        let language = mark
            .ran()
            .filter(|ran| ran.results.is_none())
            .map(|ran| ran.sources[0].language.name());
        let remark = match (student.given, language) {
            (Some(_), _) => words.get("class-given"),
            (_, Some(language)) => words.with("class-not-run", [("language", language.into())]),
            _ => String::new(),
        };
        match mark.results().filter(|_| remark.is_empty()) {
            Some(results) => squares(ui, view, tests, results),
            None => _ = Text::new(remark, sans(SMALL), theme.muted).left(ui.painter(), tests),
        }
    }
}

/// One that has passed is filled, so that its colour need not be seen.
fn squares(ui: &Ui, view: &View, rect: Rect, results: &Results) {
    let pitch = (rect.width() / results.tests.len() as f32).min(17.0);
    for (place, result) in results.tests.iter().enumerate() {
        let square = Rect::from_center_size(
            rect.left_center() + vec2(pitch * (place as f32 + 0.5), 0.0),
            vec2(0.72 * pitch, 12.0),
        );
        match result.verdict {
            Verdict::Right => ui.painter().rect_filled(square, 3, view.theme.success),
            Verdict::Unknown => {
                ui.painter().rect_stroke(square, 6, (1.5, view.theme.accent), StrokeKind::Inside)
            }
            _ => ui.painter().rect_stroke(square, 3, (1.5, view.theme.danger), StrokeKind::Inside),
        };
    }
}
