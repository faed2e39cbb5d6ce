//! The search tree, with the window's signs for its nodes.

use super::search_tree::{Node, SearchTree};
use crate::art::Rgb;
use crate::art::look::{NodeLook, Point, Shape};
use crate::art::typesetting::Anchor;
use crate::export::drawing::{Drawing, circle, line, polygon};
use crate::export::studio::Studio;
use crate::text::{Phrase, grouped};
use crate::tree::Fate;

/// With more nodes than this the dead ends, which are most of them, are left out. N = 5 has 220.
const MOST_WITH_DEAD_ENDS: usize = 250;
/// N = 8 places 2,056 queens.
const MOST_DRAWN: usize = 2_500;
const RADIUS: f32 = 13.0;
const PADDING: f32 = 28.0;
/// The room for the names of the levels.
const LEVELS_WIDTH: f32 = 92.0;

/// The frames of a larger tree's animation, which would take minutes to draw a step at a time.
const FEWEST_FRAMES: u64 = 21;

/// The steps that an animation shows.
pub fn steps(tree: &SearchTree) -> Vec<u64> {
    let last = tree.end.step();
    let gaps = if tree.nodes.len() <= MOST_WITH_DEAD_ENDS { last } else { FEWEST_FRAMES - 1 };
    (0..=gaps).map(|frame| last * frame / gaps.max(1)).collect()
}

/// At an earlier `step`, each node is already where it will be at the end.
pub fn picture(
    studio: &Studio,
    tree: &SearchTree,
    step: Option<u64>,
    has_title: bool,
) -> Result<Drawing, Phrase> {
    let shows_dead_ends = tree.nodes.len() <= MOST_WITH_DEAD_ENDS;
    let is_shown = |node: &Node| shows_dead_ends || node.fate != Fate::DeadEnd;
    if tree.nodes.iter().filter(|node| is_shown(node)).count() > MOST_DRAWN {
        return Err(Phrase::new("export-tree-picture").with("most", grouped(MOST_DRAWN as u64)));
    }
    let (places, breadth) = tree.spread(|node| match node.fate {
        Fate::DeadEnd => RADIUS * if shows_dead_ends { 1.25 } else { 0.0 },
        Fate::Solution => RADIUS * 3.0,
        _ => RADIUS * 2.3,
    });
    let (words, n) = (&studio.words, tree.end.size().get());
    let depth = tree.nodes.iter().map(|node| node.square.col.number()).max().unwrap_or(0);
    let (span, top) = (breadth.max(620.0), PADDING + if has_title { 62.0 } else { 10.0 });
    let level = (span / 22.0).clamp(72.0, 300.0).min(2400.0 / depth as f32).round();
    let width = (span + LEVELS_WIDTH + 2.0 * PADDING).round();
    let height = top + level * depth as f32 + 70.0 + PADDING;
    let earlier = step.map(|step| tree.at(step));
    let (whole, tree) = (tree, earlier.as_ref().unwrap_or(tree));
    let id = if tree.end.is_done() { "export-tree-title" } else { "export-tree-step" };
    let title = words.with(id, [("n", n.into()), ("step", tree.end.step().into())]);
    let mut drawing = Drawing::new(width, height, studio.palette.background, title.clone());
    if has_title {
        drawing.text(title, [PADDING, PADDING + 10.0], Anchor::Left, studio.text(24.0).bold());
    }

    let left = PADDING + LEVELS_WIDTH + (span - breadth) / 2.0;
    let layout =
        TreeLayout { tree, places, root: [left + breadth / 2.0, top], left, level, radius: RADIUS };
    layout.levels(&mut drawing, studio, [PADDING, width - PADDING], depth);
    layout.draw(&mut drawing, studio, |index| {
        is_shown(&whole.nodes[index]) && tree.nodes[index].fate != Fate::Untried
    });
    let dead_end = if shows_dead_ends { "tree-dead-end" } else { "export-no-dead-ends" };
    legend(&mut drawing, studio, [PADDING, height - PADDING - 8.0], RADIUS * 0.8, dead_end);
    Ok(drawing)
}

