//! Race: two to four strategies side by side, all given the same number of checks.

mod commands;
mod panel;

pub use commands::RaceCommand;

use super::kind::Kind;
use super::mode::{Clicker, Context, Mode};
use super::{problem, strategy};
use crate::model::*;
use crate::player::{Play, Player};
use crate::ui::{Chooser, Parts, Regions, View, transport};
use bevy_egui::egui::Ui;
use queens_core::strategies::{BackgroundTrials, Race, Strategy, StrategyRun, Trials};
use queens_core::{Position, Run};
use queens_present::strategies::{Chart, Telling, board_picture};
use queens_present::{Named, Words};
use serde_json::{Value, json};

const USUAL_RUNS: u64 = 1_000;

pub const KIND: Kind = Kind {
    arrange: Settings::close_panels,
    new: |view, position| match view.instance() {
        Some(instance) => Box::new(problem::Racing::new(&instance, view.step)),
        None => Box::new(Racing::new(view, position)),
    },
};

struct Racing {
    view: ViewSpec,
    position: Position,
    player: Player<Race>,
    /// Those that are finished stay when they are put away.
    trials: Option<BackgroundTrials>,
    is_trying: bool,
    /// Whether she has chosen anything about it.
    is_set_up: bool,
}

impl Racing {
    fn new(view: &ViewSpec, position: Position) -> Self {
        let strategies = view.racers();
        let (view, position) =
            (ViewSpec { strategies, ..view.clone() }, Position::from(position.size()));
        let player = Player::at_step(Race::new(view.entrants(position.size())), view.step);
        let is_set_up = view.size.is_some() || view.seed.is_some() || view.runs.is_some();
        let mut racing = Self { view, position, player, trials: None, is_trying: false, is_set_up };
        racing.set_runs(racing.view.runs);
        racing
    }

    fn set_runs(&mut self, runs: Option<u64>) {
        let trials = |runs| {
            self.view
                .entrants(self.position.size())
                .into_iter()
                .map(move |it| Trials::new(it, runs))
        };
        self.trials = runs.map(|runs| BackgroundTrials::start(trials(runs).collect()));
        (self.view.runs, self.is_trying) = (runs, runs.is_some());
    }

    fn toggle_trials(&mut self) {
        let finished = self.trials.as_ref().filter(|_| !self.is_trying).map(|it| it.trials[0].runs);
        match (self.view.runs, finished) {
            (Some(_), Some(_)) => self.view.runs = None,
            (Some(_), None) => self.set_runs(None),
            (None, Some(_)) => self.view.runs = finished,
            (None, None) => self.set_runs(Some(USUAL_RUNS)),
        }
    }

    fn begin_again(&mut self, view: &ViewSpec, position: Position) {
        *self = Self::new(&ViewSpec { step: 0, ..view.clone() }, position);
        self.is_set_up = true;
    }

    fn own_chart(&self) -> Chart {
        match self.trials.as_ref().filter(|_| self.view.runs.is_some()) {
            Some(it) => Chart::Trials(it.trials.clone()),
            None => Chart::Race(self.player.run().clone().into()),
        }
    }

    fn toggle(&mut self, strategy: Strategy, context: &mut Context) {
        let mut view = self.view.clone();
        match view.strategies.iter().position(|it| *it == strategy) {
            Some(place) => _ = view.strategies.remove(place),
            None => view.strategies.push(strategy),
        }
        match ENTRANTS.contains(&view.strategies.len()) {
            true => self.begin_again(&view, self.position.clone()),
            false => context.notices.push(Notice::remark("race-sizes")),
        }
    }
}

impl Mode for Racing {
    fn puzzle(&self) -> Puzzle {
        Puzzle::Queens(self.position.clone())
    }

    fn set_puzzle(&mut self, puzzle: Puzzle, _: &mut Context) {
        let Puzzle::Queens(position) = puzzle else { return };
        self.begin_again(&self.view.clone(), position);
    }

