//! Screenshots, read back as pixels.

use resvg::tiny_skia::Pixmap;
use std::path::Path;

#[derive(PartialEq)]
pub struct Picture(Pixmap);

impl From<Pixmap> for Picture {
    fn from(pixmap: Pixmap) -> Self {
        Self(pixmap)
    }
}

impl Picture {
    pub fn load(path: &Path) -> Self {
        Self(Pixmap::load_png(path).expect("a PNG file"))
    }

    pub fn save(&self, path: &Path) {
        self.0.save_png(path).expect("a PNG file is written");
    }

    pub fn size(&self) -> (u32, u32) {
        (self.0.width(), self.0.height())
    }

    /// The red, green and blue of one pixel.
    pub fn colour(&self, [x, y]: [u32; 2]) -> [u8; 3] {
        let pixel = self.0.pixel(x, y).expect("inside the picture");
        [pixel.red(), pixel.green(), pixel.blue()]
    }

    /// The square at `[left, top, side]` cut into `count` by `count` tiles, and each one's mean colour.
    pub fn tiles(&self, [left, top, side]: [f64; 3], count: u32) -> Vec<[f64; 3]> {
        const SAMPLES: u32 = 8;
        let at = |edge: f64, tile: u32, sample: u32| {
            let part = (f64::from(tile * SAMPLES + sample) + 0.5) / f64::from(count * SAMPLES);
            (edge + side * part) as u32
        };
        let mean = |tile: u32| {
            let point = |it: u32| {
                [at(left, tile % count, it % SAMPLES), at(top, tile / count, it / SAMPLES)]
            };
            let colours = Vec::from_iter((0..SAMPLES * SAMPLES).map(|it| self.colour(point(it))));
            let sum = |channel: usize| colours.iter().map(|it| f64::from(it[channel])).sum::<f64>();
            [0, 1, 2].map(|channel| sum(channel) / colours.len() as f64)
        };
        (0..count * count).map(mean).collect()
    }

    /// The share of the pixels in `[left, top, width, height]` that plainly differ from `other`'s.
    pub fn difference(&self, other: &Self, [left, top, width, height]: [f64; 4]) -> f64 {
        let ys = top as u32..(top + height) as u32;
        let points = ys.flat_map(|y| (left as u32..(left + width) as u32).map(move |x| (x, y)));
        let differs = |&(x, y): &(u32, u32)| {
            let [ours, theirs] = [self, other].map(|picture| picture.colour([x, y]));
            ours.iter().zip(theirs).any(|(a, b)| a.abs_diff(b) > 16)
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

/// The squares of the queens `rows`, as [`Picture::occupied`] lists them.
pub fn squares(rows: &[usize]) -> Vec<(usize, usize)> {
    (1..).zip(rows.iter().copied()).collect()
}
