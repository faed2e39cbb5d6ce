//! A picture of any problem at one step: named pieces, which can be followed from step to step, and what a click hits.

use super::figure::{Area, Figure, Label, Part};
use super::sprite::Point;
use queens_core::Size;
use std::collections::HashMap;

/// What a piece is, and which of those.
type Name = (&'static str, usize);

/// It fills a square of [`Self::SIDE`] units, inside the frame of the style's board.
#[derive(Clone, Debug, Default)]
pub struct Scene {
    /// The chequered board that shows through it. Otherwise it covers the squares.
    pub board: Option<Size>,
    /// From back to front.
    pub pieces: Vec<(Name, Figure)>,
    /// Where each choice that is on offer can be clicked, with its number.
    pub choices: Vec<(Area, usize)>,
    /// The same for the places at which an instance can be drawn. The first that is hit counts.
    pub places: Vec<(Area, usize)>,
    /// For those who cannot see it.
    pub description: String,
}

impl Scene {
    pub const SIDE: f32 = 100.0;
    pub const WHOLE: Area = Area { left: 0.0, top: 0.0, right: Self::SIDE, bottom: Self::SIDE };

    /// A new piece, in front of the others.
    pub fn piece(&mut self, kind: &'static str, index: usize) -> &mut Figure {
        &mut self.pieces.push_mut(((kind, index), Figure::default())).1
    }

    pub fn figure(&self) -> Figure {
        Figure(self.pieces.iter().flat_map(|(_, figure)| figure.0.iter().cloned()).collect())
    }

    /// This scene, that `part` of the way from an `earlier` one. Pieces glide, new ones grow or fade in, and old ones go.
    pub fn reached_from(&self, earlier: &Self, part: f32) -> Figure {
        let mut before: HashMap<Name, &Figure> =
            earlier.pieces.iter().map(|(name, figure)| (*name, figure)).collect();
        let mut all = Figure::default();
        for (name, figure) in &self.pieces {
            let from = before.remove(name);
            for (place, (shape, colour, opacity)) in figure.0.iter().enumerate() {
                let old = from.and_then(|from| from.0.get(place));
                all.0.push(match old.and_then(|old| Some((between(&old.0, shape, part)?, old))) {
                    Some((shape, old)) => {
                        (shape, old.1.mix(*colour, part), mix(old.2, *opacity, part))
                    }
                    None => (grown(shape, part), *colour, opacity * part),
                });
            }
        }
        let gone = earlier
            .pieces
            .iter()
            .filter(|(name, _)| before.contains_key(name))
            .flat_map(|(_, figure)| &figure.0);
        all.0.extend(gone.map(|(shape, colour, opacity)| {
            (grown(shape, 1.0 - part), *colour, opacity * (1.0 - part))
        }));
        all
    }
}

fn mix(from: f32, to: f32, part: f32) -> f32 {
    from + (to - from) * part
}

/// That `part` of the way from one point to another.
pub fn along(from: Point, to: Point, part: f32) -> Point {
    [mix(from[0], to[0], part), mix(from[1], to[1], part)]
}

/// A straight line is drawn out from its start.
fn grown(shape: &Part, part: f32) -> Part {
    match shape {
        Part::Line(points, width) if points.len() == 2 => {
            Part::Line(vec![points[0], along(points[0], points[1], part)], *width)
        }
        other => other.clone(),
    }
}

fn between(from: &Part, to: &Part, part: f32) -> Option<Part> {
    let length = |from: &f32, to: &f32| mix(*from, *to, part);
    let points = |from: &[Point], to: &[Point]| {
        (from.len() == to.len())
            .then(|| from.iter().zip(to).map(|(from, to)| along(*from, *to, part)).collect())
    };
    Some(match (from, to) {
        (Part::Plate(from, old), Part::Plate(to, new)) => {
            let size = along([from.width(), from.height()], [to.width(), to.height()], part);
            Part::Plate(
                Area::around(along(from.middle(), to.middle(), part), size),
                length(old, new),
            )
        }
        (Part::Disc(from, old), Part::Disc(to, new)) => {
            Part::Disc(along(*from, *to, part), length(old, new))
        }
        (Part::Line(from, old), Part::Line(to, new)) => {
            Part::Line(points(from, to)?, length(old, new))
        }
        (Part::Polygon(from), Part::Polygon(to)) => Part::Polygon(points(from, to)?),
        (Part::Label(from), Part::Label(to)) => Part::Label(Label {
            at: along(from.at, to.at, part),
            size: length(&from.size, &to.size),
            ..to.clone()
        }),
        _ => return None,
    })
}
