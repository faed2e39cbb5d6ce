//! Every node that the search has met, kept so that it can be drawn whole.

use crate::tree::{Fate, Searched};
use queens_core::{Algorithm, Cursor, Event, Path, Run, Square};

pub struct SearchTree {
    /// In the order in which they were tried, so a parent comes before its children.
    pub nodes: Vec<Node>,
    /// The queens that stood when it began; the root stands for them.
    pub root_depth: usize,
    pub end: Cursor,
}

#[derive(Clone, Copy)]
pub struct Node {
    pub square: Square,
    pub path: Path,
    /// `None` for a child of the root.
    pub parent: Option<usize>,
    pub fate: Fate,
}

impl SearchTree {
    /// All below the queens of `start`, who must not fill the board, as far as `last_step`.
    /// `None` past `most_nodes`.
    pub fn grown(mut start: Cursor, last_step: u64, most_nodes: usize) -> Option<Self> {
        let mut tried: Vec<(Square, Path, Option<usize>)> = Vec::new();
        let (root_depth, mut open) = (start.queens().len(), Vec::new());
        if start.step() < last_step {
            start.run_while(Algorithm::Iterative, |now, event| {
                match event {
                    Some(Event::Try(at)) => {
                        tried.push((at, now.progress().path(), open.last().copied()))
                    }
                    Some(Event::Place(_)) => open.push(tried.len() - 1),
                    Some(Event::Backtrack(_)) if open.pop().is_none() => return false,
                    _ => {}
                }
                now.step() < last_step && tried.len() <= most_nodes
            });
        }
        let node = |(square, path, parent)| Node { square, path, parent, fate: start.fate(path) };
        let nodes: Vec<Node> = tried.into_iter().map(node).collect();
        (nodes.len() <= most_nodes).then_some(Self { nodes, root_depth, end: start })
    }

    /// The same nodes as they are at an earlier `step`.
    pub fn at(&self, step: u64) -> Self {
        let mut end = Cursor::new(self.end.position().clone());
        end.run_to(step);
        let nodes = self.nodes.iter().map(|node| Node { fate: end.fate(node.path), ..*node });
        Self { nodes: nodes.collect(), root_depth: self.root_depth, end }
    }

    /// Where each node lies across the tree, and the tree's whole breadth, given the room that each
    /// needs for itself. A parent is in the middle of the room of its children.
    pub fn spread(&self, room: impl Fn(&Node) -> f32) -> (Vec<f32>, f32) {
        let root = self.nodes.len();
        let mut below = vec![0.0f32; root + 1];
        let mut breadths = vec![0.0; root];
        for (index, node) in self.nodes.iter().enumerate().rev() {
            breadths[index] = below[index].max(room(node));
            below[node.parent.unwrap_or(root)] += breadths[index];
        }
        let mut next_left = vec![0.0; root + 1];
        let place = |(index, node): (usize, &Node)| {
            let left = &mut next_left[node.parent.unwrap_or(root)];
            let middle = *left + breadths[index] / 2.0;
            *left += breadths[index];
            next_left[index] = middle - below[index] / 2.0;
            middle
        };
        (self.nodes.iter().enumerate().map(place).collect(), below[root])
    }
}
