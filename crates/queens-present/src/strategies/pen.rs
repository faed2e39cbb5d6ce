//! Draws over a board, in squares. Its marks have colours of their own, and an edge that stands
//! out, so that they show in any style.

use crate::art::Rgb;
use crate::art::look::{Area, FRAME, Figure, Label, Point};
use crate::text::Fill;
use queens_core::strategies::Cell;

pub const DARK: Rgb = Rgb([24, 24, 30]);
pub const WHITE: Rgb = Rgb([255; 3]);
pub const RED: Rgb = Rgb([200, 20, 14]);
pub const GREEN: Rgb = Rgb([0, 122, 61]);
/// These three can be told apart with any kind of colour vision.
pub const AMBER: Rgb = Rgb([255, 184, 28]);
pub const BLUE: Rgb = Rgb([86, 180, 233]);
pub const PINK: Rgb = Rgb([240, 140, 200]);

pub struct Pen {
    pub figure: Figure,
    pub n: f32,
    fill: Fill,
}

impl Pen {
    pub fn new(n: usize, fill: Fill) -> Self {
        Self { figure: Figure::default(), n: n as f32, fill }
    }

    /// The thickness of the frame.
    pub fn margin(&self) -> f32 {
        self.n * f32::from(FRAME) / f32::from(100 - 2 * FRAME)
    }

    /// Lines must show on a crowded board too.
    pub fn stroke(&self) -> f32 {
        0.05 * (self.n / 8.0).sqrt()
    }

    /// So far along the columns, and along the rows.
    pub fn point(&self, col: f32, row: f32) -> Point {
        self.fill.orient(col, row).into()
    }

    pub fn centre(&self, cell: Cell) -> Point {
        self.point(cell.col as f32 + 0.5, cell.row as f32 + 0.5)
    }

    pub fn area(&self, [col, row]: Point, [cols, rows]: Point) -> Area {
        Area::from_corner(self.point(col, row), self.point(cols, rows))
    }

    pub fn line(&mut self, points: &[Point], width: f32, colour: Rgb) {
        self.lines(&[points], width, colour);
    }

    /// They share one edge.
    pub fn lines(&mut self, lines: &[&[Point]], width: f32, colour: Rgb) {
        for (width, colour) in [(1.8 * width, colour.ink()), (width, colour)] {
            lines.iter().for_each(|line| self.figure.line(line.iter().copied(), width, colour));
        }
    }

    pub fn cross(&mut self, [x, y]: Point, reach: f32, colour: Rgb) {
        let [one, other] = [reach, -reach].map(|it| [[x - reach, y - it], [x + reach, y + it]]);
        self.lines(&[&one, &other], 0.4 * reach, colour);
    }

    pub fn disc(&mut self, at: Point, radius: f32, colour: Rgb) {
        self.figure.disc(at, radius, colour.ink());
        self.figure.disc(at, radius * 0.88, colour);
    }

    pub fn number(&mut self, at: Point, radius: f32, number: usize, colour: Rgb) {
        // Square, because some sets' queens are discs.
        for (side, colour) in [(1.9 * radius, colour.ink()), (1.72 * radius, colour)] {
            self.figure.plate(Area::around(at, [side; 2]), 0.2 * side, colour);
        }
        let label = Label::new(number, at, 1.25 * radius).bold().within(1.55 * radius);
        self.figure.label(label, colour.ink());
    }

    /// A short text on a plate, kept on the board.
    pub fn tag(&mut self, at: Point, text: &str, colour: Rgb) {
        let size = 0.036 * self.n;
        let extent = [size * (0.6 * text.chars().count() as f32 + 0.6), 1.45 * size];
        let at =
            [0, 1].map(|axis| at[axis].min(self.n - extent[axis] / 2.0).max(extent[axis] / 2.0));
        self.figure.plate(
            Area::around(at, extent.map(|it| it + 0.16 * size)),
            0.4 * size,
            colour.ink(),
        );
        self.figure.plate(Area::around(at, extent), 0.35 * size, colour);
        self.figure.label(Label::new(text, at, size).bold().within(extent[0]), colour.ink());
    }

    pub fn outline_column(&mut self, col: usize, colour: Rgb) {
        let (area, width) = (self.area([col as f32, 0.0], [1.0, self.n]), 1.4 * self.stroke());
        self.figure.outline(area, 1.8 * width, colour.ink());
        self.figure.outline(area, width, colour);
    }

    /// The ends of a line between two squares that stops `gaps` short of their middles.
    pub fn between(&self, ends: [Cell; 2], gaps: [f32; 2]) -> [Point; 2] {
        let [from, to] = ends.map(|cell| self.centre(cell));
        let length = (to[0] - from[0]).hypot(to[1] - from[1]);
        [gaps[0], length - gaps[1]]
            .map(|far| [0, 1].map(|it| from[it] + (to[it] - from[it]) * far / length))
    }

    pub fn arrow(&mut self, ends: [Cell; 2], start_gap: f32, colour: Rgb) {
        if ends[0] == ends[1] {
            return;
        }
        let [tail, tip] = self.between(ends, [start_gap, 0.44]);
        let (back, side) = ((ends[1].row as f32 - ends[0].row as f32).signum() * -0.17, 0.15);
        let barb = |side| [0, 1].map(|axis| tip[axis] + self.point(side, back)[axis]);
        self.lines(&[&[tail, tip], &[barb(-side), tip, barb(side)]], 1.5 * self.stroke(), colour);
    }
}
