//! Every node that the search has met, kept so that it can be drawn whole.

use crate::tree::Fate;
use queens_core::{Algorithm, Cursor, Event, Square};
use std::ops::ControlFlow;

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
    /// `None` for a child of the root.
    pub parent: Option<usize>,
    pub fate: Fate,
}

impl SearchTree {
    /// All below the queens of `start`, who must not fill the board, as far as `last_step`.
    /// `None` past `most_nodes`.
    pub fn grown(mut start: Cursor, last_step: u64, most_nodes: usize) -> Option<Self> {
        let (mut nodes, mut open): (Vec<Node>, Vec<usize>) = Default::default();
        let root_depth = start.queens().len();
        if start.step() < last_step {
            let _ = Algorithm::Iterative.advance(&mut start, |cursor, event| {
                let latest = nodes.len().wrapping_sub(1);
                match event {
                    Event::Try(square) => {
                        nodes.push(Node {
                            square,
                            parent: open.last().copied(),
                            fate: Fate::Trying,
                        });
                    }
                    Event::Clash(..) => nodes[latest].fate = Fate::DeadEnd,
                    Event::Place(_) => {
                        nodes[latest].fate = Fate::Open;
                        open.push(latest);
                    }
                    Event::Solution { .. } => nodes[latest].fate = Fate::Solution,
                    Event::Backtrack(_) | Event::Done => match open.pop() {
                        Some(left) if nodes[left].fate == Fate::Open => {
                            nodes[left].fate = Fate::Finished
                        }
                        Some(_) => {}
                        None => return ControlFlow::Break(()),
                    },
                }
                let goes_on = cursor.step() < last_step && nodes.len() <= most_nodes;
                if goes_on { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
            });
        }
        (nodes.len() <= most_nodes).then_some(Self { nodes, root_depth, end: start })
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
