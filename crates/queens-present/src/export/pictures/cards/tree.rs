//! The search tree as the window shows it: whole if it is small, and otherwise folded.

use crate::art::look::Area;
use crate::art::typesetting::Anchor;
use crate::export::drawing::{Drawing, circle, line};
use crate::export::pictures::tree::sign;
use crate::export::studio::Studio;
use crate::problems::{Search, WholeTree};
use crate::text::Words;
use crate::tree::{Fate, Outline, Searched, Tree};
use queens_core::Path;

/// Of a deeper tree, only so many levels are shown, down to the path's end. Queens have no more.
const MOST_LEVELS: [usize; 2] = [32, 10];

#[derive(Clone)]
pub struct TreeCard {
    tree: Tree,
    path: Path,
}

impl TreeCard {
    /// `path` leads to the choice in hand.
    pub fn new(search: &impl Searched, path: Path) -> Self {
        Self { tree: Tree::of(search), path }
    }

    pub fn of_problem(search: &Search, words: &Words) -> Self {
        let whole = WholeTree::of(&search.instance, u64::MAX, WholeTree::MOST_IN_A_PANEL, words);
        Self { tree: search.tree(whole.as_ref(), words), path: search.progress().path() }
    }

    fn levels(&self) -> usize {
        let Outline { levels, is_whole, has_cuts, .. } = self.tree.outline;
        if is_whole { levels } else { levels.min(MOST_LEVELS[usize::from(has_cuts)]) }
    }

    pub(super) fn least_size(&self) -> [f32; 2] {
        let (Outline { width, is_whole, has_cuts, .. }, levels) =
            (self.tree.outline, self.levels() as f32);
        match (is_whole, has_cuts) {
            (true, false) => [380.0, 110.0],
            (true, true) => [520.0, 34.0 * levels],
            (false, _) => [
                (34.0 * width as f32).clamp(if has_cuts { 380.0 } else { 0.0 }, 600.0),
                (19.0 * levels).min(280.0),
            ],
        }
    }

    pub fn draw(&self, drawing: &mut Drawing, studio: &Studio, area: Area) {
        let (palette, Outline { width, is_whole, has_cuts, .. }, levels) =
            (studio.palette, self.tree.outline, self.levels());
        let (level, hidden) = (
            area.height() / (levels as f32 + if has_cuts { 0.9 } else { 0.7 }),
            self.path.len().saturating_sub(levels),
        );
        let radius = (0.4 * level).min(self.tree.largest_radius(area.width())).min(15.0);
        let point = |x: f32, depth: usize| {
            [area.at(x, 0.0)[0], area.top + (depth as f32 - hidden as f32 + 0.15) * level]
        };
        let shown = || {
            self.tree
                .nodes
                .iter()
                .filter(|node| (hidden + 1..=hidden + levels).contains(&node.path.len()))
        };
        for node in shown().filter(|node| node.fate != Fate::Untried) {
            let depth = node.path.len();
            let (from, to) = (point(node.parent_x, depth - 1), point(node.x, depth));
            let elbows = [from[0], to[0]].map(|x| [x, (from[1] + to[1]) / 2.0]);
            let edge = line(
                [from].into_iter().chain(elbows.into_iter().filter(|_| !is_whole)).chain([to]),
            );
            match self.path.starts_with(&node.path) {
                true => drawing.stroke(edge, palette.accent, 3.0),
                false => drawing.stroke(edge, palette.surface.mix(palette.text, 0.36), 1.0),
            }
        }
        drawing.fill(circle(point(0.5, 0), 0.55 * radius).filter(|_| hidden == 0), palette.accent);
        for node in shown() {
            // The place of a cross, or of a choice not yet tried, says which it is.
            let label = if matches!(node.fate, Fate::DeadEnd | Fate::Untried) {
                String::new()
            } else {
                node.label(&studio.words)
            };
            let (fate, [x, y]) = (
                if node.fate == Fate::Folded { Fate::Finished } else { node.fate },
                point(node.x, node.path.len()),
            );
            sign(drawing, studio, ([x, y], palette.surface), radius, fate, &label);
            let style = studio.text(radius.clamp(7.0, 12.0)).coloured(palette.danger());
            match (&node.cut, is_whole) {
                (Some(cut), true) => {
                    let (room, style) =
                        (2.4 * area.width() / self.tree.breadth, style.in_one_weight(cut));
                    cut.split(' ').zip(0..).for_each(|(word, row)| {
                        drawing.text(
                            word,
                            [x, y + 0.6 * radius + (row as f32 + 0.6) * style.size],
                            Anchor::Middle,
                            style.fitted(word, room),
                        )
                    });
                }
                (Some(cut), false) => drawing.text(
                    cut,
                    [x + 0.6 * radius, y],
                    Anchor::Left,
                    style.fitted(cut, area.width() / width as f32 - 1.8 * radius),
                ),
                (None, _) => {}
            }
        }
    }
}
