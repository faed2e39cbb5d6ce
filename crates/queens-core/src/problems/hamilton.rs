//! Every cycle that visits each vertex once, from the first vertex. Its two directions count as two.

use super::graph::Graph;
use super::problem::Problem;

pub struct Hamilton(pub Graph);

#[derive(Clone)]
pub struct Route {
    pub vertices: Vec<usize>,
    is_visited: Vec<bool>,
}

#[derive(Clone, Copy)]
pub struct Visited;

impl Route {
    #[inline]
    pub fn end(&self) -> usize {
        self.vertices[self.vertices.len() - 1]
    }
}

impl Problem for Hamilton {
    type State = Route;
    type Choice = usize;
    type Conflict = Visited;

    fn start(&self) -> Route {
        Route {
            vertices: vec![0],
            is_visited: (0..self.0.vertices()).map(|vertex| vertex == 0).collect(),
        }
    }

    fn choices<'a>(&'a self, route: &Route) -> impl Iterator<Item = usize> + use<'a> {
        self.0.neighbours[route.end()].iter().copied()
    }

    fn conflict(&self, route: &Route, vertex: usize) -> Option<Visited> {
        route.is_visited[vertex].then_some(Visited)
    }

    fn apply(&self, route: &mut Route, vertex: usize) {
        route.vertices.push(vertex);
        route.is_visited[vertex] = true;
    }

    fn undo(&self, route: &mut Route, vertex: usize) {
        route.vertices.pop();
        route.is_visited[vertex] = false;
    }

    /// There and back along one edge is no cycle.
    fn is_solution(&self, route: &Route) -> bool {
        route.vertices.len() == self.0.vertices().max(3)
            && self.0.neighbours[route.end()].contains(&0)
    }
}
