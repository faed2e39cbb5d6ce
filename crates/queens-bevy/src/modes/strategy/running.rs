//! One strategy's run on the player, and its frames.

use crate::model::{Code, Frame, Settings, ViewSpec, loop_variables};
use crate::modes::cached::CachedListing;
use crate::player::Player;
use queens_core::strategies::{State, Step, Strategy, StrategyRun};
use queens_core::{Position, Size};
use queens_present::strategies::{Telling, board_picture};
use queens_present::{CodeStyle, Fill, Listing, Words};

pub struct Running {
    /// What it was made from. It names one strategy.
    pub view: ViewSpec,
    /// Empty, or a local search's start. A dot plot has the largest that there is.
    pub position: Position,
    pub player: Player<StrategyRun>,
    listing: CachedListing<(CodeStyle, Fill)>,
}

impl Running {
    pub fn new(view: &ViewSpec, position: Position) -> Self {
        let run = view.strategy_run(&position);
        let view = ViewSpec { strategies: vec![run.setup().strategy], ..view.clone() };
        let position = match view.large_size {
            Some(_) => Size::MAX.into(),
            None if run.setup().start.is_some() => position,
            None => position.size().into(),
        };
        Self {
            player: Player::at_step(run, view.step),
            view,
            position,
            listing: CachedListing::EMPTY,
        }
    }

    pub fn strategy(&self) -> Strategy {
        self.view.strategies[0]
    }

    /// The same from step 0, on another board unless it is the same one.
    pub fn again(&self, position: Position) -> Self {
        let large_size = self.view.large_size.filter(|_| position == self.position);
        Self::new(&ViewSpec { step: 0, large_size, ..self.view.clone() }, position)
    }

    pub fn frame(&mut self, settings: &Settings, words: &Words, telling: Telling) -> Frame {
        let (run, fill) = (self.player.run(), settings.fill());
        let (board, overlays) = board_picture(run, fill, telling);
        let make = || Listing::of_strategy(settings.code_style(), run.setup(), fill);
        let listing = self.listing.get((settings.code_style(), fill), make);
        let variable = |name: &'static str, value: String| (name.into(), Some(value));
        let mut variables = Vec::from_iter(run.latest().cell().into_iter().flat_map(|cell| {
            loop_variables(Some(words.number(cell.col + 1)), Some(words.number(cell.row + 1)), fill)
        }));
        if let State::Annealing(it) = run.state() {
            variables.push(variable("T", format!("{:.2}", it.temperature)));
        }
        if self.strategy().is_local() && run.board().is_full() {
            variables.push(variable("h()", run.board().h().to_string()));
        }
        let code = Code {
            title: words.strategy(self.strategy()),
            line: listing.line_named(run.latest().name()),
            has_failed: matches!(run.latest(), Step::Clash(..)),
            code_languages: Listing::STRATEGY_LANGUAGES,
            variables,
            ..Code::plain("strategy", listing)
        };
        let frame =
            Frame { overlays, code: vec![code], ..Frame::new(board, words.narrate_strategy(run)) };
        self.player.show(frame, settings, words)
    }
}
