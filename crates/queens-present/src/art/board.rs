//! Assembles an empty board from its style's strips of squares and its frame.

use super::palette::Rgb;
use super::styles::BoardStyle;
use super::svg::blank;
use queens_core::Size;
use resvg::tiny_skia::Pixmap;

impl BoardStyle {
    /// Draws a board whose squares are `cell` pixels wide, in a frame `margin` pixels thick.
    pub fn picture(&self, size: Size, cell: u32, margin: u32) -> Pixmap {
        let n = size.get() as u32;
        let side = n * cell + 2 * margin;
        let mut pixmap = blank(side, side);
        let strips = [&self.light, &self.dark].map(|svg| svg.stretched(svg.squares() * cell, cell));
        let edge = self.frame.stretched(side, margin);

        let side = pixmap.width();
        for (y, line) in (0..).zip(pixmap.pixels_mut().chunks_mut(side as usize)) {
            for (x, pixel) in (0..).zip(line) {
                // The nearest edge owns a pixel of the frame, which mitres the corners.
                let (right, bottom) = (side - 1 - x, side - 1 - y);
                let (depth, along) = (y, x).min((right, y)).min((bottom, right)).min((x, bottom));
                let source = if depth < margin {
                    edge.pixel(along, depth)
                } else {
                    let (x, y) = (x - margin, y - margin);
                    let (across, down) = (x / cell, y / cell);
                    let strip = &strips[((across + down) % 2) as usize];
                    let variant = scatter(across, down) % (strip.width() / cell).max(1);
                    strip.pixel(variant * cell + x % cell, y % cell)
                };
                *pixel = source.unwrap_or(*pixel);
            }
        }
        pixmap
    }

    /// The colour for axis numbers on the frame.
    pub fn label_colour(&self) -> Rgb {
        let edge = self.frame.stretched(16, 9);
        let middle = edge.pixels()[edge.pixels().len() / 2].demultiply();
        Rgb([middle.red(), middle.green(), middle.blue()]).ink()
    }
}

/// A fixed, irregular choice for each square, so that the grain does not repeat in rows.
fn scatter(across: u32, down: u32) -> u32 {
    across / 2 + 2 * down + (across * down) / 5
}
