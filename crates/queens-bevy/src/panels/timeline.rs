//! The explored search as a slider with its solutions marked, and the step number.

use super::theme::{BODY, sans};
use super::{View, text};
use crate::command::{Command, PanelCommand};
use bevy_egui::egui::text::{CCursor, CCursorRange};
use bevy_egui::egui::{self, Align2, Rect, Shape, Stroke, TextEdit, Ui, pos2, vec2};
use queens_core::Goal;
use queens_present::grouped;

/// The dashes that stand for the part of the search that no one has seen yet.
const UNKNOWN_WIDTH: f32 = 44.0;

pub fn show(ui: &mut Ui, view: &mut View, rect: Rect, typed: &mut String) {
    let (words, theme) = (view.words, view.theme);
    let frontier = view.session.playback().frontier();
    let total = match frontier.is_done() {
        true => words.with("step-of-total", [("total", frontier.step().into())]),
        false => words.with("step-of-explored", [("explored", frontier.step().into())]),
    };
    // Digits are all of one width, so this changes only when the total gains a digit.
    let digits = text::width(ui.painter(), &grouped(frontier.step().max(10_000)), &sans(BODY));
    let room = rect.with_min_x(rect.right() - rect.width() * 0.36);
    let total =
        text::fitted(ui.painter(), room, Align2::RIGHT_CENTER, &total, sans(BODY), theme.muted);
    let field = Align2::RIGHT_CENTER
        .anchor_size(total.left_center() - vec2(7.0, 0.0), vec2(digits + 18.0, 26.0));
    step_field(ui, view, field, typed);
    let end = field.left_center() - vec2(7.0, 0.0);
    let label = ui.painter().text(
        end,
        Align2::RIGHT_CENTER,
        words.get("step-label"),
        sans(BODY),
        theme.text,
    );
    slider(ui, view, rect.with_min_x(rect.left() + 8.0).with_max_x(label.left() - 20.0));
}

fn slider(ui: &Ui, view: &mut View, mut rect: Rect) {
    let playback = view.session.playback();
    let explored = playback.frontier().step().max(1) as f64;
    if !playback.frontier().is_done() {
        let end = rect.right_center();
        rect.max.x -= UNKNOWN_WIDTH.min(rect.width() / 3.0);
        let stroke = Stroke::new(3.0, view.theme.line);
        ui.painter().extend(Shape::dashed_line(&[rect.right_center(), end], stroke, 4.0, 4.0));
    }
    let mut last_x = f32::MIN;
    for step in playback.solution_steps() {
        let x = rect.left() + rect.width() * (step as f64 / explored) as f32;
        if x - last_x >= 2.5 {
            last_x = x;
            let mark = [pos2(x, rect.center().y - 11.0), pos2(x, rect.center().y - 4.0)];
            ui.painter().line_segment(mark, (1.5, view.theme.success));
        }
    }
    let part = (playback.cursor().step() as f64 / explored) as f32;
    if let Some(part) = view.slider(ui, "timeline", rect, part) {
        view.commands.push(Command::Seek(Goal::Step((f64::from(part) * explored).round() as u64)));
    }
}

fn step_field(ui: &mut Ui, view: &mut View, rect: Rect, typed: &mut String) {
    let id = egui::Id::new("step-field");
    if !ui.memory(|memory| memory.has_focus(id) || memory.had_focus_last_frame(id)) {
        *typed = grouped(view.session.cursor().step());
    }
    let edit =
        TextEdit::singleline(typed).id(id).char_limit(30).font(sans(BODY)).margin(vec2(6.0, 1.0));
    let field =
        ui.put(rect, edit.horizontal_align(egui::Align::Max).vertical_align(egui::Align::Center));
    view.targets.push(("step-field".into(), rect));
    if field.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter)) {
        view.commands.push(match step_number(typed) {
            Some(step) => Command::Seek(Goal::Step(step)),
            None => {
                Command::Remark(crate::notice::Notice::remark("not-a-step").with("text", &typed))
            }
        });
    }
    if field.clicked() || view.asked.contains(&PanelCommand::TypeStep) {
        field.request_focus();
        let mut state = TextEdit::load_state(ui.ctx(), id).unwrap_or_default();
        let all = CCursorRange::two(CCursor::new(0), CCursor::new(typed.chars().count()));
        state.cursor.set_char_range(Some(all));
        state.store(ui.ctx(), id);
    }
    view.tip(field, "type-step");
}

/// Takes thousands separators and full-width digits. A number too large is simply past the end.
fn step_number(text: &str) -> Option<u64> {
    let digits = text.chars().filter(|c| !c.is_whitespace() && !",，_'".contains(*c));
    let mut values =
        digits.map(|c| c.to_digit(10).or((c as u32).checked_sub('０' as u32).filter(|d| *d < 10)));
    let first = u64::from(values.next()??);
    values.try_fold(first, |number, digit| {
        Some(number.saturating_mul(10).saturating_add(digit?.into()))
    })
}

#[test]
fn step_numbers_are_read_as_people_type_them() {
    for text in ["1858", " 1,858 ", "1 858", "１，８５８", "01858"] {
        assert_eq!(step_number(text), Some(1858), "{text}");
    }
    assert_eq!(step_number(&"9".repeat(30)), Some(u64::MAX));
    assert_eq!(["", "-1", "1.5", "ten", "1e3"].map(step_number), [None; 5]);
}
