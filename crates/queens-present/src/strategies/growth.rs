//! Why backtracking wins: Nᴺ, N! and its tries against N, on a logarithmic scale.

use super::plot::{Canvas, LINE_HEIGHT, TEXT};
use crate::art::BoardPicture;
use crate::art::look::{Area, Label};
use crate::text::{Words, grouped, power};
use queens_core::strategies::growth::{all_boards, permutations, tries};
use queens_core::{Position, Queens, Size};
use std::ops::{ControlFlow, RangeInclusive};

/// The chart goes this far, or on to the size that it marks.
const USUAL_LAST: usize = 12;

#[derive(Clone)]
pub struct Growth {
    pub marked: usize,
    /// Nᴺ, N! and the tries, from the first of [`Self::SIZES`].
    counts: Vec<[u64; 3]>,
}

impl Growth {
    /// The next would take a second to count.
    pub const SIZES: RangeInclusive<usize> = 4..=14;

    /// Marks the nearest of [`Self::SIZES`].
    pub fn new(size: usize) -> Self {
        let (first, last) = Self::SIZES.into_inner();
        let marked = size.clamp(first, last);
        let sizes = (first..=marked.max(USUAL_LAST)).filter_map(|n| Size::new(n).ok());
        let counts = |it| [all_boards(it).unwrap_or(0) as u64, permutations(it) as u64, tries(it)];
        Self { marked, counts: sizes.map(counts).collect() }
    }

    fn place(&self) -> usize {
        self.marked - Self::SIZES.start()
    }

    /// The first solution of the size that is marked.
    pub fn board(&self) -> BoardPicture {
        let position = Position::from(Size::new(self.marked).unwrap_or_default());
        let first = position.each_solution(|it| ControlFlow::Break(*it)).break_value();
        BoardPicture::new(position, first.unwrap_or(Queens::EMPTY), None)
    }

    pub fn sentence(&self, words: &Words) -> String {
        // A number in a message is a float, which would round these.
        let [boards, _, tries] = self.counts[self.place()].map(grouped);
        let values =
            [("n", self.marked.into()), ("boards", boards.into()), ("tries", tries.into())];
        words.with("growth-sentence", values)
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, area: Area) {
        let (palette, words) = (canvas.palette, canvas.words);
        let legend = Area { bottom: area.top + 3.3 * LINE_HEIGHT, ..area };
        let (left, top, bottom) =
            (area.left + 40.0, legend.bottom + 16.0, area.bottom - LINE_HEIGHT - 2.0);
        let inside = Area { left, top, right: area.right - 12.0, bottom };
        let last = self.counts.len() - 1;
        let decades = 2 * (self.counts[last][0].ilog10() / 2 + 1);
        let point = |place: usize, count: u64| {
            inside.at(place as f32 / last as f32, 1.0 - (count as f32).log10() / decades as f32)
        };
        let stride = 2 * (decades as f32 * 9.0 / inside.height()).ceil().max(1.0) as usize;
        for decade in (0..=decades).step_by(stride) {
            let ends = [0, last].map(|place| point(place, 10u64.pow(decade)));
            canvas.rule(ends);
            let name = if decade == 0 { "1".into() } else { power(10, decade as usize) };
            canvas.note(Label::new(name, [left - 8.0, ends[0][1]], TEXT).right());
        }
        canvas
            .note(Label::new("N", [area.left + 8.0, area.bottom - LINE_HEIGHT / 2.0], TEXT).left());
        for (place, n) in Self::SIZES.take(last + 1).enumerate() {
            let x = point(place, 1)[0];
            let label = Label::new(n, [x, area.bottom - LINE_HEIGHT / 2.0], TEXT);
            if n == self.marked {
                let band = Area { left: x - 9.0, right: x + 9.0, ..inside };
                canvas.figure.wash(band, palette.text, 0.1);
                canvas.figure.label(label.bold(), palette.text);
            } else {
                canvas.note(label);
            }
        }
        let series = [
            ("growth-boards", palette.danger()),
            ("growth-permutations", palette.muted()),
            ("growth-tries", palette.success()),
        ];
        for (index, (id, colour)) in series.into_iter().enumerate() {
            let points = Vec::from_iter((0..=last).map(|it| point(it, self.counts[it][index])));
            let key = legend.tile([1, 3], index);
            let [x, y] = key.at(0.0, 0.5);
            canvas.figure.line(points.iter().copied(), 2.6, colour);
            canvas.figure.line([[x + 4.0, y], [x + 30.0, y]], 2.6, colour);
            // A disc, a square or nothing tells the lines apart without their colours.
            for at in points.into_iter().chain([[x + 17.0, y]]) {
                match index {
                    0 => canvas.figure.plate(Area::around(at, [8.0; 2]), 0.0, colour),
                    2 => canvas.figure.disc(at, 4.5, colour),
                    _ => {}
                }
            }
            let (count, room) = (grouped(self.counts[self.place()][index]), key.width() - 46.0);
            let share = (count.len() as f32 * 0.55 * TEXT / room).min(0.5);
            let name = Label::new(words.get(id), [x + 38.0, y], TEXT).left();
            canvas.figure.label(name.within(room * (1.0 - share)), palette.text);
            let count = Label::new(count, key.at(1.0, 0.5), TEXT).right().bold();
            canvas.figure.label(count.within(room * share), palette.text);
        }
    }
}
