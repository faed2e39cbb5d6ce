//! The seed, and the menu of whatever else those strategies can be given.

use super::commands::{NEXT_SEED, PREVIOUS_SEED};
use crate::model::{Key, SetupCommand, keys};
use crate::ui::menus::MENU_WIDTH;
use crate::ui::{BODY, Face, Icon, SMALL, Text, View, bold, row, sans, width};
use bevy_egui::egui::{Align, Rect, Ui, vec2};
use queens_core::strategies::{Setup, Strategy};
use queens_present::Named;

/// Takes its line from the top of `rect`, if any strategy is random, and returns the rest.
pub fn show(ui: &mut Ui, view: &mut View, rect: Rect, setups: &[&Setup]) -> Rect {
    let (height, words) = (view.room.touchable(34.0) + 4.0, view.words);
    let first = setups.iter().find(|it| it.strategy.is_random());
    let Some(first) = first.filter(|_| rect.height() >= height) else { return rect };
    let (line, rest) = rect.split_top_bottom_at_y(rect.top() + height);
    let line = &mut row(ui, line, Align::Min);
    view.icon_button(line, &PREVIOUS_SEED, Icon::Minus, Face::Raised);
    let seed = words.with("seed-number", [("seed", first.seed.to_string().into())]);
    let wide = (width(line.painter(), &seed, &sans(BODY)) + 8.0).min(0.22 * rect.width());
    let (_, place) = line.allocate_space(vec2(wide, height));
    view.write_down(line, "seed", place, &seed);
    Text::new(seed, sans(BODY), view.theme.text).centre(line.painter(), place);
    view.icon_button(line, &NEXT_SEED, Icon::Plus, Face::Raised);

    let has = |strategy| setups.iter().any(|it| it.strategy == strategy);
    let options = [
        (
            has(Strategy::LasVegas),
            Key::RandomQueens,
            first.random_queens() as u64,
            (0..=first.size as u64).collect(),
        ),
        (has(Strategy::HillClimbing), Key::Sideways, first.sideways, vec![0, 1, 10, 100]),
        (true, Key::Restarts, first.restarts, vec![0, 1, 10, 100]),
    ];
    let options = Vec::from_iter(options.into_iter().filter(|it| it.0));
    let name = |key: Key, value: u64| {
        words.with(&format!("option-{}", key.name()), [("count", value.into())])
    };
    let label =
        Vec::from_iter(options.iter().map(|(_, key, value, _)| name(*key, *value))).join(" · ");
    let entries = |view: &mut View, ui: &mut Ui| {
        for (_, key, value, choices) in &options {
            let (_, heading) = ui.allocate_space(vec2(MENU_WIDTH, 26.0));
            Text::new(name(*key, *value), bold(SMALL), view.theme.muted)
                .left(ui.painter(), heading.shrink(5.0));
            let chosen = view.numbers(ui, key.name(), choices, *value, |it| name(*key, it));
            chosen.inspect(|chosen| view.send(SetupCommand::Set(*key, *chosen)));
        }
        if let [Setup { strategy, .. }] = setups
            && strategy.is_local()
        {
            ui.add_space(6.0);
            view.control_entry(
                ui,
                &crate::model::Control { id: "set-start", ..keys::EDIT_POSITION },
            );
        }
    };
    let fits = |label: &&String| {
        width(line.painter(), label, &sans(SMALL)) + 36.0 <= line.available_width()
    };
    match [label, words.get("options")].iter().find(fits) {
        Some(label) => view.menu(line, "options", label, entries),
        None => view.icon_menu(line, "options", Icon::More, entries),
    };
    rest.with_min_y(rest.top() + 4.0)
}
