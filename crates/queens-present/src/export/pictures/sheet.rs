//! Many solutions side by side.

use super::board::board;
use crate::art::BoardPicture;
use crate::art::typesetting::Anchor;
use crate::export::drawing::Drawing;
use crate::export::options::Paper;
use crate::export::studio::Studio;
use queens_core::{Position, Queens};

const PADDING: f32 = 34.0;
const HEADING: f32 = 36.0;
/// A board, the gap beside it and the label under it, as parts of the pitch of a row of boards.
const BOARD: f32 = 0.9;
const LINE_PITCH: f32 = 1.1;

pub struct Sheet {
    pub position: Position,
    pub solutions: Vec<Queens>,
    pub is_unique: bool,
    /// Whether there are no more than these.
    pub is_whole: bool,
}

impl Sheet {
    /// The boards across and down a printed page: fewer as they grow, so that they can be read.
    fn page_shape(&self) -> [usize; 2] {
        match (self.solutions.len(), self.position.size().get()) {
            (..=4, _) | (_, 17..) => [2, 2],
            (..=12, _) | (_, 11..) => [3, 3 + usize::from(self.solutions.len() > 9)],
            _ => [4, 5],
        }
    }

    pub fn page_count(&self) -> usize {
        self.solutions.len().div_ceil(self.page_shape().iter().product())
    }

    /// That page of A4, or else one wide picture of them all.
    pub fn picture(&self, studio: &Studio, page: Option<usize>) -> Drawing {
        let (words, n, count) = (&studio.words, self.position.size().get(), self.solutions.len());
        let (across, shown, pitch, [width, height]) = match page {
            Some(page) => {
                let ([across, down], [width, height]) = (self.page_shape(), Paper::A4.points());
                let tallest = (height - 2.0 * PADDING - HEADING) / down as f32 / LINE_PITCH;
                let pitch = ((width - 2.0 * PADDING) / (across as f32 - 1.0 + BOARD)).min(tallest);
                let first = page * across * down;
                (across, first..count.min(first + across * down), pitch, [width, height])
            }
            None => {
                let across =
                    ((count as f32 * 1.7).sqrt().round() as usize).clamp(count.min(4), count);
                let across = count.div_ceil(count.div_ceil(across));
                let pitch = (n as f32 * 22.0).max(if count <= 12 { 300.0 } else { 180.0 });
                let width = pitch * (across as f32 - 1.0 + BOARD);
                let height = HEADING + pitch * LINE_PITCH * count.div_ceil(across) as f32 - 16.0;
                let size = [width, height].map(|side| (side + 2.0 * PADDING).round());
                (across, 0..count, pitch, size)
            }
        };
        let id = match (self.is_whole, self.is_unique) {
            (true, false) => "export-sheet-all",
            (true, true) => "export-sheet-unique",
            (false, false) => "export-sheet-first",
            (false, true) => "export-sheet-first-unique",
        };
        let title = words.with(id, [("n", n.into()), ("count", count.into())]);
        let mut drawing = Drawing::new(width, height, studio.palette.background, title.clone());
        let heading =
            studio.text((width / 45.0).clamp(18.0, 32.0)).bold().fitted(&title, width - PADDING);
        drawing.text(title, [width / 2.0, PADDING + 4.0], Anchor::Middle, heading);

        let (side, left) = (pitch * BOARD, (width - pitch * (across as f32 - 1.0 + BOARD)) / 2.0);
        for (place, index) in shown.enumerate() {
            let x = left + (place % across) as f32 * pitch;
            let y = PADDING + HEADING + (place / across) as f32 * pitch * LINE_PITCH;
            let picture = BoardPicture::new(self.position.clone(), self.solutions[index], None);
            board(&mut drawing, studio, (&picture, &Default::default()), [x, y], side, 8);
            let number = words.with("solution-number", [("index", (index + 1).into())]);
            let (rows, baseline) =
                (words.numbers(picture.queens).replace(' ', "  "), y + side + pitch * 0.07);
            let style =
                studio.text(pitch * 0.07).fitted(&format!("{number}    {rows}"), side * 0.96);
            let muted = style.coloured(studio.palette.muted());
            drawing.text(number, [x, baseline], Anchor::Left, muted);
            drawing.text(rows, [x + side, baseline], Anchor::Right, style.bold());
        }
        drawing
    }
}
