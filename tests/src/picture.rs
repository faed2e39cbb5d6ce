//! Screenshots, read back as pixels.

use resvg::tiny_skia::Pixmap;
use std::path::Path;

/// A screenshot.
pub struct Picture(Pixmap);

impl From<Pixmap> for Picture {
    fn from(pixmap: Pixmap) -> Self {
        Self(pixmap)
    }
}

impl Picture {
    /// Reads a PNG file.
    pub fn load(path: &Path) -> Self {
        Self(Pixmap::load_png(path).expect("a PNG file"))
    }

    /// Writes a PNG file.
    pub fn save(&self, path: &Path) {
        self.0.save_png(path).expect("a PNG file is written");
    }

    /// Its width and height.
    pub fn size(&self) -> (u32, u32) {
        (self.0.width(), self.0.height())
    }

    /// The share of the pixels in `[left, top, width, height]` that plainly differ from `other`'s.
    pub fn difference(&self, other: &Self, [left, top, width, height]: [f64; 4]) -> f64 {
        let ys = top as u32..(top + height) as u32;
        let points = ys.flat_map(|y| (left as u32..(left + width) as u32).map(move |x| (x, y)));
        let differs = |&(x, y): &(u32, u32)| {
            let [a, b] =
                [self, other].map(|picture| picture.0.pixel(x, y).expect("inside the picture"));
            let channels = [(a.red(), b.red()), (a.green(), b.green()), (a.blue(), b.blue())];
            channels.iter().any(|(a, b)| a.abs_diff(*b) > 16)
        };
        points.filter(differs).count() as f64 / (width * height)
    }

    /// The `(across, down)` of each square, counted from 1, that holds something which it does not
    /// hold in `empty`.
    pub fn occupied(
        &self,
        empty: &Self,
        [left, top, side, _]: [f64; 4],
        n: usize,
    ) -> Vec<(usize, usize)> {
        let cell = side / n as f64;
        let squares = (1..=n).flat_map(|across| (1..=n).map(move |down| (across, down)));
        let start = |index: usize| (index as f64 - 0.65) * cell;
        let middle =
            |&(across, down): &_| [left + start(across), top + start(down), 0.3 * cell, 0.3 * cell];
        squares.filter(|square| self.difference(empty, middle(square)) > 0.3).collect()
    }
}
