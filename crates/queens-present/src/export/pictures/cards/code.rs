//! A listing, in as many columns as its room needs.

use crate::art::look::Area;
use crate::art::typesetting::Anchor::{Left, Right};
use crate::code::{CodeLanguage, CodeStyle, Landmark, Listing, ProgramState};
use crate::export::drawing::{Drawing, line, plate};
use crate::export::studio::Studio;
use crate::problems::Search;
use crate::strategies::form_variables;
use crate::text::{Named, Words};
use queens_core::{Algorithm, Cursor};
use std::ops::Range;
use std::sync::Arc;

/// In font sizes: the height of a line, and of a blank one.
const LEADING: f32 = 1.2;
const BLANK: f32 = 0.5;
/// Characters taken by a line's number.
const GUTTER: f32 = 3.0;
/// In points: the least that the back of a room can read.
pub const SMALLEST_CODE: f32 = 14.0;
const LARGEST: f32 = 24.0;

#[derive(Clone)]
pub struct CodeCard {
    pub title: String,
    pub listing: Arc<Listing>,
    /// Indices, of the lines that are shown and of the one that runs.
    pub lines: Range<usize>,
    pub running: Option<usize>,
    /// Whether the lines that a fix takes out and puts in are marked.
    pub shows_fix: bool,
    /// The values of its variables, on a line under it.
    pub values: Option<String>,
}

impl CodeCard {
    pub fn new(title: String, listing: Listing, running: Option<usize>) -> Self {
        let (lines, listing) = (0..listing.lines().len(), listing.into());
        Self { title, listing, lines, running, shows_fix: false, values: None }
    }

    pub fn of_search(
        cursor: &Cursor,
        algorithm: Algorithm,
        style: CodeStyle,
        words: &Words,
    ) -> Self {
        let listing = Listing::new(style, algorithm, cursor.position(), words.fill());
        let running =
            listing.line_of(ProgramState::of(algorithm, cursor).line_in(&listing, cursor));
        let values = form_variables(style.form.of(algorithm), cursor).map(|values| {
            let named = crate::code::Form::LINES.into_iter().zip(values);
            Vec::from_iter(named.filter_map(|(name, it)| Some(format!("{name}={}", it?)))).join(" ")
        });
        Self {
            values,
            ..Self::new(words.get(&format!("method-{}", algorithm.name())), listing, running)
        }
    }

    /// The template's routine alone.
    pub fn of_problem(search: &Search, language: CodeLanguage, words: &Words) -> Self {
        let listing = search.instance.listing(language);
        let (routine, running) = (listing.routine(), listing.line_of(Landmark::of(search.phase())));
        let lines = *routine.start()..(routine.end() + 1).min(listing.lines().len());
        Self {
            running: running.filter(|line| lines.contains(line)),
            lines,
            ..Self::new(words.get("form-template"), listing, None)
        }
    }

    /// From the search routine on.
    pub fn abridged(self) -> Self {
        let first = *self.listing.routine().start();
        Self { lines: first.min(self.running.unwrap_or(first))..self.lines.end, ..self }
    }

    fn height_of(&self, lines: Range<usize>) -> f32 {
        self.listing.lines()[lines]
            .iter()
            .map(|it| if it.is_empty() { BLANK } else { LEADING })
            .sum()
    }

    fn width_of(&self, lines: Range<usize>, studio: &Studio) -> f32 {
        let style = studio.text(1.0).code();
        let width =
            |index: usize| self.listing.lines()[index].iter().map(|it| style.width(&it.text)).sum();
        lines.map(width).fold(0.0, f32::max) + (GUTTER + 0.5) * style.width("0")
    }

    /// As few as can be, of at most that many font sizes each. A routine is cut only where it must be.
    fn columns(&self, height: f32) -> Vec<Range<usize>> {
        let (height, lines) =
            (height - self.values.as_ref().map_or(0.0, |_| LEADING + BLANK), self.listing.lines());
        let cut = |keeps_routines: bool| {
            let (mut columns, mut start) = (Vec::new(), self.lines.start);
            while let Some(first) = (start..self.lines.end).find(|it| !lines[*it].is_empty()) {
                let ends = (first + 2..=self.lines.end)
                    .take_while(|end| self.height_of(first..*end) <= height);
                let is_between = |end: &usize| *end == self.lines.end || lines[*end].is_empty();
                let between = ends.clone().filter(is_between).last().filter(|_| keeps_routines);
                start = between.or(ends.last()).unwrap_or(first + 1);
                columns.push(first..start);
            }
            columns
        };
        [cut(true), cut(false)].into_iter().min_by_key(Vec::len).unwrap_or_default()
    }

