//! A picture as a list of shapes, lines of text and pieces of art. `y` runs down the page.

use crate::art::look::{Area, Art, Point, Pose};
use crate::art::typesetting::{Anchor, Type};
use crate::art::{Pixmap, Rgb};

use crate::text::Phrase;
use resvg::tiny_skia::{Path, PathBuilder, Transform};
use std::sync::Arc;

#[derive(Clone)]
pub struct Drawing {
    pub width: f32,
    pub height: f32,
    /// What it shows, for those who cannot see it.
    pub title: String,
    /// From the back to the front.
    pub items: Vec<Item>,
    /// Over all the items. Only slides have any, so only a PDF draws them.
    pub pictures: Vec<(Arc<Pixmap>, Area)>,
}

#[derive(Clone)]
pub enum Item {
    /// Filled or, if it has a `stroke` width, outlined.
    Shape { path: Path, colour: Rgb, opacity: f32, stroke: Option<f32> },
    /// `start` is the left end of the baseline.
    Text { text: String, start: Point, style: Type },
    /// `place` maps the unit square onto the page.
    Art { art: Art, place: Transform, opacity: f32 },
}

impl Item {
    fn place(&mut self, [x, y]: Point, scale: f32) {
        let by = Transform::from_scale(scale, scale).post_translate(x, y);
        match self {
            Self::Shape { path, stroke, .. } => {
                path.clone().transform(by).into_iter().for_each(|moved| *path = moved);
                *stroke = stroke.map(|width| width * scale);
            }
            Self::Text { start, style, .. } => {
                (*start, style.size) =
                    ([x + start[0] * scale, y + start[1] * scale], style.size * scale)
            }
            Self::Art { place, .. } => *place = place.post_concat(by),
        }
    }
}

impl Drawing {
    pub fn new(width: f32, height: f32, paper: Rgb, title: String) -> Self {
        let mut drawing = Self { width, height, title, items: Vec::new(), pictures: Vec::new() };
        drawing.fill(rectangle([0.0; 2], [width, height], 0.0), paper);
        drawing
    }

    /// Gives it paper of another size, on which all that is drawn moves by `offset`.
    pub fn grow(&mut self, [x, y]: Point, size: [f32; 2]) {
        [self.width, self.height] = size;
        self.items.iter_mut().skip(1).for_each(|item| item.place([x, y], 1.0));
        if let (Some(Item::Shape { path, .. }), Some(paper)) =
            (self.items.first_mut(), rectangle([0.0; 2], size, 0.0))
        {
            *path = paper;
        }
    }

    /// Draws another, without its paper, as large as it can be in the middle of `room`.
    pub fn include(&mut self, mut other: Self, room: Area) {
        let scale = (room.width() / other.width).min(room.height() / other.height);
        let Area { left, top, .. } =
            Area::around(room.at(0.5, 0.5), [other.width * scale, other.height * scale]);
        other.items.iter_mut().for_each(|item| item.place([left, top], scale));
        self.items.extend(other.items.into_iter().skip(1));
    }

    /// Adds paper on both sides, or above and below, until its width is `aspect` times its height.
    pub fn pad_to(&mut self, aspect: f32) {
        let size = [self.width.max(self.height * aspect), self.height.max(self.width / aspect)];
        self.grow([size[0] - self.width, size[1] - self.height].map(|it| (it / 2.0).floor()), size);
    }

    pub fn fill(&mut self, path: Option<Path>, colour: Rgb) {
        self.wash(path, colour, 1.0);
    }

    pub fn wash(&mut self, path: Option<Path>, colour: Rgb, opacity: f32) {
        self.items.extend(path.map(|path| Item::Shape { path, colour, opacity, stroke: None }));
    }

    pub fn stroke(&mut self, path: Option<Path>, colour: Rgb, width: f32) {
        let stroke = Some(width);
        self.items.extend(path.map(|path| Item::Shape { path, colour, opacity: 1.0, stroke }));
    }

    /// One line, with the middle of its digits at the height of `at`.
    pub fn text(&mut self, text: impl ToString, [x, y]: Point, anchor: Anchor, style: Type) {
        let text = text.to_string();
        let left = x - style.width(&text) * anchor.share();
        self.items.push(Item::Text { text, start: [left, y + 0.37 * style.size], style });
    }

    /// Lines no wider than `room`, from `top` down. Returns where they end.
    pub fn paragraph(
        &mut self,
        text: &str,
        [x, top]: Point,
        room: f32,
        anchor: Anchor,
        style: Type,
    ) -> f32 {
        let style = style.in_one_weight(text);
        style.lines(text, room).into_iter().fold(top, |top, line| {
            self.text(line, [x, top + style.leading() / 2.0], anchor, style);
            top + style.leading()
        })
    }

    pub fn art(&mut self, art: Art, middle: Point, side: f32) {
        self.posed_art(art, Pose::at(middle).scaled(side));
    }

    /// The pose is in the page's units.
    pub fn posed_art(&mut self, art: Art, Pose { at: [x, y], size, angle, opacity }: Pose) {
        let place = Transform::from_translate(-0.5, -0.5)
            .post_scale(size[0], size[1])
            .post_rotate(angle.to_degrees())
            .post_translate(x, y);
        self.items.push(Item::Art { art, place, opacity });
    }
}

/// The longer side of a piece of art on the page, or the thickness of a beam.
pub fn side_of(place: Transform) -> f32 {
    place.kx.hypot(place.sy)
}

pub fn rectangle([left, top]: Point, [width, height]: [f32; 2], radius: f32) -> Option<Path> {
    let (right, bottom) = (left + width, top + height);
    let corners = [[left, top], [right, top], [right, bottom], [left, bottom]];
    if radius == 0.0 {
        return polygon(corners);
    }
    let mut path = PathBuilder::new();
    path.move_to(left, bottom - radius);
    let ways = [[0.0, -1.0], [1.0, 0.0], [0.0, 1.0], [-1.0, 0.0]];
    for ([x, y], [across, down]) in corners.into_iter().zip(ways) {
        path.line_to(x - across * radius, y - down * radius);
        path.quad_to(x, y, x - down * radius, y + across * radius);
    }
    path.close();
    path.finish()
}

pub fn plate(area: Area, radius: f32) -> Option<Path> {
    rectangle([area.left, area.top], [area.width(), area.height()], radius)
}

pub fn circle([x, y]: Point, radius: f32) -> Option<Path> {
    PathBuilder::from_circle(x, y, radius)
}

pub fn line(points: impl IntoIterator<Item = Point>) -> Option<Path> {
    joined(points).finish()
}

pub fn polygon(points: impl IntoIterator<Item = Point>) -> Option<Path> {
    let mut path = joined(points);
    path.close();
    path.finish()
}

fn joined(points: impl IntoIterator<Item = Point>) -> PathBuilder {
    let mut path = PathBuilder::new();
    for [x, y] in points {
        if path.is_empty() { path.move_to(x, y) } else { path.line_to(x, y) }
    }
    path
}

pub fn cross([x, y]: Point, reach: f32) -> Option<Path> {
    let mut path = joined([[x - reach, y - reach], [x + reach, y + reach]]);
    path.move_to(x + reach, y - reach);
    path.line_to(x - reach, y + reach);
    path.finish()
}

/// A fault in writing a drawing.
pub fn failed(cause: impl ToString) -> Phrase {
    Phrase::new("export-failed").with("cause", cause)
}
