//! The entrants, the result, and the chart of one race or of many.

use super::commands::{self, RaceCommand};
use crate::modes::strategy::options;
use crate::ui::{BODY, Face, Icon, Text, View, bold, figure, sans};
use bevy_egui::egui::{Rect, Ui, vec2};
use queens_core::strategies::{Race, Strategy};
use queens_present::Named;
use queens_present::strategies::Chart;

pub fn show(ui: &mut Ui, view: &mut View, rect: Rect, race: &Race, chart: &Chart) {
    let (words, theme, has_trials) = (view.words, view.theme, matches!(chart, Chart::Trials(_)));
    let setups = Vec::from_iter(race.entrants().iter().map(|it| it.setup()));
    let rect = options::above(ui, view, rect, &setups);
    let label = words.get(if has_trials { "close-trials" } else { commands::TRIALS.id });
    let has_button = rect.height() > 240.0;
    let entries = |view: &mut View, ui: &mut Ui| {
        for &strategy in Strategy::ALL {
            let (name, is_in) =
                (words.strategy(strategy), setups.iter().any(|it| it.strategy == strategy));
            let face = Face::Bare.or_chosen(is_in);
            let id = format!("entrant-{}", strategy.name());
            let entry = view.plate(ui, &id, &name, vec2(220.0, 30.0), face);
            Text::new(name, sans(BODY), view.ink(face))
                .left(ui.painter(), entry.rect.shrink2(vec2(10.0, 0.0)));
            let icon = if is_in { Icon::Minus } else { Icon::Plus };
            let middle = entry.rect.right_center() - vec2(16.0, 0.0);
            icon.paint(ui.painter(), middle, 13.0, view.ink(face));
            view.on_click(&entry, RaceCommand::Toggle(strategy));
        }
        if !has_button {
            let entry = view.entry(ui, commands::TRIALS.id, &label, 220.0, Face::Raised);
            view.bind(entry, &commands::TRIALS);
        }
    };
    let menu = |view: &mut View, row: &mut Ui| {
        view.menu(row, "entrants", &words.get("race-entrants"), entries);
        options::in_header(row, view, &setups);
    };
    let mut body = view.card_with(ui, rect, &chart.title(words), menu).body.shrink2(vec2(5.0, 3.0));
    if has_button {
        let place = body.with_min_y(body.bottom() - view.room.touchable(36.0));
        let button = view.button_in(ui, place, commands::TRIALS.id, &label, Face::Raised);
        view.bind(button, &commands::TRIALS);
        body.max.y = place.top() - 6.0;
    }
    let [result, why] = words.race_result(race);
    view.announce(ui, "verdict", body, &format!("{result} {why}"));
    let rows =
        setups.len() as f32 * ((body.height() - 130.0) / setups.len() as f32).clamp(30.0, 62.0);
    if !has_trials && body.height() > rows + 50.0 {
        let room = body.with_min_y(body.top() + rows + 6.0);
        let colour = if race.winners().is_empty() { theme.text } else { theme.success };
        let used = Text::new(result, bold(20.0), colour)
            .paragraph(ui.painter(), room.with_max_y(room.center().y));
        Text::new(why, sans(BODY + 1.0), theme.text)
            .paragraph(ui.painter(), room.with_min_y(used.bottom() + 4.0));
        body.max.y = body.top() + rows;
    }
    let [row, key] = if has_trials { [48.0, 40.0] } else { [30.0, 0.0] };
    figure::chart(ui, view, body, chart, row * setups.len() as f32 + key);
}
