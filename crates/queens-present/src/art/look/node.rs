//! The sign for each fate of a node of the search tree.

use super::sprite::Point;
use crate::art::palette::{Palette, Rgb};
use crate::tree::Fate;
use std::f32::consts::TAU;

/// A filled shape about a node's middle. Lengths are in radii of a node.
pub enum Shape {
    Disc(f32),
    /// It is convex, and its corners go clockwise.
    Polygon(Vec<Point>),
}

pub struct NodeLook {
    /// From back to front.
    pub shapes: Vec<(Shape, Rgb)>,
    /// What is written in the middle, and its colour.
    pub label: Option<(String, Rgb)>,
    pub label_size: f32,
}

impl NodeLook {
    /// `label` is the node's choice or, if it is folded, its size. `paper` is the colour behind it.
    pub fn new(fate: Fate, label: String, palette: Palette, paper: Rgb) -> Self {
        let Palette { surface, text, accent, .. } = palette;
        let ringed = |fill, ring, width: f32| {
            vec![(Shape::Disc(1.0 + width / 2.0), ring), (Shape::Disc(1.0 - width / 2.0), fill)]
        };
        let (shapes, label) = match fate {
            Fate::Untried => (vec![(Shape::Disc(0.2), surface.mix(text, 0.24))], None),
            Fate::Trying => (ringed(surface, accent, 0.15), Some(("?".into(), text))),
            Fate::Open => (vec![(Shape::Disc(1.0), accent)], Some((label, accent.ink()))),
            Fate::Finished => (ringed(palette.raised(), palette.muted(), 0.1), Some((label, text))),
            Fate::DeadEnd => {
                let bar = |turn: f32| {
                    polygon([-0.023, 0.023, 0.477, 0.523].map(|corner| (turn + corner, 0.54)))
                };
                let bars = [0.125, 0.375].map(|turn| (bar(turn), palette.danger()));
                ([(Shape::Disc(0.5), paper)].into_iter().chain(bars).collect(), None)
            }
            Fate::Solution => {
                // A star is not convex, but each point with three of the notches is.
                let corners = [(0.0, 1.55), (0.1, 0.9), (0.5, 0.9), (0.9, 0.9)];
                let point = |turn: f32| polygon(corners.map(|(corner, far)| (turn + corner, far)));
                let points = [0.0, 0.2, 0.4, 0.6, 0.8].map(|turn| (point(turn), palette.success()));
                (points.into(), Some((label, palette.success().ink())))
            }
            Fate::Folded => return Self::folded(label, palette, palette.muted()),
        };
        let length = label.as_ref().map_or(0, |(text, _): &(String, _)| text.chars().count());
        Self { shapes, label, label_size: (2.8 / length as f32).min(1.3) }
    }

    /// A finished subtree as one node, with an `edge` of that colour.
    pub fn folded(label: String, palette: Palette, edge: Rgb) -> Self {
        let corners = [[0.0, -1.2], [1.3, -0.55], [1.9, 0.75], [-1.9, 0.75], [-1.3, -0.55]];
        let moved = |by: f32| corners.map(|[x, y]: Point| [x - 0.8 * by * x, y - by * y.signum()]);
        let inset = |by| Shape::Polygon(moved(by).into());
        let shapes = vec![(inset(-0.04), edge), (inset(0.04), palette.raised())];
        Self { shapes, label: Some((label, palette.text)), label_size: 1.1 }
    }
}

/// Each corner is given by its clockwise turn from the top, and its distance.
fn polygon(corners: [(f32, f32); 4]) -> Shape {
    let point = |(turn, far): (f32, f32)| [far * (turn * TAU).sin(), -far * (turn * TAU).cos()];
    Shape::Polygon(corners.map(point).into())
}
