//! The tools for placing queens by hand.

use crate::activities::Act;
use crate::activities::practice::{Advice, Practice};
use crate::command::Command;
use crate::panels::theme::{BODY, bold, sans};
use crate::panels::widgets::{Face, row};
use crate::panels::{View, text};
use crate::settings::Switch;
use bevy_egui::egui::{Align, Rect, Ui, vec2};
use queens_core::Hint;
use queens_present::Words;

pub fn show(ui: &mut Ui, view: &mut View, rect: Rect, practice: &Practice) {
    let (words, theme) = (view.words, view.theme);
    let body = view.card(ui, rect, &words.get("try-title")).body.shrink2(vec2(7.0, 5.0));
    let pitch = (body.height() / 9.5).clamp(30.0, 52.0);
    let line = |index: f32| {
        Rect::from_min_size(body.min + vec2(0.0, pitch * index), vec2(body.width(), pitch - 7.0))
    };

    for (tile, (id, blocks)) in
        View::tiles::<2>(line(0.0)).into_iter().zip([("tool-queen", false), ("tool-block", true)])
    {
        let button = view.button_in(
            ui,
            tile,
            id,
            &words.get(id),
            Face::Raised.or_chosen(blocks == practice.uses_blocks),
        );
        view.on_click(&button, Command::Act(Act::UseBlocks(Some(blocks))));
        view.tip(button, "tool");
    }
    let how = words.get(if practice.uses_blocks { "try-how-block" } else { "try-how" });
    text::paragraph(ui.painter(), line(1.0).union(line(1.4)), &how, sans(BODY), theme.muted);
    view.shortcut_buttons(ui, line(2.4), ["undo", "redo", "clear"], Face::Raised);
    view.shortcut_buttons(ui, line(3.4), ["open", "save"], Face::Raised);
    view.switch(&mut row(ui, line(4.4), Align::Min), Switch::Attacks, None);
    view.shortcut_buttons(ui, line(5.4), ["hint"], Face::Raised);

    let last = body.with_min_y(body.bottom() - pitch + 7.0);
    view.shortcut_buttons(ui, last, ["go-on"], Face::Chosen);
    let room = line(6.4).with_max_y(last.top() - 4.0);
    text::paragraph(ui.painter(), room, &advice(words, &practice.advice), bold(20.0), theme.accent);
}

fn advice(words: &Words, advice: &Advice) -> String {
    let about = |id, square| words.with(id, [("square", words.square(square).into())]);
    match *advice {
        Advice::Unasked => String::new(),
        Advice::Thinking(_) => words.get("hint-thinking"),
        Advice::Given(Hint::Solved) => words.get("try-solved"),
        Advice::Given(Hint::Works(square)) => about("hint-works", square),
        Advice::Given(Hint::Lift(square)) => about("hint-lift", square),
        Advice::Given(Hint::LiftFirst(square)) => about("hint-lift-first", square),
        Advice::Given(Hint::Impossible) => words.get("hint-impossible"),
        Advice::Given(_) => words.get("hint-unknown"),
    }
}

pub fn sentence(words: &Words, practice: &Practice) -> String {
    let (placed, n) = (practice.queens().len(), practice.position().size().get());
    match practice.conflicts().first() {
        Some(conflict) => {
            words.with("try-attack", [("conflict", words.conflict(*conflict).into())])
        }
        None if placed == n => words.get("try-solved"),
        None if placed == 0 => words.with("try-empty", [("n", n.into())]),
        None => words.with("try-progress", [("placed", placed.into()), ("n", n.into())]),
    }
}
