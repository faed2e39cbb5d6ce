//! The runs that a round can be about: the teaching solvers' search, another strategy, or another problem.

use super::state::Round;
use crate::model::{Frame, Group, ModeName, Puzzle, Settings, Switch, ViewSpec, keys};
use crate::modes::problem::{self, Searching};
use crate::modes::strategy::{self, Running};
use crate::modes::watch::Search;
use crate::player::Player;
use queens_core::Cursor;
use queens_core::strategies::{Strategy, StrategyRun};
use queens_course::predict::{Ask, ChoiceQuestion, SearchQuestion, StrategyQuestion};
use queens_present::Words;
use queens_present::problems;
use queens_present::strategies::Telling;

type RunOf<T> = <<T as Topic>::Question as Ask>::Run;

pub trait Topic: Sized + Send + Sync + 'static {
    type Question: Ask;
    /// What its Panels menu offers, and their keys.
    const SWITCHES: &'static [Switch];
    const PANEL_KEYS: &'static Group;

    fn player(&self) -> &Player<RunOf<Self>>;
    fn player_mut(&mut self) -> &mut Player<RunOf<Self>>;
    fn puzzle(&self) -> Puzzle;
    /// Only queens have a choice of them.
    fn strategy(&self) -> Option<Strategy>;
    /// From step 0, if it takes that kind of puzzle.
    fn again(&self, puzzle: &Puzzle) -> Option<Self>;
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

    fn puzzle(&self) -> Puzzle {
        Puzzle::Queens(self.player.run().position().clone())
    }

    fn strategy(&self) -> Option<Strategy> {
        Some(Strategy::Backtracking)
    }

    fn again(&self, puzzle: &Puzzle) -> Option<Self> {
        Some(Self::new(puzzle.position()?.clone(), 0))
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

    fn puzzle(&self) -> Puzzle {
        Puzzle::Queens(self.position.clone())
    }

    fn strategy(&self) -> Option<Strategy> {
        Some(self.strategy())
    }

    fn again(&self, puzzle: &Puzzle) -> Option<Self> {
        Some(self.again(puzzle.position()?.clone()))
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

impl Topic for Searching {
    type Question = ChoiceQuestion;
    const SWITCHES: &'static [Switch] = ModeName::Predict.switches_of_a_problem();
    /// The numbers answer here, so the panels are left to their menu.
    const PANEL_KEYS: &'static Group = &problem::commands::NUMBER_KEYS;

    fn player(&self) -> &Player<problems::Search> {
        &self.player
    }

    fn player_mut(&mut self) -> &mut Player<problems::Search> {
        &mut self.player
    }

    fn puzzle(&self) -> Puzzle {
        Puzzle::Other(self.instance().clone())
    }

    fn strategy(&self) -> Option<Strategy> {
        None
    }

    fn again(&self, puzzle: &Puzzle) -> Option<Self> {
        Some(Self::new(puzzle.instance()?, 0))
    }

    fn frame(&mut self, settings: &Settings, words: &Words, _: &Round<ChoiceQuestion>) -> Frame {
        let mut frame = self.frame(settings, words);
        let calls = frame.stack.calls.iter_mut().flatten();
        calls.for_each(|call| _ = call.resumes_at.take_if(|_| !settings.is_on(Switch::Code)));
        frame
    }
}
