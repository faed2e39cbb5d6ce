//! The files, the progress, the list, and what can be done with the marks.

use super::commands::{self, ClassCommand};
use super::list;
use super::marking::{IS_CONFINED, Marking};
use super::state::Class;
use crate::model::Control;
use crate::ui::field::{Field, FieldKind};
use crate::ui::{BODY, Face, SMALL, Text, View, bold, label, sans, scrolling};
use bevy_egui::egui::{Rect, Ui, vec2};
use queens_judge::assignment::rounded;
use queens_judge::reports::of_class;
use queens_present::printable;

/// The list keeps this height, and the whole card scrolls if it must.
const LOWEST_LIST: f32 = 120.0;

pub fn show(ui: &mut Ui, view: &mut View, rect: Rect, class: &Class) {
    let title = class
        .assignment()
        .map_or(view.words.get("mode-class"), |assignment| assignment.heading(view.words));
    let card = view.card_with(ui, rect, &title, |view, row| {
        let face = if class.marking.is_some() { Face::Raised } else { Face::Main };
        let button =
            view.text_button(row, commands::OPEN.id, &view.words.get(commands::OPEN.id), face);
        view.bind(button, &commands::OPEN);
    });
    let inside = card.body.shrink2(vec2(5.0, 4.0));
    scrolling(ui, "class", inside, |ui| {
        let top = ui.cursor().top();
        files(ui, view, class);
        let Some(marking) = &class.marking else { return before_marking(ui, view, class) };
        progress(ui, view, marking);
        let below = 2.0 * (view.room.touchable(34.0) + 4.0) + 4.0;
        let height = (inside.height() - (ui.cursor().top() - top) - below).max(LOWEST_LIST);
        let (_, room) = ui.allocate_space(vec2(ui.available_width(), height - 1.0));
        list::show(ui, view, room, marking, class.chosen);
        chosen(ui, view, class, marking);
        let saves = line(ui, view);
        if marking.is_done() && ui.clip_rect().contains_rect(saves) {
            view.buttons(
                ui,
                saves,
                [&commands::SAVE_SHEET, &commands::SAVE_REPORT, &commands::SAVE_FEEDBACK],
                Face::Main,
            );
        }
    });
}

fn line(ui: &mut Ui, view: &View) -> Rect {
    ui.allocate_space(vec2(ui.available_width(), view.room.touchable(34.0))).1
}

/// A line for each of the three, with what has been opened or what is wanted.
fn files(ui: &mut Ui, view: &mut View, class: &Class) {
    let (words, theme) = (view.words, view.theme);
    let assignment = class.file.as_ref().map(|file| match &file.read {
        Ok(own) => {
            let figures = [
                ("count", own.tests.len().into()),
                ("most", rounded(own.most()).to_string().into()),
            ];
            (format!("{}  ·  {}", file.name, words.with("class-tests", figures)), theme.text)
        }
        Err(_) => (file.name.clone(), theme.danger),
    });
    let work = class.roll.as_ref().map(|(name, roll)| {
        (
            format!(
                "{name}  ·  {}",
                words.with("class-students", [("count", roll.count().into())])
            ),
            theme.text,
        )
    });
    let sheet = class.worksheet.as_ref().map(|(name, sheet)| {
        (
            sheet
                .column
                .map_or(name.clone(), |column| format!("{name}  ·  {}", sheet.columns()[column])),
            theme.text,
        )
    });
    for (name, opened) in [("assignment", assignment), ("work", work), ("sheet", sheet)] {
        let (_, place) = ui.allocate_space(vec2(ui.available_width(), 22.0));
        let (left, right) =
            place.split_left_right_at_x(place.left() + (0.3 * place.width()).min(110.0));
        let (heading, (text, colour)) = (
            words.get(&format!("class-{name}")),
            opened.unwrap_or((words.get(&format!("class-{name}-wanted")), theme.muted)),
        );
        view.write_down(ui, &format!("class-{name}"), place, &format!("{heading} {text}"));
        Text::new(heading, bold(BODY), theme.text).left(ui.painter(), left);
        Text::new(printable(&text, 200), sans(BODY), colour).left(ui.painter(), right);
    }
    let unchosen = class
        .worksheet
        .iter()
        .filter(|(_, sheet)| sheet.column.is_none() && !sheet.columns().is_empty());
    for (_, sheet) in unchosen {
        view.menu(
            ui,
            "class-column",
            &words.get("class-column"),
            |view: &mut View, ui: &mut Ui| {
                for (place, heading) in sheet.columns().into_iter().enumerate() {
                    let entry = view.entry(
                        ui,
                        &format!("column-{place}"),
                        &printable(heading, 60),
                        260.0,
                        Face::Bare,
                    );
                    view.on_click(&entry, ClassCommand::ChooseColumn(place));
                }
            },
        );
    }
    ui.add_space(2.0);
}