pub struct TreeLayout<'a> {
    pub tree: &'a SearchTree,
    /// From [`SearchTree::spread`].
    pub places: Vec<f32>,
    pub left: f32,
    pub root: Point,
    pub level: f32,
    pub radius: f32,
}

impl TreeLayout<'_> {
    fn point(&self, node: Option<usize>) -> Point {
        node.map_or(self.root, |index| {
            let depth = self.tree.nodes[index].square.col.number() - self.tree.root_depth;
            [self.left + self.places[index], self.root[1] + depth as f32 * self.level]
        })
    }

    /// Names the first `count` levels, and rules a faint line along each.
    pub fn levels(&self, drawing: &mut Drawing, studio: &Studio, ends: [f32; 2], count: usize) {
        let ([left, right], palette) = (ends, studio.palette);
        let style = studio.text(self.radius * 1.25).coloured(palette.muted());
        for depth in 1..=count {
            let name = studio.words.lane(self.tree.root_depth + depth);
            let y = self.root[1] + depth as f32 * self.level;
            let rule = line([[left + style.width(&name) + self.radius, y], [right, y]]);
            drawing.stroke(rule, palette.background.mix(palette.text, 0.13), self.radius / 13.0);
            drawing.text(name, [left, y], Anchor::Left, style);
        }
    }

    pub fn draw(&self, drawing: &mut Drawing, studio: &Studio, is_shown: impl Fn(usize) -> bool) {
        let (palette, unit) = (studio.palette, self.radius / 13.0);
        let shown = || self.tree.nodes.iter().enumerate().filter(|(index, _)| is_shown(*index));
        for (index, node) in shown() {
            let edge = line([self.point(node.parent), self.point(Some(index))]);
            match node.fate {
                Fate::Open | Fate::Trying => drawing.stroke(edge, palette.accent, 3.0 * unit),
                _ => drawing.stroke(edge, palette.background.mix(palette.text, 0.5), 1.2 * unit),
            }
        }
        drawing.fill(circle(self.root, self.radius * 0.55), palette.accent);
        for (index, node) in shown() {
            let (at, row) =
                (self.point(Some(index)), studio.words.numbers(node.square.row.number()));
            sign(drawing, studio, (at, palette.background), self.radius, node.fate, &row);
        }
    }
}

/// `paper` is the colour behind it.
pub fn sign(
    drawing: &mut Drawing,
    studio: &Studio,
    (at, paper): (Point, Rgb),
    radius: f32,
    fate: Fate,
    row: &str,
) {
    let look = NodeLook::new(fate, row.into(), studio.palette, paper);
    for (shape, colour) in look.shapes {
        let on_page = |[x, y]: Point| [at[0] + x * radius, at[1] + y * radius];
        let path = match shape {
            Shape::Disc(size) => circle(at, size * radius),
            Shape::Polygon(corners) => polygon(corners.into_iter().map(on_page)),
        };
        drawing.fill(path, colour);
    }
    // Paper has no tips to say which row a cross is.
    let Some((label, ink)) = look.label else {
        let style = studio.text(radius * 0.9).coloured(studio.palette.muted());
        return drawing.text(row, [at[0], at[1] + radius * 1.1], Anchor::Middle, style);
    };
    let style = studio.text(radius * look.label_size).bold().coloured(ink);
    drawing.text(label, at, Anchor::Middle, style);
}

/// `dead_end` is the id of the words for a cross.
pub fn legend(drawing: &mut Drawing, studio: &Studio, at: Point, radius: f32, dead_end: &str) {
    let [mut x, y] = at;
    let style = studio.text(radius * 1.5).coloured(studio.palette.muted());
    let fates = [Fate::Finished, Fate::Solution, Fate::DeadEnd];
    for (fate, id) in fates.into_iter().zip(["export-tree-queen", "tree-solution", dead_end]) {
        sign(drawing, studio, ([x + radius, y], studio.palette.background), radius, fate, "");
        let text = studio.words.get(id);
        drawing.text(&text, [x + 3.0 * radius, y], Anchor::Left, style);
        x += 5.5 * radius + style.width(&text);
    }
}
