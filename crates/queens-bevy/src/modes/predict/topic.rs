//! The runs that a round can be about: the teaching solvers' search, or another strategy.

use super::state::Round;
use crate::model::{Frame, Group, ModeName, Settings, Switch, ViewSpec, keys};
use crate::modes::strategy::{self, Running};
use crate::modes::watch::Search;
use crate::player::Player;
use queens_core::strategies::{Strategy, StrategyRun};
use queens_core::{Cursor, Position};
use queens_course::predict::{Ask, SearchQuestion, StrategyQuestion};
use queens_present::Words;
use queens_present::strategies::Telling;

type RunOf<T> = <<T as Topic>::Question as Ask>::Run;

pub trait Topic: Send + Sync + 'static {
    type Question: Ask;
    /// What its Panels menu offers, and their keys.
    const SWITCHES: &'static [Switch];
    const PANEL_KEYS: &'static Group;

    fn player(&self) -> &Player<RunOf<Self>>;
    fn player_mut(&mut self) -> &mut Player<RunOf<Self>>;
    fn position(&self) -> &Position;
    fn strategy(&self) -> Strategy;
    /// From step 0.
    fn again(&self, position: Position) -> Self;
    fn frame(&mut self, settings: &Settings, words: &Words, round: &Round<Self::Question>)
    -> Frame;

    fn update(&mut self, _: &Settings) -> bool {
        false
    }

    /// Adds what a link needs to ask the same questions.
    fn describe(&self, _: &mut ViewSpec) {}
}

impl Topic for Search {
    type Question = SearchQuestion;
    const SWITCHES: &'static [Switch] = ModeName::Predict.switches();
    const PANEL_KEYS: &'static Group = &keys::PANELS;

    fn player(&self) -> &Player<Cursor> {
        &self.player
    }

    fn player_mut(&mut self) -> &mut Player<Cursor> {
        &mut self.player
    }

    fn position(&self) -> &Position {
        self.player.run().position()
    }

    fn strategy(&self) -> Strategy {
        Strategy::Backtracking
    }

    fn again(&self, position: Position) -> Self {
        Self::new(position, 0)
    }

    fn frame(
        &mut self,
        settings: &Settings,
        words: &Words,
        round: &Round<SearchQuestion>,
    ) -> Frame {
        self.frame(settings, words, |frame, cursor| {
            frame.board.signs = round.signs(cursor, cursor.size());
            // The number of a line means nothing without the listing.
            let calls = frame.stack.calls.iter_mut().flatten();
            calls.for_each(|call| _ = call.resumes_at.take_if(|_| !settings.is_on(Switch::Code)));
        })
    }

    fn update(&mut self, settings: &Settings) -> bool {
        self.update(settings)
    }
}

impl Topic for Running {
    type Question = StrategyQuestion;
    const SWITCHES: &'static [Switch] = ModeName::Strategy.switches();
    const PANEL_KEYS: &'static Group = &strategy::commands::PANELS;

    fn player(&self) -> &Player<StrategyRun> {
        &self.player
    }

    fn player_mut(&mut self) -> &mut Player<StrategyRun> {
        &mut self.player
    }

    fn position(&self) -> &Position {
        &self.position
    }

    fn strategy(&self) -> Strategy {
        self.strategy()
    }

    fn again(&self, position: Position) -> Self {
        self.again(position)
    }

    fn frame(
        &mut self,
        settings: &Settings,
        words: &Words,
        round: &Round<Self::Question>,
    ) -> Frame {
        let asking = round.unanswered(self.player.run());
        let mut frame =
            self.frame(settings, words, asking.map_or(Telling::All, |it| Telling::Asking(it.col)));
        frame.board.signs = round.signs(self.player.run(), self.position.size());
        if asking.is_some_and(StrategyQuestion::is_given_away) {
            frame.sentence = words.standing(self.player.run());
        }
        frame
    }

    fn describe(&self, view: &mut ViewSpec) {
        view.take_setup(&self.view, 0);
    }
}
