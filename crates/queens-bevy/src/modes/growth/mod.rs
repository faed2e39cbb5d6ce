//! Why backtracking wins: a chart of the work against the size, beside a solution of that size.

use super::kind::Kind;
use super::mode::{Context, Mode};
use crate::model::{Frame, Group, Key, Puzzle, Settings, ViewSpec, keys};
use crate::ui::{Parts, Regions, View, board_pointer, figure};
use bevy_egui::egui::{Ui, vec2};
use queens_core::Size;
use queens_present::Words;
use queens_present::art::BoardPicture;
use queens_present::strategies::{Chart, Growth};

pub const KIND: Kind = Kind {
    arrange: Settings::close_panels,
    new: |_, position| Box::new(Comparison::new(position.size())),
};

struct Comparison {
    growth: Growth,
    board: BoardPicture,
}

impl Comparison {
    fn new(size: Size) -> Self {
        let growth = Growth::new(size.get());
        Self { board: growth.board(), growth }
    }
}

impl Mode for Comparison {
    fn puzzle(&self) -> Puzzle {
        Puzzle::Queens(self.board.position.clone())
    }

    fn set_puzzle(&mut self, puzzle: Puzzle, _: &mut Context) {
        let Puzzle::Queens(position) = puzzle else { return };
        *self = Self::new(position.size());
    }

    fn frames(&mut self, _: &Settings, words: &Words) -> Vec<Frame> {
        vec![Frame::new(self.board.clone(), self.growth.sentence(words))]
    }

    fn keys(&self) -> Vec<&'static Group> {
        vec![&keys::SIZE_ALONE, &keys::LOOK]
    }

    fn parts(&self, _: &Settings) -> Parts {
        Parts::PLAIN
    }

    fn show(&self, ui: &mut Ui, view: &mut View, layout: &Regions) {
        board_pointer::describe_board(ui, view);
        let chart = Chart::Growth(self.growth.clone());
        let body = view.card(ui, layout.card, &chart.title(view.words)).body;
        figure::chart(ui, view, body.shrink2(vec2(8.0, 3.0)), &chart, figure::LEAST_CHART);
    }

    fn describe(&self, _: &mut ViewSpec) -> &'static [Key] {
        &[Key::Size]
    }

    fn chart(&self) -> Option<Chart> {
        Some(Chart::Growth(self.growth.clone()))
    }
}
