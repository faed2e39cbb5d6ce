//! The tools for placing queens by hand.

use super::commands::{self, TryCommand};
use super::state::{Advice, Try};
use crate::model::{Control, Switch, keys};
use crate::ui::arrangement::Cut::Above;
use crate::ui::{BODY, Face, Text, View, board_pointer, bold, row, sans};
use bevy_egui::egui::{Align, Rect, Sense, Ui, vec2};
use queens_core::Hint;
use queens_core::strategies::Setup;
use queens_present::Words;

pub fn show(ui: &mut Ui, view: &mut View, rect: Rect, trying: &Try) {
    let gesture = board_pointer::gesture(ui, view, Sense::CLICK | Sense::DRAG);
    gesture.inspect(|gesture| view.send(TryCommand::Pointer(*gesture)));
    let is_tall = rect.height() > 330.0 && view.room.least == 0.0;
    let room = match (&trying.task, is_tall) {
        (Some(_), _) => of_task(ui, view, rect, trying),
        (None, true) => tall(ui, view, rect, trying),
        (None, false) => low(ui, view, rect, trying),
    };
    let solved = Advice::Given(Hint::Solved);
    let (advice, theme) =
        (advice(view.words, if trying.is_closed() { &solved } else { &trying.advice }), view.theme);
    view.announce(ui, "verdict", room, &advice);
    Text::new(advice, bold(20.0), theme.accent).paragraph(ui.painter(), room);
}

/// Backtracking can do nothing with a full board whose queens attack each other, and a local search can.
fn go_on(trying: &Try) -> &'static Control {
    let is_start = Setup::start_on(trying.position()).is_some() && trying.solution().is_none();
    if is_start { &commands::GO_ON_LOCALLY } else { &commands::GO_ON }
}

fn tools(ui: &Ui, view: &mut View, line: Rect, trying: &Try) {
    for (tile, (id, blocks)) in
        View::tiles::<2>(line).into_iter().zip([("tool-queen", false), ("tool-block", true)])
    {
        let face = Face::Raised.or_chosen(blocks == trying.uses_blocks);
        let button = view.button_in(ui, tile, id, &view.words.get(id), face);
        view.on_click(&button, TryCommand::UseBlocks(Some(blocks)));
        view.tip(button, &commands::TOOL);
    }
}

/// Every tool, on a card. Returns the room for advice.
fn tall(ui: &mut Ui, view: &mut View, rect: Rect, trying: &Try) -> Rect {
    let (words, theme) = (view.words, view.theme);
    let body = view.card(ui, rect, &words.get("try-title")).body.shrink2(vec2(7.0, 5.0));
    let pitch = (body.height() / 9.5).clamp(30.0, 52.0);
    let line = |index: f32| {
        Rect::from_min_size(body.min + vec2(0.0, pitch * index), vec2(body.width(), pitch - 7.0))
    };
    tools(ui, view, line(0.0), trying);
    let how = words.get(if trying.uses_blocks { "try-how-block" } else { "try-how" });
    Text::new(&how, sans(BODY), theme.muted).paragraph(ui.painter(), line(1.0).union(line(1.4)));
    view.buttons(ui, line(2.4), [&commands::UNDO, &commands::REDO, &commands::CLEAR], Face::Raised);
    view.buttons(ui, line(3.4), [&keys::OPEN, &keys::SAVE], Face::Raised);
    view.switch(&mut row(ui, line(4.4), Align::Min), Switch::Attacks, None);
    view.buttons(ui, line(5.4), [&commands::HINT], Face::Raised);
    let last = body.with_min_y(body.bottom() - pitch + 7.0);
    view.buttons(ui, last, [go_on(trying)], Face::Main);
    line(6.4).with_max_y(last.top() - 4.0)
}

/// Two lines of the tools that no menu has. Returns the room for advice.
fn low(ui: &Ui, view: &mut View, rect: Rect, trying: &Try) -> Rect {
    let height = view.room.touchable(30.0);
    let (first, rest) = Above.at(rect, height);
    let (second, rest) = Above.at(rest, height);
    let ([left, right], [lower_left, lower_right]) = (View::tiles(first), View::tiles(second));
    tools(ui, view, left, trying);
    view.buttons(ui, right, [&commands::UNDO, &commands::REDO], Face::Raised);
    view.buttons(ui, lower_left, [&commands::CLEAR, &commands::HINT], Face::Raised);
    view.buttons(ui, lower_right, [go_on(trying)], Face::Main);
    rest.shrink2(vec2(4.0, 0.0))
}

/// The few tools of homework. Returns the room for advice.
fn of_task(ui: &mut Ui, view: &mut View, rect: Rect, trying: &Try) -> Rect {
    let (words, is_tall) = (view.words, rect.height() > 250.0);
    let mut room =
        if is_tall { view.card(ui, rect, &words.get("try-title")).body.shrink(6.0) } else { rect };
    if trying.is_closed() {
        return room;
    }
    if is_tall {
        let how = Text::new(words.get("homework-try-how"), sans(BODY + 1.0), view.theme.text);
        room.min.y =
            how.paragraph(ui.painter(), room.with_max_y(room.top() + 90.0)).bottom() + 12.0;
    }
    let (line, rest) = Above.at(room, view.room.touchable(if is_tall { 40.0 } else { 30.0 }));
    let [undo, redo, clear, hint] =
        [&commands::UNDO, &commands::REDO, &commands::CLEAR, &commands::HINT];
    match trying.has_hints() {
        true => view.buttons(ui, line, [undo, redo, clear, hint], Face::Raised),
        false => view.buttons(ui, line, [undo, redo, clear], Face::Raised),
    }
    rest
}

fn advice(words: &Words, advice: &Advice) -> String {
    match *advice {
        Advice::Unasked => String::new(),
        Advice::Thinking(_) => words.get("hint-thinking"),
        Advice::Given(Hint::Solved) => words.get("try-solved"),
        Advice::Given(Hint::Works(square)) => words.about("hint-works", square),
        Advice::Given(Hint::Lift(square)) => words.about("hint-lift", square),
        Advice::Given(Hint::LiftFirst(square)) => words.about("hint-lift-first", square),
        Advice::Given(Hint::Impossible) => words.get("hint-impossible"),
        Advice::Given(_) => words.get("hint-unknown"),
    }
}

pub fn sentence(words: &Words, trying: &Try) -> String {
    let (placed, n) = (trying.all_queens().len(), trying.position().size().get());
    match trying.conflicts().first() {
        Some(conflict) => {
            words.with("try-attack", [("conflict", words.conflict(*conflict).into())])
        }
        None if placed == n => words.get("try-solved"),
        None if placed == 0 => words.with("try-empty", [("n", n.into())]),
        None => words.with("try-progress", [("placed", placed.into()), ("n", n.into())]),
    }
}
