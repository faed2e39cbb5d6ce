//! A graph whose edges have no direction.

#[derive(Clone, Debug, PartialEq)]
pub struct Graph {
    /// Of each vertex, ascending. Vertices count from 0.
    pub neighbours: Vec<Vec<usize>>,
}

impl Graph {
    /// An edge may be given twice, and either way round.
    pub fn new(vertices: usize, edges: impl IntoIterator<Item = [usize; 2]>) -> Self {
        let mut neighbours = vec![Vec::new(); vertices];
        for [one, other] in edges {
            neighbours[one].push(other);
            neighbours[other].push(one);
        }
        for own in &mut neighbours {
            own.sort_unstable();
            own.dedup();
        }
        Self { neighbours }
    }

    pub fn vertices(&self) -> usize {
        self.neighbours.len()
    }

    /// Each once, with its lower vertex first.
    pub fn edges(&self) -> impl Iterator<Item = [usize; 2]> {
        let ends = self
            .neighbours
            .iter()
            .enumerate()
            .flat_map(|(one, own)| own.iter().map(move |other| [one, *other]));
        ends.filter(|[one, other]| one < other)
    }
}