fn before_marking(ui: &mut Ui, view: &mut View, class: &Class) {
    let (words, theme) = (view.words, view.theme);
    let mistakes = class.file.as_ref().and_then(|file| file.read.as_ref().err());
    let heading = mistakes.map_or((words.get("class-how"), theme.text), |_| {
        (words.get("class-mistakes"), theme.danger)
    });
    let list =
        mistakes.into_iter().flatten().take(50).map(|mistake| (mistake.text(words), theme.text));
    ui.add_space(8.0);
    for (place, (text, colour)) in [heading].into_iter().chain(list).enumerate() {
        let lines = Text::new(&text, sans(BODY + 1.0), colour)
            .wrapped(ui.painter(), ui.available_width() - 8.0);
        let (_, rect) = ui.allocate_space(lines.size() + vec2(0.0, 4.0));
        view.write_down(ui, &format!("class-text-{place}"), rect, &text);
        ui.painter().galley(rect.min, lines, colour);
    }
}

/// The button that starts it with a bar beside it, and in the end the class in a sentence.
fn progress(ui: &mut Ui, view: &mut View, marking: &Marking) {
    let (words, theme, [done, all]) = (view.words, view.theme, marking.progress());
    if marking.is_done() {
        let (text, (_, place)) = (
            of_class(&marking.students, words),
            ui.allocate_space(vec2(ui.available_width(), 24.0)),
        );
        view.announce(ui, "class-summary", place, &text);
        Text::new(text, bold(BODY + 1.0), theme.accent).left(ui.painter(), place);
        return;
    } else if !*IS_CONFINED {
        label(ui, &words.get("program-rights"), theme.danger);
    }
    let place = line(ui, view);
    let (button, rest) = place.split_left_right_at_fraction(0.4);
    let id = match (marking.is_running, *IS_CONFINED) {
        (true, _) => "stop-program",
        (_, true) => commands::MARK.id,
        _ => "class-mark-unconfined",
    };
    view.buttons(
        ui,
        button,
        [&Control { id, ..commands::MARK }],
        if marking.is_running { Face::Raised } else { Face::Main },
    );
    let (bar, figure) =
        rest.with_min_x(rest.left() + 12.0).split_left_right_at_x(rest.right() - 76.0);
    let track = Rect::from_center_size(bar.center(), vec2(bar.width(), 8.0));
    ui.painter().rect_filled(track, 4, theme.line);
    ui.painter().rect_filled(
        track.with_max_x(track.left() + track.width() * done as f32 / all as f32),
        4,
        theme.accent,
    );
    view.write_down(ui, "class-progress", figure, &format!("{done} / {all}"));
    Text::new(format!("{done} / {all}"), sans(BODY), theme.text).right(ui.painter(), figure);
}

/// Her program, and the box for a mark of the teacher's own.
fn chosen(ui: &mut Ui, view: &mut View, class: &Class, marking: &Marking) {
    let place = line(ui, view);
    let Some(student) = class.student().filter(|_| ui.clip_rect().contains_rect(place)) else {
        return;
    };
    let ([visit, words, mark], theme) = (View::tiles(place), view.theme);
    if marking.program_of(class.chosen).is_some() {
        let has_step = student
            .deciding()
            .mark
            .ran()
            .and_then(|ran| ran.explanation.as_ref()?.diagnosis.step)
            .is_some();
        let id = if has_step { commands::VISIT.id } else { "class-visit-plain" };
        view.buttons(ui, visit, [&Control { id, ..commands::VISIT }], Face::Raised);
    }
    let (text, colour) = class
        .typed_mark()
        .map_or(("class-not-a-mark", theme.danger), |_| ("class-own-mark", theme.muted));
    Text::new(view.words.get(text), sans(SMALL), colour).right(ui.painter(), words);
    let (entry, most) = mark.split_left_right_at_fraction(0.62);
    let field = Field {
        owner: class.chosen as u64,
        ..Field::new("class-mark-box", &class.typed, FieldKind::Line, &commands::BOX_KEYS)
    };
    field
        .line_in(ui, view, entry)
        .into_iter()
        .for_each(|text| view.send(ClassCommand::TypeMark(text)));
    Text::new(format!("  / {}", rounded(marking.assignment.most())), sans(BODY + 2.0), theme.text)
        .left(ui.painter(), most);
}
