//! Flat shapes and short labels, which the window and the exports both draw: charts, and what is
//! written over a board.

use super::sprite::Point;
use crate::art::palette::Rgb;

#[derive(Clone, Copy, Debug)]
pub struct Area {
    pub left: f32,
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
}

impl Area {
    pub fn around([x, y]: Point, [width, height]: Point) -> Self {
        Self::from_corner([x - width / 2.0, y - height / 2.0], [width, height])
    }

    pub fn from_corner([left, top]: Point, [width, height]: Point) -> Self {
        Self { left, top, right: left + width, bottom: top + height }
    }

    pub fn width(self) -> f32 {
        self.right - self.left
    }

    pub fn height(self) -> f32 {
        self.bottom - self.top
    }

    /// Those parts of the way across and down.
    pub fn at(self, across: f32, down: f32) -> Point {
        [self.left + across * self.width(), self.top + down * self.height()]
    }

    /// Smaller by that much on each side.
    pub fn inset(self, by: f32) -> Self {
        Self {
            left: self.left + by,
            top: self.top + by,
            right: self.right - by,
            bottom: self.bottom - by,
        }
    }

    pub fn middle(self) -> Point {
        self.at(0.5, 0.5)
    }

    pub fn contains(self, [x, y]: Point) -> bool {
        (self.left..self.right).contains(&x) && (self.top..self.bottom).contains(&y)
    }

    /// One of `columns` by `rows` equal parts, counted along each row in turn.
    pub fn tile(self, [columns, rows]: [usize; 2], index: usize) -> Self {
        let size = [self.width() / columns as f32, self.height() / rows as f32];
        let [across, down] = [(index % columns) as f32, (index / columns) as f32];
        Self::from_corner([self.left + across * size[0], self.top + down * size[1]], size)
    }
}

#[derive(Clone, Debug)]
pub struct Label {
    pub text: String,
    pub at: Point,
    /// How much of it lies to the left of `at`: 0, ½ or 1.
    pub anchor: f32,
    pub size: f32,
    /// It is made smaller rather than wider than this.
    pub room: f32,
    pub is_bold: bool,
    pub is_code: bool,
}

impl Label {
    pub fn new(text: impl ToString, at: Point, size: f32) -> Self {
        Self {
            text: text.to_string(),
            at,
            anchor: 0.5,
            size,
            room: f32::MAX,
            is_bold: false,
            is_code: false,
        }
    }

    pub fn left(self) -> Self {
        Self { anchor: 0.0, ..self }
    }

    pub fn right(self) -> Self {
        Self { anchor: 1.0, ..self }
    }

    pub fn bold(self) -> Self {
        Self { is_bold: true, ..self }
    }

    pub fn within(self, room: f32) -> Self {
        Self { room, ..self }
    }
}

#[derive(Clone, Debug)]
pub enum Part {
    /// With the radius of its corners.
    Plate(Area, f32),
    Disc(Point, f32),
    /// With its width.
    Line(Vec<Point>, f32),
    /// It is convex, and its corners go clockwise.
    Polygon(Vec<Point>),
    Label(Label),
}

/// Its parts from back to front, each with its colour and opacity.
#[derive(Clone, Debug, Default)]
pub struct Figure(pub Vec<(Part, Rgb, f32)>);

/// In points or pixels. A smaller label is left out.
pub const SMALLEST_LABEL: f32 = 5.0;

impl Figure {
    pub fn wash(&mut self, area: Area, colour: Rgb, opacity: f32) {
        self.0.push((Part::Plate(area, 0.0), colour, opacity));
    }

    pub fn plate(&mut self, area: Area, radius: f32, colour: Rgb) {
        let radius = radius.min(area.width() / 2.0).min(area.height() / 2.0).max(0.0);
        self.0.push((Part::Plate(area, radius), colour, 1.0));
    }

    pub fn disc(&mut self, at: Point, radius: f32, colour: Rgb) {
        self.0.push((Part::Disc(at, radius), colour, 1.0));
    }

    pub fn line(&mut self, points: impl IntoIterator<Item = Point>, width: f32, colour: Rgb) {
        self.0.push((Part::Line(points.into_iter().collect(), width), colour, 1.0));
    }

    pub fn polygon(&mut self, corners: impl IntoIterator<Item = Point>, colour: Rgb) {
        self.0.push((Part::Polygon(corners.into_iter().collect()), colour, 1.0));
    }

    pub fn outline(&mut self, area: Area, width: f32, colour: Rgb) {
        let corners = [[0.5, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0], [0.0, 0.0], [0.5, 0.0]];
        self.line(corners.map(|[across, down]| area.at(across, down)), width, colour);
    }

    pub fn label(&mut self, label: Label, colour: Rgb) {
        self.0.push((Part::Label(label), colour, 1.0));
    }

    /// Its parts with every length multiplied by `scale`, and then moved by `origin`.
    pub fn placed(&self, origin: Point, scale: f32) -> impl Iterator<Item = (Part, Rgb, f32)> {
        let place = move |[x, y]: Point| [origin[0] + x * scale, origin[1] + y * scale];
        self.0.iter().map(move |(part, colour, opacity)| {
            let part = match part {
                Part::Plate(area, radius) => {
                    let size = [area.width() * scale, area.height() * scale];
                    Part::Plate(Area::from_corner(place(area.at(0.0, 0.0)), size), radius * scale)
                }
                Part::Disc(at, radius) => Part::Disc(place(*at), radius * scale),
                Part::Line(points, width) => {
                    Part::Line(points.iter().copied().map(place).collect(), width * scale)
                }
                Part::Polygon(corners) => {
                    Part::Polygon(corners.iter().copied().map(place).collect())
                }
                Part::Label(it) => {
                    let (at, size, room) = (place(it.at), it.size * scale, it.room * scale);
                    Part::Label(Label { at, size, room, ..it.clone() })
                }
            };
            (part, *colour, *opacity)
        })
    }
}