    fn players(&mut self) -> Vec<&mut dyn Play> {
        vec![&mut self.player]
    }

    fn frames(&mut self, settings: &Settings, words: &Words) -> Vec<Frame> {
        let (race, winners) = (self.player.run(), self.player.run().winners());
        let sentence = match winners.is_empty() && !race.progress().is_done() {
            true => words.with("race-so-far", [("checks", race.checks().into())]),
            false => words.race_result(race)[0].clone(),
        };
        let frame = |run: &StrategyRun| {
            let (board, overlays) = board_picture(run, settings.fill(), Telling::All);
            let strategy = run.setup().strategy;
            let caption = Some(Caption {
                name: words.strategy(strategy),
                remark: words.standing(run),
                is_starred: winners.iter().any(|it| it.setup().strategy == strategy),
            });
            self.player.show(
                Frame { overlays, caption, ..Frame::new(board, sentence.clone()) },
                settings,
                words,
            )
        };
        race.entrants().iter().map(frame).collect()
    }

    fn keys(&self) -> Vec<&'static Group> {
        use {
            keys::{CHOOSING, LOOK, PLAYING},
            strategy::commands as shared,
        };
        vec![
            &PLAYING,
            &shared::TRAVEL,
            &keys::SIZE_ALONE,
            &LOOK,
            &commands::KEYS,
            &CHOOSING,
            &shared::KEYS,
        ]
    }

    fn parts(&self, _: &Settings) -> Parts {
        Parts {
            has_transport: true,
            side_width: Some(420.0),
            wants_room: self.view.runs.is_some(),
            chooser: Some(Chooser::watching(None)),
            ..Parts::PLAIN
        }
    }

    fn show(&self, ui: &mut Ui, view: &mut View, layout: &Regions) {
        panel::show(ui, view, layout.card, self.player.run(), &self.own_chart());
        let jumps = [&keys::PREVIOUS_SOLUTION, &keys::NEXT_SOLUTION];
        transport::show(ui, view, layout, jumps, view.theme.success);
    }

    fn handle(&mut self, command: &ModeCommand, context: &mut Context) {
        match command.get() {
            Some(RaceCommand::Toggle(strategy)) => self.toggle(strategy, context),
            Some(RaceCommand::ToggleTrials) => self.toggle_trials(),
            None => {}
        }
        let changed = command.get().and_then(|it: SetupCommand| it.change(&self.view));
        changed.inspect(|view| self.begin_again(view, self.position.clone()));
    }

    fn update(&mut self, _: &Settings) -> bool {
        self.is_trying = self.trials.as_mut().is_some_and(BackgroundTrials::poll);
        self.is_trying
    }

    fn holds_work(&self) -> bool {
        self.is_set_up || self.trials.is_some()
    }

    fn describe(&self, view: &mut ViewSpec) -> &'static [Key] {
        use Key::*;
        view.take_setup(&self.view, self.player.destination());
        &[Strategy, Size, Seed, Sideways, Restarts, RandomQueens, Runs, Step]
    }

    fn click(&mut self, direction: Direction, clicker: Clicker, _: &mut Context) -> bool {
        super::mode::click(clicker, direction, &mut self.player)
    }

    fn chart(&self) -> Option<Chart> {
        Some(self.own_chart())
    }

    fn cancel(&mut self) -> bool {
        self.player.cancel() || self.view.runs.is_some().then(|| self.toggle_trials()).is_some()
    }

    fn report(&self) -> Value {
        let (race, trials) = (self.player.run(), self.trials.iter().flat_map(|it| &it.trials));
        json!({
            "checks": Vec::from_iter(race.entrants().iter().map(|it| race.checks_of(it))),
            "winners": Vec::from_iter(race.winners().iter().map(|it| it.setup().strategy.name())),
            "trials": Vec::from_iter(trials.map(|it| [it.solved, it.runs])),
        })
    }
}
