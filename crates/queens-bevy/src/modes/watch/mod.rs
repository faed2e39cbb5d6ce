//! Watch: the two teaching solvers.

#[cfg(target_family = "wasm")]
mod page_count;
mod search;
mod total;

pub use search::Search;

use super::focus::Focus;
use super::kind::Kind;
use super::mode::{Clicker, Context, Mode};
use super::problem::Watching;
use crate::model::*;
use crate::player::Play;
use crate::ui::layout::LOWEST_CARD;
use crate::ui::panels::Clicks;
use crate::ui::{Chooser, Parts, Regions, View, board_pointer, counters, panels, transport};
use bevy_egui::egui::Ui;
use queens_core::strategies::Strategy;
use queens_core::{Cursor, Goal, Position, Square};
use queens_present::Words;
use queens_present::strategies::show_reach;

pub const KIND: Kind = Kind {
    arrange: |_| {},
    new: |view, position| {
        if let Some(instance) = view.instance() {
            return Box::new(Watching::new(&instance, view.step));
        }
        Box::new(Watch {
            search: Search::new(position, view.step),
            focus: Focus::default(),
            pointed: None,
        })
    },
};

struct Watch {
    search: Search,
    focus: Focus,
    /// Before the search begins, a queen shows what she would attack from here.
    pointed: Option<Square>,
}

#[derive(Clone)]
struct Point(Option<Square>);

impl OwnCommand for Point {}

fn is_blank(cursor: &Cursor) -> bool {
    cursor.step() == 0 && cursor.position().is_empty()
}

impl Watch {
    fn position(&self) -> &Position {
        self.search.player.run().position()
    }
}

impl Mode for Watch {
    fn puzzle(&self) -> Puzzle {
        Puzzle::Queens(self.position().clone())
    }

    fn set_puzzle(&mut self, puzzle: Puzzle, _: &mut Context) {
        let Puzzle::Queens(position) = puzzle else { return };
        let is_same_size = position.size() == self.position().size();
        let before = std::mem::replace(&mut self.search, Search::new(position, 0));
        if is_same_size {
            self.search.player.breakpoints = before.player.breakpoints;
        }
    }

    fn players(&mut self) -> Vec<&mut dyn Play> {
        vec![&mut self.search.player]
    }

    fn player(&self) -> Option<&dyn Play> {
        Some(&self.search.player)
    }

    fn frames(&mut self, settings: &Settings, words: &Words) -> Vec<Frame> {
        vec![self.search.frame(settings, words, |frame, cursor| {
            let focus = self.focus.sign(cursor.size());
            frame.board.signs.extend(focus);
            let queen = self.pointed.or(focus.map(|(_, square)| square));
            if let Some(queen) = queen.filter(|it| is_blank(cursor) && cursor.size().contains(*it))
            {
                (frame.overlays.figure, frame.sentence) =
                    show_reach(&mut frame.board, queen, words);
            }
        })]
    }

    fn keys(&self) -> Vec<&'static Group> {
        use keys::{CHOOSING, GENERAL, LIST_KEYS, LOOK, PANELS, PLAYING, SEARCH, TRAVEL};
        vec![
            &PLAYING,
            &TRAVEL,
            &PANELS,
            &GENERAL,
            &LOOK,
            &SEARCH,
            &LIST_KEYS,
            &CHOOSING,
            &keys::PROBLEMS,
        ]
    }

    fn parts(&self, settings: &Settings) -> Parts {
        let has_panels = Switch::PANELS.into_iter().any(|panel| settings.is_on(panel));
        let narrow_side = if settings.is_on(Switch::Solutions) { 470.0 } else { 190.0 };
        Parts {
            has_transport: true,
            has_methods: true,
            chooser: Some(Chooser::watching(Some(Strategy::Backtracking))),
            switches: ModeName::Watch.switches(),
            side_width: (!has_panels).then_some(narrow_side),
            card_height: Some(if has_panels { LOWEST_CARD } else { 72.0 }),
            ..Parts::PLAIN
        }
    }

    fn show(&self, ui: &mut Ui, view: &mut View, layout: &Regions) {
        board_pointer::on_click(ui, view, PlayerCommand::ToggleBreakpoint);
        let pointed = board_pointer::pointed(ui, view, self.pointed)
            .filter(|_| is_blank(self.search.player.run()));
        if pointed != self.pointed {
            view.send(Point(pointed));
        }
        counters::show(ui, view, layout.card);
        let travel = |node| PlayerCommand::Seek(Goal::Enter(node)).into();
        let clicks = Clicks { node: Some(travel), call: None };
        panels::show(ui, view, layout, &self.search.player, clicks);
        let jumps = [&keys::PREVIOUS_SOLUTION, &keys::NEXT_SOLUTION];
        transport::show(ui, view, layout, jumps, view.theme.success);
    }

    fn handle(&mut self, command: &ModeCommand, context: &mut Context) {
        if let Some(Point(square)) = command.get() {
            self.pointed = square;
        }
        if let Some(square) =
            self.focus.handle(command, self.position().size(), context.settings.fill())
        {
            self.tell_players(PlayerCommand::ToggleBreakpoint(Some(square)));
        }
    }

    fn update(&mut self, settings: &Settings) -> bool {
        self.search.update(settings)
    }

    fn describe(&self, view: &mut ViewSpec) -> &'static [Key] {
        use Key::*;
        view.step = self.search.player.destination();
        &[Size, Algorithm, Step, Panels, Overlays, Solutions, Code, Form, Place, Block]
    }

    fn click(&mut self, direction: Direction, clicker: Clicker, _: &mut Context) -> bool {
        super::mode::click(clicker, direction, &mut self.search.player)
    }

    fn search(&self) -> Option<&Cursor> {
        Some(self.search.player.run()).filter(|_| !self.search.player.is_replaying())
    }
}
