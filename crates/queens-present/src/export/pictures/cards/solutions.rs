//! The solutions found so far, as small boards: one by one, or in their symmetry classes.

use crate::art::Rgb;
use crate::art::look::{Area, BoardLook};
use crate::art::typesetting::Anchor::{Left, Middle};
use crate::export::drawing::{Drawing, circle, plate, rectangle};
use crate::export::studio::Studio;
use crate::text::Words;
use queens_core::{Position, Queens};
use std::ops::ControlFlow;

/// A page has room for those of eight queens.
const MOST_SOLUTIONS: usize = 96;
const MOST_CLASSES: usize = 12;
const CLASS_SIZE: usize = 8;
/// The room for a board's number.
const LABEL: f32 = 14.0;

#[derive(Clone)]
pub struct SolutionsCard {
    /// The first few: each a class, or one solution.
    groups: Vec<Vec<Queens>>,
    count: usize,
    is_grouped: bool,
}

impl SolutionsCard {
    /// When the search from that position has `found` so many.
    pub fn new(position: &Position, found: u64, is_grouped: bool) -> Self {
        let (mut card, mut seen) = (Self { groups: Vec::new(), count: 0, is_grouped }, 0);
        let most = if is_grouped { MOST_CLASSES } else { MOST_SOLUTIONS };
        if found > 0 {
            _ = position.each_solution(|solution| {
                if !is_grouped || position.is_first_of_class(solution) {
                    let members = || position.class(solution).into_iter().map(|it| it.1).collect();
                    let group = || if is_grouped { members() } else { vec![*solution] };
                    card.groups.extend((card.count < most).then(group));
                    card.count += 1;
                }
                seen += 1;
                if seen < found { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
            });
        }
        card
    }

    pub(super) fn title(&self, words: &Words) -> String {
        let id = if self.is_grouped { "classes" } else { "solutions-found" };
        let title = words.with(id, [("count", self.count.into())]);
        match self.groups.len() {
            shown if shown == self.count => title,
            shown => {
                words.with("solutions-first", [("title", title.into()), ("count", shown.into())])
            }
        }
    }

    pub(super) fn least_size(&self) -> [f32; 2] {
        match self.groups.len() * if self.is_grouped { CLASS_SIZE } else { 1 } {
            0 => [260.0, 40.0],
            1..=12 => [260.0, 120.0],
            _ => [440.0, 250.0],
        }
    }

    pub(super) fn draw(&self, drawing: &mut Drawing, studio: &Studio, area: Area) {
        let (words, count, note) =
            (&studio.words, self.groups.len(), studio.text(14.0).coloured(studio.palette.muted()));
        if count == 0 {
            let top = [area.at(0.5, 0.0)[0], area.at(0.0, 0.5)[1] - note.leading()];
            drawing.paragraph(&words.get("solutions-none-yet"), top, area.width(), Middle, note);
            return;
        }
        let (wide, gap) = if self.is_grouped { (CLASS_SIZE as f32, 8.0) } else { (1.0, 0.0) };
        let pitch = |across: usize| {
            let down = area.height() / count.div_ceil(across) as f32 - LABEL;
            ((area.width() / across as f32 - gap) / wide).min(down)
        };
        let across = (1..=count).max_by(|a, b| pitch(*a).total_cmp(&pitch(*b))).unwrap_or(1);
        let pitch = pitch(across);
        for (index, group) in self.groups.iter().enumerate() {
            let tile = area.tile([across, count.div_ceil(across)], index);
            let Area { left, top, .. } =
                Area::around(tile.at(0.5, 0.5), [pitch * wide, pitch + LABEL]);
            let number = ("index", (index + 1).into());
            let label = match self.is_grouped {
                true => words.with("class-number", [number, ("members", group.len().into())]),
                false if pitch > 90.0 => format!(
                    "{}   {}",
                    words.with("solution-number", [number]),
                    words.numbers(group[0])
                ),
                false => (index + 1).to_string(),
            };
            let style = note
                .sized(if pitch > 90.0 { 13.0 } else { 10.5 })
                .fitted(&label, pitch * wide * 0.92);
            drawing.text(label, [left, top + LABEL / 2.0], Left, style);
            for (place, queens) in group.iter().enumerate() {
                let corner = [left + place as f32 * pitch, top + LABEL];
                thumbnail(drawing, studio, Area::from_corner(corner, [0.92 * pitch; 2]), queens);
            }
        }
    }
}

/// At this size a dot reads better than a drawing.
fn thumbnail(drawing: &mut Drawing, studio: &Studio, area: Area, queens: &Queens) {
    let Ok(size) = queens_core::Size::new(queens.len()) else { return };
    let (look, cell) =
        (BoardLook { size, fill: studio.words.fill() }, area.width() / size.get() as f32);
    let (paper, middle) =
        (Rgb([246; 3]), |square| look.centre(square).map(|it| it / size.get() as f32));
    drawing.fill(plate(area, 0.0), paper);
    for square in
        size.squares().filter(|it| cell >= 6.0 && (it.col.index() + it.row.index()) % 2 == 1)
    {
        let [x, y] = middle(square);
        let corner = area.at(x, y).map(|it| it - cell / 2.0);
        drawing.fill(rectangle(corner, [cell; 2], 0.0), paper.mix(studio.palette.accent, 0.3));
    }
    drawing.stroke(plate(area, 0.0), Rgb([130; 3]), 0.5);
    for [x, y] in queens.squares().map(middle) {
        drawing.fill(circle(area.at(x, y), 0.42 * cell), Rgb([20; 3]));
    }
}
