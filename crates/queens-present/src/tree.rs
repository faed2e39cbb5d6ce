//! The search tree at a cursor, laid out for drawing.
//!
//! A small tree is laid out whole. In a larger one each level holds only the children of the
//! current path, in a grid, and every finished subtree is folded into one node.

use queens_core::{Cursor, Goal, Queens, Run, Size};
use std::ops::RangeInclusive;

const LARGEST_WHOLE: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Untried,
    Trying,
    /// It is attacked.
    DeadEnd,
    /// Its queen stands on the board.
    Open,
    /// All below it has been searched, and is laid out.
    Finished,
    /// All below it has been searched, and is not laid out.
    Folded,
    /// It completes a solution.
    Solution,
}

/// One square tried, given the queens to its left.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Node {
    /// The way to it; its length is the node's depth.
    pub path: Queens,
    pub fate: Fate,
    /// Its place across the tree, from 0 to 1.
    pub x: f32,
    /// Its parent's place.
    pub parent_x: f32,
}

/// Whether the tree of this size is laid out whole.
pub fn is_whole(size: Size) -> bool {
    size.get() <= LARGEST_WHOLE
}

/// How far a search has got with one node.
pub enum Visit {
    NotYet,
    Trying,
    Standing,
    Over,
}

/// A search that has got part of the way through its tree.
pub trait Searched {
    fn size(&self) -> Size;
    fn standing(&self) -> Queens;
    fn children(&self, parent: Queens) -> Vec<Queens>;
    /// Whether the finished search has nothing below it, and it is no solution.
    fn is_dead_end(&self, path: Queens) -> bool;
    fn visit(&self, path: Queens) -> Visit;

    fn fate(&self, path: Queens) -> Fate {
        let is_full = path.len() == self.size().get();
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
    fn size(&self) -> Size {
        self.size()
    }

    fn standing(&self) -> Queens {
        self.queens()
    }

    fn children(&self, parent: Queens) -> Vec<Queens> {
        let rows = self.size().cols().nth(parent.len()).map(|col| self.position().rows_to_try(col));
        rows.into_iter().flatten().filter_map(|row| parent.with(row)).collect()
    }

    fn is_dead_end(&self, path: Queens) -> bool {
        path.last().is_some_and(|square| self.position().attack_on(&path, square).is_some())
    }

    fn visit(&self, path: Queens) -> Visit {
        match [Goal::Enter(path), Goal::Leave(path)].map(|goal| goal.is_reached_by(self.progress()))
        {
            [false, _] if path == *self.path() => Visit::Trying,
            [false, _] => Visit::NotYet,
            [true, false] => Visit::Standing,
            [true, true] => Visit::Over,
        }
    }
}

/// The nodes at those depths whose parent has been entered. The root, at depth 0 and `x` = ½, is
/// left to the caller.
pub fn nodes(search: &impl Searched, depths: RangeInclusive<usize>) -> Vec<Node> {
    let (mut nodes, size) = (Vec::new(), search.size());
    if is_whole(size) {
        lay_out_whole(search, Queens::EMPTY, 0.0..=1.0, &mut nodes);
        nodes.retain(|node| depths.contains(&node.path.len()));
        return nodes;
    }
    let x = |path: &Queens| {
        path.last().map_or(0.5, |square| (square.row.index() as f32 + 0.5) / size.get() as f32)
    };
    let standing = search.standing();
    for depth in (1..=standing.len() + 1).filter(|depth| depths.contains(depth)) {
        let parent = standing.first(depth - 1);
        nodes.extend(search.children(parent).into_iter().map(|path| {
            let fate = match search.fate(path) {
                Fate::Finished => Fate::Folded,
                fate => fate,
            };
            Node { path, fate, x: x(&path), parent_x: x(&parent) }
        }));
    }
    nodes
}

/// Gives each child its share of `span` in the finished tree, so that nothing moves as it grows.
fn lay_out_whole(
    search: &impl Searched,
    parent: Queens,
    span: RangeInclusive<f32>,
    nodes: &mut Vec<Node>,
) {
    let (mut left, right) = span.into_inner();
    let (parent_x, unit) = ((left + right) / 2.0, (right - left) / breadth_below(search, parent));
    for path in search.children(parent) {
        let share = unit * breadth(search, path);
        let fate = search.fate(path);
        nodes.push(Node { path, fate, x: left + share / 2.0, parent_x });
        if matches!(fate, Fate::Open | Fate::Finished) && !search.is_dead_end(path) {
            lay_out_whole(search, path, left..=left + share, nodes);
        }
        left += share;
    }
}

/// The room that a finished subtree needs, in dead ends.
fn breadth(search: &impl Searched, path: Queens) -> f32 {
    if search.is_dead_end(path) {
        1.0
    } else if path.len() == search.size().get() {
        3.4
    } else {
        breadth_below(search, path)
    }
}

fn breadth_below(search: &impl Searched, path: Queens) -> f32 {
    search.children(path).into_iter().map(|child| breadth(search, child)).sum::<f32>().max(2.2)
}
