//! The search tree as the window shows it: whole on a small board, and otherwise folded.

use crate::art::look::Area;
use crate::export::drawing::{Drawing, circle, line};
use crate::export::pictures::tree::sign;
use crate::export::studio::Studio;
use crate::tree::{self, Fate, Node, Searched};
use queens_core::{Queens, Size};

#[derive(Clone)]
pub struct TreeCard {
    size: Size,
    nodes: Vec<Node>,
    path: Queens,
}

impl TreeCard {
    /// `path` leads to the square in hand.
    pub fn new(search: &impl Searched, path: Queens) -> Self {
        Self { size: search.size(), nodes: tree::nodes(search, 0..=search.size().get()), path }
    }

    pub(super) fn least_size(&self) -> [f32; 2] {
        let n = self.size.get() as f32;
        match tree::is_whole(self.size) {
            true => [380.0, 110.0],
            false => [(34.0 * n).min(600.0), (19.0 * n).min(280.0)],
        }
    }

    pub(super) fn draw(&self, drawing: &mut Drawing, studio: &Studio, area: Area) {
        let (palette, n, is_whole) =
            (studio.palette, self.size.get() as f32, tree::is_whole(self.size));
        let level = area.height() / (n + 0.7);
        let radius =
            (0.4 * level).min(area.width() / if is_whole { 56.0 } else { 3.0 * n }).min(15.0);
        let point =
            |x: f32, depth: usize| [area.at(x, 0.0)[0], area.top + (depth as f32 + 0.15) * level];
        for node in self.nodes.iter().filter(|node| node.fate != Fate::Untried) {
            let depth = node.path.len();
            let (from, to) = (point(node.parent_x, depth - 1), point(node.x, depth));
            let elbows = [from[0], to[0]].map(|x| [x, (from[1] + to[1]) / 2.0]);
            let edge = line(
                [from].into_iter().chain(elbows.into_iter().filter(|_| !is_whole)).chain([to]),
            );
            match self.path.rows().starts_with(node.path.rows()) {
                true => drawing.stroke(edge, palette.accent, 3.0),
                false => drawing.stroke(edge, palette.surface.mix(palette.text, 0.36), 1.0),
            }
        }
        drawing.fill(circle(point(0.5, 0), 0.55 * radius), palette.accent);
        for node in &self.nodes {
            // The place of a cross, or of a square not yet tried, says which row it is.
            let row =
                node.path.last().filter(|_| !matches!(node.fate, Fate::DeadEnd | Fate::Untried));
            let row =
                row.map(|square| studio.words.numbers(square.row.number())).unwrap_or_default();
            let fate = if node.fate == Fate::Folded { Fate::Finished } else { node.fate };
            sign(
                drawing,
                studio,
                (point(node.x, node.path.len()), palette.surface),
                radius,
                fate,
                &row,
            );
        }
    }
}
