//! The search tree at one step, laid out for drawing.
//!
//! A small tree is laid out whole. In a larger one each level holds only the children of the
//! current path, in a grid, and every finished subtree is folded into one node.

use crate::text::Words;
use queens_core::{Cursor, Goal, Path, Progress, Run, Size};
use std::ops::RangeInclusive;

const LARGEST_WHOLE: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Untried,
    Trying,
    /// It has been refused.
    DeadEnd,
    /// Its choice stands.
    Open,
    /// All below it has been searched, and is laid out.
    Finished,
    /// All below it has been searched, and is not laid out.
    Folded,
    /// It completes a solution.
    Solution,
}

/// One choice, given those before it.
#[derive(Clone, Debug, PartialEq)]
pub struct Node {
    /// The way to it; its length is the node's depth.
    pub path: Path,
    pub fate: Fate,
    /// Its place across the tree, from 0 to 1.
    pub x: f32,
    /// Its parent's place.
    pub parent_x: f32,
    /// What its choice is called, unless that is its row.
    pub label: Option<String>,
    /// A word or two on why it was refused.
    pub cut: Option<String>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Outline {
    /// The most choices in a path, and the most that a node offers.
    pub levels: usize,
    pub width: usize,
    pub is_whole: bool,
    /// Whether its dead ends say why.
    pub has_cuts: bool,
}

/// The nodes whose parent has been entered. The root, at depth 0 and `x` = ½, is not among them.
#[derive(Clone, Debug, Default)]
pub struct Tree {
    pub outline: Outline,
    pub nodes: Vec<Node>,
    /// If it is whole: the room that it needs, in dead ends.
    pub breadth: f32,
}

impl Outline {
    pub fn of_queens(size: Size) -> Self {
        Self {
            levels: size.get(),
            width: size.get(),
            is_whole: size.get() <= LARGEST_WHOLE,
            has_cuts: false,
        }
    }
}

impl Node {
    pub fn label(&self, words: &Words) -> String {
        self.label
            .clone()
            .unwrap_or_else(|| words.number(self.path.last().map_or(1, |row| row + 1)).to_string())
    }
}

/// How far a search has got with one node.
pub enum Visit {
    NotYet,
    Trying,
    Standing,
    Over,
}

impl Visit {
    /// In a search that goes in the order of its tree.
    pub fn of(path: Path, now: &Progress) -> Self {
        if !Goal::Enter(path).is_reached_by(now) {
            if path == now.path() { Self::Trying } else { Self::NotYet }
        } else if Goal::Leave(path).is_reached_by(now) {
            Self::Over
        } else {
            Self::Standing
        }
    }
}

/// A search that has got part of the way through its tree.
pub trait Searched {
    fn outline(&self) -> Outline;
    fn standing(&self) -> Path;
    fn children(&self, parent: Path) -> Vec<Path>;
    /// Whether the finished search has nothing below it, and it is no solution.
    fn is_dead_end(&self, path: Path) -> bool;
    fn visit(&self, path: Path) -> Visit;

    /// Whether it is a solution, unless it is a dead end.
    fn is_full(&self, path: Path) -> bool {
        path.len() == self.outline().levels
    }

    /// As [`Node::label`] and [`Node::cut`].
    fn labels(&self, _: Path) -> [Option<String>; 2] {
        [None, None]
    }

    fn fate(&self, path: Path) -> Fate {
        let is_full = self.is_full(path);
        match self.visit(path) {
            Visit::NotYet => Fate::Untried,
            Visit::Trying => Fate::Trying,
            // A faulty program may keep an attacked queen.
            Visit::Standing if !is_full || self.is_dead_end(path) => Fate::Open,
            Visit::Over if self.is_dead_end(path) => Fate::DeadEnd,
            _ if is_full => Fate::Solution,
            _ => Fate::Finished,
        }
    }
}

impl Searched for Cursor {
    fn outline(&self) -> Outline {
        Outline::of_queens(self.size())
    }

    fn standing(&self) -> Path {
        self.progress().made()
    }

    fn children(&self, parent: Path) -> Vec<Path> {
        let rows = self.size().cols().nth(parent.len()).map(|col| self.position().rows_to_try(col));
        rows.into_iter().flatten().filter_map(|row| parent.with(row.index())).collect()
    }

    fn is_dead_end(&self, path: Path) -> bool {
        path.square()
            .is_some_and(|square| self.position().attack_on(&path.queens(), square).is_some())
    }

    fn visit(&self, path: Path) -> Visit {
        Visit::of(path, self.progress())
    }
}

impl Tree {
    pub fn of(search: &impl Searched) -> Self {
        let outline = search.outline();
        let breadth = if outline.is_whole { breadth_below(search, Path::EMPTY) } else { 0.0 };
        let mut tree = Self { outline, nodes: Vec::new(), breadth };
        match tree.outline.is_whole {
            true => tree.lay_out_whole(search, Path::EMPTY, 0.0..=1.0),
            false => tree.lay_out_folded(search),
        }
        tree
    }

    /// Of nodes that do not touch, when it is that wide.
    pub fn largest_radius(&self, width: f32) -> f32 {
        if self.outline.is_whole {
            width / self.breadth.max(1.0)
        } else {
            width / (3.0 * self.outline.width as f32)
        }
    }

    fn add(&mut self, search: &impl Searched, path: Path, fate: Fate, [x, parent_x]: [f32; 2]) {
        let [label, cut] = search.labels(path);
        self.nodes.push(Node {
            path,
            fate,
            x,
            parent_x,
            label,
            cut: cut.filter(|_| fate == Fate::DeadEnd),
        });
    }

    fn lay_out_folded(&mut self, search: &impl Searched) {
        let (standing, width) = (search.standing(), self.outline.width as f32);
        let x = |path: &Path| path.last().map_or(0.5, |choice| (choice as f32 + 0.5) / width);
        self.nodes.reserve((standing.len() + 1) * self.outline.width);
        for parent in (0..=standing.len()).map(|depth| standing.first(depth)) {
            for path in search.children(parent) {
                let fate = Some(search.fate(path)).filter(|fate| *fate != Fate::Finished);
                self.add(search, path, fate.unwrap_or(Fate::Folded), [x(&path), x(&parent)]);
            }
        }
    }

    /// Gives each child its share of `span` in the finished tree, so that nothing moves as it grows.
    fn lay_out_whole(&mut self, search: &impl Searched, parent: Path, span: RangeInclusive<f32>) {
        let (mut left, right) = span.into_inner();
        let (parent_x, children) = ((left + right) / 2.0, search.children(parent));
        let shares = Vec::from_iter(children.iter().map(|child| breadth(search, *child)));
        let unit = (right - left) / shares.iter().sum::<f32>();
        for (path, share) in children.into_iter().zip(shares) {
            let (share, fate) = (unit * share, search.fate(path));
            self.add(search, path, fate, [left + share / 2.0, parent_x]);
            if matches!(fate, Fate::Open | Fate::Finished) && !search.is_dead_end(path) {
                self.lay_out_whole(search, path, left..=left + share);
            }
            left += share;
        }
    }
}

/// The room that a finished subtree needs, in dead ends.
fn breadth(search: &impl Searched, path: Path) -> f32 {
    if search.is_dead_end(path) {
        if search.outline().has_cuts { 2.4 } else { 1.0 }
    } else if search.is_full(path) {
        3.4
    } else {
        breadth_below(search, path)
    }
}

fn breadth_below(search: &impl Searched, path: Path) -> f32 {
    search.children(path).into_iter().map(|child| breadth(search, child)).sum::<f32>().max(2.2)
}
