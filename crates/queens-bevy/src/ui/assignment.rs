//! An assignment on a card over the board: the task in words, an example, and how each test went.

use super::text::Text;
use super::theme::{BODY, SMALL, bold, mono, sans};
use super::view::View;
use super::widgets::scrolling;
use bevy_egui::egui::{Color32, FontId, Rect, Sense, Ui, vec2};
use queens_judge::assignment::{Assignment, Audience, Results, rounded};
use queens_judge::explain::Verdict;
use queens_present::printable_lines;
use queens_run::ProgramLanguage;

pub struct Shown<'a> {
    pub title: String,
    pub assignment: &'a Assignment,
    pub audience: Audience,
    pub results: Option<&'a Results>,
    pub language: ProgramLanguage,
}

/// `buttons` go beside its title, and `more` under all the rest.
pub fn show(
    ui: &mut Ui,
    view: &mut View,
    rect: Rect,
    task: &Shown,
    buttons: impl FnOnce(&mut View, &mut Ui),
    more: impl FnOnce(&mut View, &mut Ui),
) {
    let (words, theme, Shown { assignment, language, .. }) = (view.words, view.theme, task);
    ui.painter().rect_filled(rect.expand(2.0), 0, theme.background);
    let card = view.card_with(ui, rect, &task.title, buttons);
    ui.interact(card.body, ui.id().with("task"), Sense::CLICK);
    scrolling(ui, "task", card.body.shrink2(vec2(6.0, 4.0)), |ui| {
        // After a run, that is what she has come to read.
        if task.results.is_some() {
            tests(ui, view, task, *language);
            heading(ui, view, "show-task");
        }
        for (place, text) in assignment.wording(*language, words).iter().enumerate() {
            paragraph(
                ui,
                view,
                &format!("task-{place}"),
                &printable_lines(text),
                sans(BODY),
                theme.text,
            );
        }
        if let Some(test) = assignment.example() {
            heading(ui, view, "task-example");
            boxes(ui, view, "example", &assignment.shown(test, *language));
        }
        if task.results.is_none() {
            heading(ui, view, "task-tests");
            tests(ui, view, task, *language);
        }
        more(view, ui);
    });
}

fn paragraph(ui: &mut Ui, view: &View, name: &str, text: &str, font: FontId, colour: Color32) {
    let lines = Text::new(text, font, colour).wrapped(ui.painter(), ui.available_width() - 10.0);
    let (_, rect) = ui.allocate_space(lines.size());
    view.write_down(ui, name, rect, text);
    ui.painter().galley(rect.min, lines, colour);
}

pub fn heading(ui: &mut Ui, view: &View, id: &str) {
    ui.add_space(6.0);
    paragraph(
        ui,
        view,
        &format!("heading-{id}"),
        &view.words.get(id),
        bold(BODY),
        view.theme.accent,
    );
}

fn tests(ui: &mut Ui, view: &mut View, task: &Shown, language: ProgramLanguage) {
    let (words, theme) = (view.words, view.theme);
    for (place, test) in task.assignment.tests.iter().enumerate() {
        let (result, points) =
            (task.results.map(|results| &results.tests[place]), rounded(test.points));
        let colour = match result.map(|result| result.verdict) {
            None => theme.text,
            Some(Verdict::Right) => theme.success,
            Some(Verdict::Unknown) => theme.accent,
            Some(_) => theme.danger,
        };
        let score = result
            .and_then(|result| result.score(test))
            .map_or("–".into(), |score| rounded(score).to_string());
        let text = task.results.map_or_else(
            || task.audience.name_of(test, place, words),
            |results| results.line(place, task.audience, words),
        );
        let lines = Text::new(&text, sans(BODY), theme.text)
            .with_code()
            .wrapped(ui.painter(), ui.available_width() - 72.0);
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), lines.size().y));
        let (left, right) = rect.split_left_right_at_x(rect.left() + 60.0);
        view.write_down(ui, &format!("test-{place}"), rect, &format!("{score} / {points} {text}"));
        Text::new(format!("{score} / {points}"), bold(BODY), colour)
            .left(ui.painter(), left.with_max_y(left.top() + lines.rows[0].size.y));
        ui.painter().galley(right.min, lines, theme.text);
        let is_open = |results: &&&Results| {
            results.telling_failure() == Some(place)
                && task.audience.may_see(test)
                && !results.has_not_started
        };
        task.results
            .iter()
            .filter(is_open)
            .for_each(|results| boxes(ui, view, "failure", &results.shown(place, language)));
    }
}

/// Texts side by side, each under its label.
fn boxes(ui: &mut Ui, view: &View, name: &str, texts: &[(&str, String)]) {
    const GAP: f32 = 6.0;
    let (theme, pitch) = (view.theme, (ui.available_width() - 10.0 + GAP) / texts.len() as f32);
    let text_of =
        |text: &String| if text.is_empty() { view.words.get("test-nothing") } else { text.clone() };
    let all = Vec::from_iter(texts.iter().map(|(_, text)| {
        Text::new(text_of(text), mono(13.0), theme.text).wrapped(ui.painter(), pitch - GAP - 12.0)
    }));
    let height = all.iter().map(|lines| lines.size().y).fold(0.0, f32::max) + 10.0;
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height + 24.0));
    for (place, ((id, text), lines)) in texts.iter().zip(all).enumerate() {
        let own = Rect::from_min_size(
            rect.min + vec2(pitch * place as f32, 0.0),
            vec2(pitch - GAP, height + 20.0),
        );
        let (label, body) = own.split_top_bottom_at_y(own.top() + 20.0);
        view.write_down(
            ui,
            &format!("{name}-{id}"),
            own,
            &format!("{} {text}", view.words.get(id)),
        );
        Text::new(view.words.get(id), sans(SMALL), theme.muted).left(ui.painter(), label);
        ui.painter().rect_filled(body, 5, theme.background);
        ui.painter().galley(body.min + vec2(6.0, 5.0), lines, theme.text);
    }
}
