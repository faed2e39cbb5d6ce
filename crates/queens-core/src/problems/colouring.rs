//! Every way to colour a graph so that no edge joins two vertices of one colour.

use super::graph::Graph;
use super::problem::Problem;

pub struct Colouring {
    pub graph: Graph,
    pub colours: usize,
}

impl Problem for Colouring {
    /// The colours of the first few vertices, from 0.
    type State = Vec<usize>;
    type Choice = usize;
    /// A neighbour that has the colour.
    type Conflict = usize;

    fn start(&self) -> Vec<usize> {
        Vec::new()
    }

    fn choices<'a>(&'a self, _: &Vec<usize>) -> impl Iterator<Item = usize> + use<'a> {
        0..self.colours
    }

    fn conflict(&self, given: &Vec<usize>, colour: usize) -> Option<usize> {
        let neighbours = &self.graph.neighbours[given.len()];
        neighbours.iter().copied().find(|neighbour| given.get(*neighbour) == Some(&colour))
    }

    fn apply(&self, given: &mut Vec<usize>, colour: usize) {
        given.push(colour);
    }

    fn undo(&self, given: &mut Vec<usize>, _: usize) {
        given.pop();
    }

    fn is_solution(&self, given: &Vec<usize>) -> bool {
        given.len() == self.graph.vertices()
    }
}