    /// What it needs at that size of font, where there is no more than that `height`.
    pub(super) fn size_at(&self, studio: &Studio, size: f32, height: f32) -> [f32; 2] {
        let columns = self.columns(height / size + 0.001);
        let values = self
            .values
            .as_ref()
            .map(|it| [studio.text(1.0).code().width(it) + 1.0, LEADING + BLANK]);
        let [least_width, below] = values.unwrap_or_default();
        let width: f32 = columns.iter().map(|it| self.width_of(it.clone(), studio)).sum();
        let height = columns.into_iter().map(|it| self.height_of(it)).fold(0.0, f32::max);
        [width.max(least_width) * size, (height + below) * size]
    }

    pub(super) fn split(self, studio: &Studio, [width, height]: [f32; 2]) -> Vec<Self> {
        let mut parts = Vec::<Self>::new();
        for lines in self.columns(height / SMALLEST_CODE) {
            let longer =
                parts.last().map(|it| Self { lines: it.lines.start..lines.end, ..self.clone() });
            match longer.filter(|it| it.size_at(studio, SMALLEST_CODE, height)[0] <= width) {
                Some(longer) => parts.splice(parts.len() - 1.., [longer]).for_each(drop),
                None => parts.push(Self { lines, ..self.clone() }),
            }
        }
        parts
    }

    pub(super) fn draw(&self, drawing: &mut Drawing, studio: &Studio, area: Area) {
        let mut sizes = (0..2 * LARGEST as usize - 1).map(|less| LARGEST - less as f32 / 2.0);
        // It is not worth another column to be larger than it must be.
        let count = |size: f32| self.columns(area.height() / size + 0.001).len();
        let fits = |size: &f32| {
            self.size_at(studio, *size, area.height())[0] <= area.width() + 0.01
                && count(*size) <= count(SMALLEST_CODE)
        };
        let size = sizes.find(fits).unwrap_or(1.0);
        let (columns, mut left) = (self.columns(area.height() / size + 0.001), area.left);
        let widths =
            Vec::from_iter(columns.iter().map(|it| size * self.width_of(it.clone(), studio)));
        let spare = (area.width() - widths.iter().sum::<f32>()) / widths.len() as f32;
        for (lines, width) in columns.into_iter().zip(widths) {
            for index in lines.clone() {
                let top = area.top + size * self.height_of(lines.start..index);
                let row = Area::from_corner([left, top], [width + spare, LEADING * size]);
                self.draw_line(drawing, studio, (index, row), size);
            }
            left += width + spare;
        }
        if let Some(values) = self.values.as_ref().filter(|it| !it.is_empty()) {
            let row = Area { top: area.bottom - (LEADING + BLANK / 2.0) * size, ..area };
            drawing.fill(plate(row, 4.0), studio.palette.raised());
            drawing.text(
                values,
                [row.left + size / 2.0, row.at(0.0, 0.5)[1]],
                Left,
                studio.text(size).code(),
            );
        }
    }

    fn draw_line(
        &self,
        drawing: &mut Drawing,
        studio: &Studio,
        (index, row): (usize, Area),
        size: f32,
    ) {
        let (palette, style, tokens) =
            (studio.palette, studio.text(size).code(), &self.listing.lines()[index]);
        let is_marked = |landmark| self.shows_fix && self.listing.is_marked(index, landmark);
        let (sign, tint) = match (is_marked(Landmark::Bug), is_marked(Landmark::Fix)) {
            _ if tokens.is_empty() => return,
            (true, _) => ("-".into(), Some(palette.danger())),
            (_, true) => ("+".into(), Some(palette.success())),
            _ => ((index + 1).to_string(), (self.running == Some(index)).then_some(palette.accent)),
        };
        tint.inspect(|tint| drawing.fill(plate(row, 4.0), palette.surface.mix(*tint, 0.3)));
        let (advance, y) = (style.width("0"), row.at(0.0, 0.5)[1]);
        let (start, mut x) = (row.left + GUTTER * advance, row.left + GUTTER * advance);
        drawing.text(sign, [x - 0.7 * advance, y], Right, style.coloured(palette.muted()));
        for token in tokens {
            drawing.text(&token.text, [x, y], Left, style.coloured(palette.of_token(token)));
            x += style.width(&token.text);
        }
        if is_marked(Landmark::Bug) {
            drawing.stroke(line([[start, y], [x, y]]), palette.danger(), 1.0);
        }
    }
}
