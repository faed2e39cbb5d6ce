//! A strategy's counts, its options, what it does, and its chart.

use super::options;
use crate::ui::arrangement::Cut::Above;
use crate::ui::layout::LOWEST_CARD;
use crate::ui::{BODY, Text, View, counters, figure, sans};
use bevy_egui::egui::{Rect, Ui, vec2};
use queens_core::strategies::{Strategy, StrategyRun};
use queens_present::Named;
use queens_present::strategies::Chart;

pub fn show(ui: &mut Ui, view: &mut View, rect: Rect, run: &StrategyRun) {
    if rect.height() < LOWEST_CARD {
        return;
    }
    let (theme, work, strategy) = (view.theme, run.work(), run.setup().strategy);
    let is_tall = rect.height() > 440.0;
    let moves = if strategy == Strategy::Genetic { "generations" } else { "moves" };
    let counts = [
        Some(("placements", work.placements, theme.text)),
        Some(("checks", work.checks, theme.accent)),
        strategy.is_local().then_some((moves, work.moves, theme.routine)),
        Some(match strategy.is_random() {
            true => ("restarts", run.restarts(), theme.danger),
            false => ("solutions", run.solutions(), theme.success),
        }),
    ];
    let (top, rest) = Above.at(rect, if is_tall { 64.0 } else { LOWEST_CARD });
    counters::show_these(ui, view, top, &Vec::from_iter(counts.into_iter().flatten()));
    let rest = options::above(ui, view, rest.with_min_y(rest.top() - 4.0), &[run.setup()]);
    if rest.height() < 90.0 {
        return;
    }
    let chart = Chart::Run(run.clone().into());
    let menu = |view: &mut View, row: &mut Ui| options::in_header(row, view, &[run.setup()]);
    let mut body =
        view.card_with(ui, rest, &chart.title(view.words), menu).body.shrink2(vec2(5.0, 2.0));
    if is_tall {
        let about = view.words.get(&format!("about-{}", strategy.name()));
        let room = body.with_min_y(body.bottom() - 72.0);
        view.write_down(ui, "about", room, &about);
        Text::new(about, sans(BODY), theme.muted).paragraph(ui.painter(), room);
        body.max.y = room.top() - 8.0;
    }
    figure::chart(ui, view, body, &chart, figure::LEAST_CHART);
}
