//! The search tree at a cursor, laid out for drawing.
//!
//! A small tree is laid out whole. In a larger one each level holds only the children of the
//! current path, in a grid, and every finished subtree is folded into one node.

use queens_core::{Cursor, Goal, Position, Queens, Size};
use std::ops::RangeInclusive;

const LARGEST_WHOLE: usize = 4;

/// What has become of a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    /// Its turn has not come.
    Untried,
    /// It is being tested.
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
    /// What has become of it.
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

/// The nodes at those depths whose parent has been entered. The root, at depth 0 and `x` = ½, is
/// left to the caller.
pub fn nodes(cursor: &Cursor, depths: RangeInclusive<usize>) -> Vec<Node> {
    let mut nodes = Vec::new();
    if is_whole(cursor.size()) {
        lay_out_whole(cursor, Queens::EMPTY, 0.0..=1.0, &mut nodes);
        nodes.retain(|node| depths.contains(&node.path.len()));
        return nodes;
    }
    let (size, position) = (cursor.size(), cursor.position());
    let x = |path: &Queens| {
        path.last().map_or(0.5, |square| (square.row.index() as f32 + 0.5) / size.get() as f32)
    };
    let standing = cursor.queens();
    for depth in (1..=standing.len() + 1).filter(|depth| depths.contains(depth)) {
        let parent = standing.first(depth - 1);
        nodes.extend(children(position, parent).map(|path| {
            let fate = match fate(cursor, path) {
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
    cursor: &Cursor,
    parent: Queens,
    span: RangeInclusive<f32>,
    nodes: &mut Vec<Node>,
) {
    let position = cursor.position();
    let (mut left, right) = span.into_inner();
    let (parent_x, unit) = ((left + right) / 2.0, (right - left) / breadth(position, parent));
    for path in children(position, parent) {
        let share = unit * breadth(position, path);
        let fate = fate(cursor, path);
        nodes.push(Node { path, fate, x: left + share / 2.0, parent_x });
        if matches!(fate, Fate::Open | Fate::Finished) {
            lay_out_whole(cursor, path, left..=left + share, nodes);
        }
        left += share;
    }
}

/// The room that a finished subtree needs, in dead ends.
fn breadth(position: &Position, path: Queens) -> f32 {
    if is_attacked(position, path) {
        1.0
    } else if path.len() == position.size().get() {
        2.2
    } else {
        children(position, path).map(|child| breadth(position, child)).sum::<f32>().max(2.2)
    }
}

fn children(position: &Position, parent: Queens) -> impl Iterator<Item = Queens> {
    let rows = position.size().cols().nth(parent.len()).map(|col| position.rows_to_try(col));
    rows.into_iter().flatten().filter_map(move |row| parent.with(row))
}

fn is_attacked(position: &Position, path: Queens) -> bool {
    path.last().is_some_and(|square| position.attack_on(&path, square).is_some())
}

fn fate(cursor: &Cursor, path: Queens) -> Fate {
    if !Goal::Enter(path).is_reached(cursor) {
        if path == *cursor.path() { Fate::Trying } else { Fate::Untried }
    } else if is_attacked(cursor.position(), path) {
        Fate::DeadEnd
    } else if path.len() == cursor.size().get() {
        Fate::Solution
    } else if Goal::Leave(path).is_reached(cursor) {
        Fate::Finished
    } else {
        Fate::Open
    }
}
