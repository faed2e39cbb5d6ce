//! What a program remembers: its calls, its array, or both side by side.

use super::code::SMALLEST_CODE;
use crate::art::BoardPicture;
use crate::art::look::Area;
use crate::art::typesetting::Anchor::{Left, Right};
use crate::code::{Call, ProgramState};
use crate::export::drawing::{Drawing, plate};
use crate::export::studio::Studio;
use crate::problems::Search;
use crate::text::Words;
use queens_core::{Algorithm, Cursor};

/// A deeper stack shows its innermost calls.
const MOST_ROWS: usize = 13;
/// In font sizes.
const PITCH: f32 = 1.5;

#[derive(Clone)]
pub struct StackCard {
    /// The id of its message.
    pub title: &'static str,
    pub rows: Vec<String>,
    /// The index of the row that is at work.
    pub lit: Option<usize>,
    /// Room is kept for this many rows, so that the frames of an animation are alike.
    pub levels: usize,
}

impl StackCard {
    pub fn of_problem(search: &Search) -> Self {
        let row = |(depth, choice): (usize, Option<String>)| match choice {
            Some(choice) => {
                format!("explore({depth}) {}={choice}", search.instance.about().variable)
            }
            None => format!("explore({depth})"),
        };
        let rows = Vec::from_iter(search.calls().into_iter().map(row));
        Self {
            title: "call-stack",
            lit: rows.len().checked_sub(1),
            levels: search.levels_and_width()[0] + 1,
            rows,
        }
    }

    pub fn of_calls(calls: &[Call], words: &Words) -> Self {
        let (outer, inner) = words.fill().orient("col", "row");
        let row = |call: &Call| {
            let Call { col, row } = call.numbered(words);
            format!(
                "place({outer}={col}){}",
                row.map(|it| format!(" {inner}={it}")).unwrap_or_default()
            )
        };
        let rows = Vec::from_iter(calls.iter().map(row));
        Self { title: "call-stack", lit: rows.len().checked_sub(1), levels: rows.len(), rows }
    }

    /// `is_stack` says that the iterative program has a stack of its own in place of `Q`.
    pub fn of_search(
        cursor: &Cursor,
        algorithms: &[Algorithm],
        is_stack: bool,
        words: &Words,
    ) -> Self {
        let (calls, board) =
            (Self::of_calls(&Call::stack(cursor), words), BoardPicture::at(cursor));
        let cols =
            cursor.size().cols().filter(|col| !is_stack || col.index() < cursor.queens().len());
        let cells = Vec::from_iter(cols.map(|col| match words.numbers(board.array_text(col)) {
            value if is_stack => value,
            value => format!("Q[{}]={value}", words.number(col.number())),
        }));
        match algorithms {
            [Algorithm::Recursive] => calls,
            [Algorithm::Iterative] => {
                let lit = ProgramState::of(Algorithm::Iterative, cursor).col.map(|col| col - 1);
                let title = if is_stack { "explicit-stack" } else { "array-state" };
                Self { title, lit, levels: cells.len(), rows: cells }
            }
            _ => {
                let wide = calls.rows.iter().map(String::len).max().unwrap_or(0);
                let text =
                    |all: &[String], level: usize| all.get(level).cloned().unwrap_or_default();
                let row =
                    |level| format!("{:wide$}  {}", text(&calls.rows, level), text(&cells, level));
                let rows = Vec::from_iter((0..calls.rows.len().max(cells.len())).map(row));
                let title = if is_stack { "stack-and-stack" } else { "stack-and-array" };
                Self { title, levels: rows.len(), rows, lit: calls.lit }
            }
        }
    }

    /// The index of the first row in view, and how many rows there is room for.
    fn window(&self) -> (usize, usize) {
        let count = self.levels.max(self.rows.len()).clamp(2, MOST_ROWS);
        let last = self.lit.map_or(0, |lit| lit + 1).min(self.rows.len());
        (if last > count { last + 1 - count } else { 0 }, count)
    }

    fn width(&self, studio: &Studio) -> f32 {
        let rows = self.rows.iter().map(String::as_str).chain(["place(col=10) row=10"]);
        rows.map(|row| studio.text(1.0).code().width(row)).fold(0.0, f32::max) + 1.0
    }

    pub(super) fn least_size(&self, studio: &Studio) -> [f32; 2] {
        [self.width(studio), PITCH * self.window().1 as f32].map(|it| it * SMALLEST_CODE)
    }

    pub(super) fn draw(&self, drawing: &mut Drawing, studio: &Studio, area: Area) {
        let ((first, count), palette, words) = (self.window(), studio.palette, &studio.words);
        let size =
            (area.height() / count as f32 / PITCH).min(area.width() / self.width(studio)).min(22.0);
        let pitch = (area.height() / count as f32).min(2.0 * size);
        let row = |place: usize| {
            Area::from_corner(
                [area.left, area.top + place as f32 * pitch],
                [area.width(), 0.9 * pitch],
            )
        };
        let (start, note) = (
            |row: Area| [row.left + size / 2.0, row.at(0.0, 0.5)[1]],
            studio.text(14.0).coloured(palette.muted()),
        );
        if self.rows.is_empty() {
            drawing.text(words.get("stack-empty"), start(row(0)), Left, note);
        } else if first > 0 {
            drawing.text(
                words.with("more-above", [("count", first.into())]),
                start(row(0)),
                Left,
                note,
            );
        }
        for (place, (level, text)) in
            (usize::from(first > 0)..count).zip(self.rows.iter().enumerate().skip(first))
        {
            let (row, is_lit) = (row(place), self.lit == Some(level));
            let colour =
                if is_lit { palette.surface.mix(palette.accent, 0.3) } else { palette.raised() };
            drawing.fill(plate(row, 5.0), colour);
            drawing.text(text, start(row), Left, studio.text(size).code());
            let state = words.get(if is_lit { "stack-running" } else { "stack-waiting" });
            if self.title == "call-stack"
                && size * self.width(studio) + note.width(&state) < row.width()
            {
                drawing.text(state, [row.right - 8.0, start(row)[1]], Right, note);
            }
        }
    }
}
