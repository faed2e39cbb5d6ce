//! The choice of strategy: its menu, and the mode that a choice leads to.

use super::modes::Modes;
use crate::model::{Choice, ModeName, Puzzle, ViewSpec, WindowCommand, keys};
use crate::modes::{Context, kind};
use crate::ui::{Chooser, Face, View};
use bevy_egui::egui::Ui;
use queens_core::strategies::{Setup, Strategy};
use queens_core::{Position, Size};
use queens_present::Named;

const WIDTH: f32 = 230.0;
/// Las Vegas is chosen to see it begin again, and Predict needs a run that goes on.
const RESTARTS: u64 = 100;

pub fn entries(view: &mut View, ui: &mut Ui, chooser: &Chooser) {
    for &strategy in chooser.offered {
        let face = Face::Bare.or_chosen(chooser.chosen == Some(strategy));
        let name = format!("strategy-{}", strategy.name());
        let entry = view.entry(ui, &name, &view.words.strategy(strategy), WIDTH, face);
        view.on_click(&entry, WindowCommand::Choose(Choice::One(strategy)));
        view.tip(entry, &keys::NEXT_STRATEGY);
    }
    if chooser.opens == ModeName::Watch {
        ui.separator();
        let (label, face) =
            (view.words.get(keys::RACE.id), Face::Bare.or_chosen(chooser.chosen.is_none()));
        let entry = view.entry(ui, keys::RACE.id, &label, WIDTH, face);
        view.bind(entry, &keys::RACE);
        let entry =
            view.entry(ui, "mode-growth", &view.words.get("mode-growth"), WIDTH, Face::Bare);
        view.on_click(&entry, WindowCommand::SwitchTo(ModeName::Growth));
    }
}

/// The board's size is kept, and so is a start that the new strategy can use.
pub fn choose(modes: &mut Modes, choice: Choice, context: &mut Context) {
    let Some(Chooser { offered, chosen, opens, large_size }) =
        modes.mode.parts(context.settings).chooser
    else {
        return;
    };
    let strategies = match (choice, chosen) {
        (Choice::One(strategy), _) if chosen == Some(strategy) || !offered.contains(&strategy) => {
            return;
        }
        (Choice::Race, _) if chosen.is_none() || opens != ModeName::Watch => return,
        (Choice::One(strategy), _) => vec![strategy],
        (Choice::Next, _) => {
            let place = offered.iter().position(|it| Some(*it) == chosen);
            vec![offered[place.map_or(0, |place| (place + 1) % offered.len())]]
        }
        (Choice::Race, Some(Strategy::Backtracking) | None) => Vec::new(),
        (Choice::Race, Some(strategy)) => vec![Strategy::Backtracking, strategy],
    };
    let Puzzle::Queens(shown) = &modes.mode.puzzle() else { return };
    let keeps_start =
        Setup::start_on(shown).is_some() && matches!(strategies[..], [only] if only.is_local());
    let size = if large_size.is_some() { Size::default() } else { shown.size() };
    let position = if keeps_start { shown.clone() } else { Position::from(size) };
    let restarts =
        (strategies == [Strategy::LasVegas] || opens == ModeName::Predict).then_some(RESTARTS);
    let mode = if choice == Choice::Race { ModeName::Race } else { opens };
    let mut view = ViewSpec { mode, strategies, restarts, ..ViewSpec::default() };
    view.settle_mode();
    let Some(new) = modes.mode.host(view.mode, (kind(view.mode).new)(&view, position)) else {
        return;
    };
    let is_resumed = modes.has_work_waiting(view.mode);
    modes.switch_to(view.mode, context.settings);
    // What she has set up is where it was left: a race always, and one strategy at the same size.
    let chosen = modes.mode.parts(context.settings).chooser.and_then(|it| it.chosen);
    let is_same = chosen == view.strategies.first().copied()
        && modes.mode.puzzle().position().map(Position::size) == Some(size);
    if !(is_resumed && (view.mode == ModeName::Race || (is_same && !keeps_start))) {
        modes.mode = new;
    }
}
