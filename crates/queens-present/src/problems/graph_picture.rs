//! A graph in a scene, and what clicks do to it.

use super::graph_layout::layout;
use super::graph_reading::NamedGraph;
use super::shapes::distance;
use crate::art::Palette;
use crate::art::look::{Area, Point, Scene};
use crate::code::Constant;
use queens_core::problems::graph::Graph;
use std::sync::OnceLock;

/// It leaves a strip under the graph.
const ROOM: Area = Area { left: 9.0, top: 9.0, right: 91.0, bottom: 79.0 };
/// More edges than this would be a blot, and slow.
const MOST_EDGES_DRAWN: usize = 1_200;

pub struct DrawnGraph {
    pub named: NamedGraph,
    /// The vertices' places, and their radius.
    places: OnceLock<(Vec<Point>, f32)>,
}

impl From<NamedGraph> for DrawnGraph {
    fn from(named: NamedGraph) -> Self {
        Self { named, places: OnceLock::new() }
    }
}

impl DrawnGraph {
    pub fn graph(&self) -> &Graph {
        &self.named.graph
    }

    pub fn name(&self, vertex: usize) -> String {
        self.named.names[vertex].clone()
    }

    fn places(&self) -> &(Vec<Point>, f32) {
        self.places.get_or_init(|| {
            let points =
                Vec::from_iter(layout(self.graph()).into_iter().map(|[x, y]| ROOM.at(x, y)));
            let gaps = points.iter().enumerate().flat_map(|(vertex, point)| {
                points[..vertex].iter().map(|other| distance(*point, *other))
            });
            let radius = gaps
                .fold((17.0 / (points.len() as f32).sqrt()).min(6.2), |radius, gap| {
                    radius.min(0.44 * gap)
                });
            (points, radius)
        })
    }

    pub fn point(&self, vertex: usize) -> Point {
        self.places().0[vertex]
    }

    pub fn radius(&self) -> f32 {
        self.places().1
    }

    pub fn area(&self, vertex: usize) -> Area {
        Area::around(self.point(vertex), [2.3 * self.radius(); 2])
    }

    /// Its edges, and the places at which it can be drawn.
    pub fn draw_edges(&self, scene: &mut Scene, palette: Palette) {
        let (figure, ink) = (scene.piece("edges", 0), palette.surface.mix(palette.text, 0.42));
        let width = (0.09 * self.radius()).max(0.1);
        self.graph()
            .edges()
            .take(MOST_EDGES_DRAWN)
            .for_each(|ends| figure.line(ends.map(|end| self.point(end)), width, ink));
        scene.places = (0..self.graph().vertices())
            .map(|vertex| self.area(vertex))
            .chain([Scene::WHOLE])
            .zip(0..)
            .collect();
    }

    /// Two vertices in turn are joined or parted. A click beside them all adds one, joined to the one that is selected.
    pub fn drawn(&self, selected: Option<usize>, place: usize) -> Option<String> {
        let (mut names, mut edges) =
            (self.named.names.clone(), Vec::from_iter(self.graph().edges()));
        if place == names.len() {
            let is_lettered = names
                .iter()
                .all(|name| name.len() == 1 && name.chars().all(|c| c.is_ascii_uppercase()));
            let letters = ('A'..='Z').filter(|_| is_lettered).map(String::from);
            names.extend(
                letters
                    .chain((1..).map(|number: usize| number.to_string()))
                    .find(|name| !self.named.names.contains(name)),
            );
        } else if selected.is_none_or(|other| other == place) {
            return None;
        }
        if let Some(edge) = selected.map(|other| [other.min(place), other.max(place)]) {
            match edges.iter().position(|known| *known == edge) {
                Some(index) => _ = edges.remove(index),
                None => edges.push(edge),
            }
        }
        Some(NamedGraph { graph: Graph::new(names.len(), edges), names }.written())
    }

    /// The same graph, with its names dealt again.
    pub fn varied(&self, random: &mut fastrand::Rng) -> String {
        let mut names = self.named.names.clone();
        random.shuffle(&mut names);
        NamedGraph { names, ..self.named.clone() }.written()
    }

    pub fn constants(&self) -> Vec<(&'static str, Constant)> {
        let rows = self
            .graph()
            .neighbours
            .iter()
            .map(|own| own.iter().map(|other| *other as i64).collect());
        vec![
            ("N", Constant::number(self.graph().vertices())),
            ("NEIGHBOURS", Constant::Table(rows.collect())),
        ]
    }
}
