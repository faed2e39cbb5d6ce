//! The window's panels, for paper. Each says how little room it can do with, and fills what it gets.

mod answers;
mod code;
mod solutions;
mod stack;
mod tree;

pub use code::{CodeCard, SMALLEST_CODE};
pub use solutions::SolutionsCard;
pub use stack::StackCard;
pub use tree::TreeCard;

use super::chart::figure;
use crate::art::look::Area;
use crate::art::typesetting::Anchor::Left;
use crate::export::drawing::{Drawing, plate};
use crate::export::studio::Studio;
use crate::strategies::Chart;

const HEADER: f32 = 27.0;
const PADDING: f32 = 6.0;

#[derive(Clone)]
pub enum Card {
    Code(CodeCard),
    Stack(StackCard),
    Tree(TreeCard),
    Solutions(SolutionsCard),
    Chart(Chart),
}

impl Card {
    /// The least width and height in which it can be read, where there is no more than that `height`.
    pub fn least_size(&self, studio: &Studio, height: f32) -> [f32; 2] {
        let [width, inner] = match self {
            Self::Code(code) => code.size_at(studio, SMALLEST_CODE, height - HEADER - PADDING),
            Self::Stack(stack) => stack.least_size(studio),
            Self::Tree(tree) => tree.least_size(),
            Self::Solutions(solutions) => solutions.least_size(),
            Self::Chart(Chart::Run(_)) => [300.0, 170.0],
            Self::Chart(Chart::Growth(_)) => [420.0, 260.0],
            Self::Chart(chart) => [460.0, 0.6 * chart.natural_size()[1]],
        };
        [width + 2.0 * PADDING, inner + HEADER + PADDING]
    }

    /// A listing that needs more than that `room` is cut into several.
    pub fn split(self, studio: &Studio, [width, height]: [f32; 2]) -> Vec<Self> {
        match self {
            Self::Code(code) => {
                let room = [width - 2.0 * PADDING, height - HEADER - PADDING];
                code.split(studio, room).into_iter().map(Self::Code).collect()
            }
            other => vec![other],
        }
    }

    pub fn draw(&self, drawing: &mut Drawing, studio: &Studio, area: Area) {
        let (palette, words) = (studio.palette, &studio.words);
        let title = match self {
            Self::Code(code) => code.title.clone(),
            Self::Stack(stack) => words.get(stack.title),
            Self::Tree(_) => words.get("tree"),
            Self::Solutions(solutions) => solutions.title(words),
            Self::Chart(chart) => chart.title(words),
        };
        drawing.fill(plate(area, 8.0), palette.surface);
        drawing.stroke(plate(area, 8.0), palette.surface.mix(palette.text, 0.2), 1.0);
        let style =
            studio.text(14.0).bold().coloured(palette.muted()).fitted(&title, area.width() - 20.0);
        drawing.text(title, [area.left + 10.0, area.top + HEADER / 2.0 + 1.0], Left, style);
        let inside = Area::from_corner(
            [area.left + PADDING, area.top + HEADER],
            [area.width() - 2.0 * PADDING, area.height() - HEADER - PADDING],
        );
        match self {
            Self::Code(code) => code.draw(drawing, studio, inside),
            Self::Stack(stack) => stack.draw(drawing, studio, inside),
            Self::Tree(tree) => tree.draw(drawing, studio, inside),
            Self::Solutions(solutions) => solutions.draw(drawing, studio, inside),
            Self::Chart(chart) => {
                let parts = chart.figure([inside.width() - 8.0, inside.height()], palette, words);
                figure(drawing, studio, &parts, [inside.left + 4.0, inside.top], 1.0);
            }
        }
    }
}
