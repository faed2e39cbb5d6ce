//! The seed, and the menu of whatever else those strategies can be given.

use super::commands::{NEXT_SEED, PREVIOUS_SEED};
use crate::model::{Control, Key, SetupCommand, keys};
use crate::ui::menus::MENU_WIDTH;
use crate::ui::{BODY, Face, Icon, SMALL, Text, View, bold, row, sans, width};
use bevy_egui::egui::{Align, Rect, Ui, vec2};
use queens_core::strategies::{Setup, Strategy};
use queens_present::{Named, Words};

/// Takes its line from the top of `rect`, if any strategy is random and there is room, and returns the rest.
pub fn above(ui: &mut Ui, view: &mut View, rect: Rect, setups: &[&Setup]) -> Rect {
    let (height, words) = (view.room.touchable(34.0) + 4.0, view.words);
    let first = first_random(setups).filter(|_| rect.height() >= height && !view.room.is_compact);
    let Some(first) = first else { return rect };
    let (line, rest) = rect.split_top_bottom_at_y(rect.top() + height);
    let line = &mut row(ui, line, Align::Min);
    seed(line, view, first, 0.22 * rect.width());
    let names = options(setups).into_iter().map(|(key, value, _)| name(words, key, value));
    let label = Vec::from_iter(names).join(" · ");
    let entries = |view: &mut View, ui: &mut Ui| entries(ui, view, setups);
    let fits = |label: &&String| {
        width(line.painter(), label, &sans(SMALL)) + 36.0 <= line.available_width()
    };
    match [label, words.get("options")].iter().find(fits) {
        Some(label) => view.menu(line, "options", label, entries),
        None => view.icon_menu(line, "options", Icon::More, entries),
    };
    rest.with_min_y(rest.top() + 4.0)
}

/// In a small window all of it is one menu on a card's title line.
pub fn in_header(header: &mut Ui, view: &mut View, setups: &[&Setup]) {
    let Some(first) = first_random(setups).filter(|_| view.room.is_compact) else { return };
    view.icon_menu(header, "options", Icon::More, |view: &mut View, ui: &mut Ui| {
        let (_, line) = ui.allocate_space(vec2(MENU_WIDTH, view.room.touchable(36.0)));
        seed(&mut row(ui, line, Align::Min), view, first, 0.6 * MENU_WIDTH);
        entries(ui, view, setups);
    });
}

fn first_random<'a>(setups: &[&'a Setup]) -> Option<&'a Setup> {
    setups.iter().copied().find(|it| it.strategy.is_random())
}

fn seed(line: &mut Ui, view: &mut View, setup: &Setup, widest: f32) {
    view.icon_button(line, &PREVIOUS_SEED, Icon::Minus, Face::Raised);
    let seed = view.words.with("seed-number", [("seed", setup.seed.to_string().into())]);
    let wide = (width(line.painter(), &seed, &sans(BODY)) + 8.0).min(widest);
    let (_, place) = line.allocate_space(vec2(wide, line.max_rect().height()));
    view.write_down(line, "seed", place, &seed);
    Text::new(seed, sans(BODY), view.theme.text).centre(line.painter(), place);
    view.icon_button(line, &NEXT_SEED, Icon::Plus, Face::Raised);
}

/// Each with its value and its choices.
fn options(setups: &[&Setup]) -> Vec<(Key, u64, Vec<u64>)> {
    let Some(first) = first_random(setups) else { return Vec::new() };
    let has = |strategy| setups.iter().any(|it| it.strategy == strategy);
    let (few, queens) = (vec![0, 1, 10, 100], (0..=first.size as u64).collect());
    let options = [
        has(Strategy::LasVegas).then(|| (Key::RandomQueens, first.random_queens() as u64, queens)),
        has(Strategy::HillClimbing).then(|| (Key::Sideways, first.sideways, few.clone())),
        Some((Key::Restarts, first.restarts, few)),
    ];
    options.into_iter().flatten().collect()
}

fn name(words: &Words, key: Key, value: u64) -> String {
    words.with(&format!("option-{}", key.name()), [("count", value.into())])
}

fn entries(ui: &mut Ui, view: &mut View, setups: &[&Setup]) {
    let words = view.words;
    for (key, value, choices) in options(setups) {
        let (_, heading) = ui.allocate_space(vec2(MENU_WIDTH, 26.0));
        Text::new(name(words, key, value), bold(SMALL), view.theme.muted)
            .left(ui.painter(), heading.shrink(5.0));
        let chosen = view.numbers(ui, key.name(), &choices, value, |it| name(words, key, it));
        chosen.inspect(|chosen| view.send(SetupCommand::Set(key, *chosen)));
    }
    if let [Setup { strategy, .. }] = setups
        && strategy.is_local()
    {
        ui.add_space(6.0);
        view.control_entry(ui, &Control { id: "set-start", ..keys::EDIT_POSITION });
    }
}
