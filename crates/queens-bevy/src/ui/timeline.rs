//! The explored run as a slider with its solutions marked, and the step number.

use super::field::{Field, FieldKind, select};
use super::focus::{Role, describe};
use super::text::{Text, width};
use super::theme::{BODY, sans};
use super::view::View;
use super::widgets::Face;
use crate::model::{Command, Notice, PanelCommand, PlayerCommand, WindowCommand, keys};
use bevy_egui::egui::accesskit::Action;

use bevy_egui::egui::{self, Align2, Color32, Rect, Shape, Stroke, TextEdit, Ui, pos2, vec2};
use queens_core::Goal;
use queens_present::grouped;

/// The dashes that stand for the part of the run that no one has seen yet.
const UNKNOWN_WIDTH: f32 = 44.0;

/// Solutions are marked in that colour.
pub fn show(ui: &mut Ui, view: &mut View, rect: Rect, marks: Color32) {
    let (words, theme) = (view.words, view.theme);
    let frontier = view.frame.playhead.frontier;
    let total = match frontier.is_done() {
        true => words.with("step-of-total", [("total", frontier.step().into())]),
        false => words.with("step-of-explored", [("explored", frontier.step().into())]),
    };
    // Digits are all of one width, so this changes only when the total gains a digit.
    let digits = width(ui.painter(), &grouped(frontier.step().max(10_000)), &sans(BODY));
    let size = vec2(digits + 18.0, view.room.touchable(26.0));
    let mut field = Align2::RIGHT_CENTER.anchor_size(rect.right_center(), size);
    let mut end = field.left() - 16.0;
    if !view.room.is_compact {
        let room = rect.with_min_x(rect.right() - rect.width() * 0.36);
        let total = Text::new(&total, sans(BODY), theme.muted).right(ui.painter(), room);
        field = field.translate(vec2(-total.width() - 7.0, 0.0));
        let label = Text::new(words.get("step-label"), sans(BODY), theme.text);
        end = label.right(ui.painter(), rect.with_max_x(field.left() - 7.0)).left() - 20.0;
    }
    slider(ui, view, rect.with_min_x(rect.left() + 8.0).with_max_x(end), marks);
    step_box(ui, view, field);
}

fn slider(ui: &Ui, view: &mut View, mut rect: Rect, marks: Color32) {
    let playhead = &view.frame.playhead;
    let explored = playhead.frontier.step().max(1) as f64;
    if !playhead.frontier.is_done() {
        let end = rect.right_center();
        rect.max.x -= UNKNOWN_WIDTH.min(rect.width() / 3.0);
        let stroke = Stroke::new(3.0, view.theme.line);
        ui.painter().extend(Shape::dashed_line(&[rect.right_center(), end], stroke, 4.0, 4.0));
    }
    let mut last_x = f32::MIN;
    for &step in &playhead.solution_steps {
        let x = rect.left() + rect.width() * (step as f64 / explored) as f32;
        if x - last_x >= 2.5 {
            last_x = x;
            let mark = [pos2(x, rect.center().y - 11.0), pos2(x, rect.center().y - 4.0)];
            ui.painter().line_segment(mark, (1.5, marks));
        }
    }
    if let Some(step) = playhead.wrong_step {
        let tip = pos2(
            rect.left() + rect.width() * (step as f64 / explored) as f32,
            rect.center().y - 3.0,
        );
        let corners = vec![tip, tip + vec2(-7.0, -12.0), tip + vec2(7.0, -12.0)];
        ui.painter().add(Shape::convex_polygon(corners, view.theme.danger, Stroke::NONE));
    }
    let part = (playhead.now.step() as f64 / explored) as f32;
    if let Some(part) = view.slider(ui, "timeline", rect, part, &grouped(playhead.now.step())) {
        view.send(PlayerCommand::Seek(Goal::Step((f64::from(part) * explored).round() as u64)));
    }
}

/// It is a button until it is pressed, so that passing over it with Tab takes no keys away.
fn step_box(ui: &mut Ui, view: &mut View, rect: Rect) {
    let (step, name) = (grouped(view.frame.playhead.now.step()), "step-field");
    let field = Field::new(name, &step, FieldKind::Step, &keys::BOX_KEYS);
    let id = field.id();
    let Some((first, before)) = view.memory.run.typed_step.take() else {
        let button = view.button_in(ui, rect, name, &step, Face::Raised);
        describe(&button, Role::Button, &format!("{}: {step}", view.words.get(name)), |_| {});
        // A phone calls up its keyboard only for a field that is there before it is touched.
        field.offer_to_page(ui, view, rect);
        if button.clicked()
            || view.asked.iter().any(|it| matches!(it, PanelCommand::TypeStep))
            || ui.input(|input| input.has_accesskit_action_request(id, Action::Focus))
        {
            select(ui, id, [0, step.len()]);
            ui.memory_mut(|memory| memory.request_focus(id));
            view.memory.run.typed_step = Some((step.clone(), step));
        }
        view.tip(button, &keys::TYPE_STEP);
        return;
    };
    let typed = Field { text: &before, ..field }.show(ui, view, |ui, typed| {
        let edit = TextEdit::singleline(typed).id(id).font(sans(BODY)).margin(vec2(6.0, 1.0));
        ui.put(rect, edit.horizontal_align(egui::Align::Max).vertical_align(egui::Align::Center))
    });
    let typed = typed.unwrap_or(before);
    let [is_given, is_given_up] =
        [egui::Key::Enter, egui::Key::Escape].map(|key| ui.input(|input| input.key_pressed(key)));
    if ui.memory(|memory| memory.has_focus(id)) {
        view.memory.run.typed_step = Some((first, typed));
    } else if is_given || (!is_given_up && typed != first) {
        // Leaving the box gives it too: a phone's number pad has no Enter.
        view.send(match step_number(&typed) {
            Some(step) => Command::from(PlayerCommand::Seek(Goal::Step(step))),
            None => WindowCommand::Notify(Notice::remark("not-a-step").with("text", &typed)).into(),
        });
    }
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
