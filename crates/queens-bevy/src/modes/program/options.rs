//! The form for how her program is started and judged.

use super::commands::{self, ProgramCommand::SetOption, RunOption};
use crate::ui::field::{Field, FieldKind};
use crate::ui::{Face, View, label, row, scrolling};
use bevy_egui::egui::{Align, Rect, Ui, vec2};
use queens_judge::check::Expect;
use queens_judge::explain::{Options, Topic, USUAL_SECONDS};
use queens_present::Named;
use queens_present::problems::ProblemName;

pub fn show(ui: &mut Ui, view: &mut View, rect: Rect, options: &Options) {
    let (words, muted) = (view.words, view.theme.muted);
    let card = view.card_with(ui, rect, &words.get(commands::OPTIONS.id), |view, row| {
        let button =
            view.text_button(row, "close-options", &words.get("stop-editing"), Face::Raised);
        view.bind(button, &commands::OPTIONS);
    });
    scrolling(ui, "run-options", card.body.shrink2(vec2(4.0, 2.0)), |ui| {
        label(ui, &words.get("option-problem"), muted);
        problems(ui, view, options.problem);
        label(ui, &words.get("option-expect"), muted);
        let choices = [None, Some(Expect::All), Some(Expect::One)].map(|it| {
            let id = format!("expect-{}", it.map_or("either", Named::name));
            (words.get(&id), id, it == options.expect, RunOption::Expect(it))
        });
        choose(ui, view, choices);
        let instance = (
            "option-instance",
            &options.instance,
            FieldKind::Lines,
            RunOption::Instance as fn(_) -> _,
        );
        let boxes = [
            ("option-input", &options.input, FieldKind::Lines, RunOption::Input as fn(_) -> _),
            ("option-call", &options.call, FieldKind::Line, RunOption::Call),
            ("option-board", &options.board, FieldKind::Line, RunOption::Board),
        ];
        for (id, text, kind, option) in
            options.problem.and_then(Topic::about).map(|_| instance).into_iter().chain(boxes)
        {
            label(ui, &words.get(id), muted);
            let field =
                Field::new(id, text.as_deref().unwrap_or_default(), kind, &commands::OPTION_KEYS);
            let typed = field.rows(ui, view, 1 + usize::from(kind == FieldKind::Lines));
            typed.into_iter().for_each(|text| view.send(SetOption(option(text))));
        }
        label(ui, &words.get("option-seconds"), muted);
        let choices = [USUAL_SECONDS, 20, 60].map(|it| {
            (
                it.to_string(),
                format!("seconds-{it}"),
                it == options.seconds.unwrap_or(USUAL_SECONDS),
                RunOption::Seconds(it),
            )
        });
        choose(ui, view, choices);
    });
}

fn problems(ui: &mut Ui, view: &mut View, chosen: Option<Topic>) {
    let words = view.words;
    let title = |topic: Option<Topic>| {
        topic.map_or_else(|| words.get("problem-unstated"), |topic| topic.title(words))
    };
    let line = view.line(ui);
    view.menu(
        &mut row(ui, line, Align::Min),
        "option-problem",
        &title(chosen),
        |view: &mut View, ui: &mut Ui| {
            let all = ProblemName::ALL
                .iter()
                .map(|problem| Topic::Problem(*problem))
                .chain([Topic::Other]);
            for topic in [None].into_iter().chain(all.map(Some)) {
                let name = format!("problem-{}", topic.map_or("unstated", Topic::name));
                let entry = view.entry(
                    ui,
                    &name,
                    &title(topic),
                    220.0,
                    Face::Bare.or_chosen(topic == chosen),
                );
                view.on_click(&entry, SetOption(RunOption::Problem(topic)));
            }
        },
    );
}

/// Each has its label, its name, and whether it is chosen.
fn choose(ui: &mut Ui, view: &mut View, choices: [(String, String, bool, RunOption); 3]) {
    for (tile, (label, name, is_chosen, option)) in
        View::tiles::<3>(view.line(ui)).into_iter().zip(choices)
    {
        let button = view.button_in(ui, tile, &name, &label, Face::Raised.or_chosen(is_chosen));
        view.on_click(&button, SetOption(option));
    }
}
