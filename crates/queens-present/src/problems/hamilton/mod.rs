//! Hamilton's cycles: a route that grows along the graph's edges, and is written out under it.

use super::graph_picture::DrawnGraph;
use super::graph_reading;
use super::shapes::{Tone, arrow, coin, cross, slots, tile};
use super::teaching::{About, Cuts, Moment, Teaching, Values, Wanted};
use crate::art::look::{Area, Scene, along};
use crate::code::Constant;
use crate::text::Phrase;
use queens_core::Phase;
use queens_core::problems::hamilton::{Hamilton, Route, Visited};

pub struct Network(DrawnGraph);

impl Teaching for Network {
    type Rules = Hamilton;
    const ABOUT: About = About {
        usual: "1-2 1-3 1-7 2-3 2-8 3-4 3-6 4-5 5-6 6-7 7-8",
        on_paper: "1-2 1-3 1-5 2-3 2-4 3-6 4-5 4-6 5-6",
        cuts: &[],
        wanted: Wanted::All,
        listings: include_str!("listings.toml"),
        variable: "vertex",
        has_thumbnail: true,
    };

    fn read(text: &str) -> Result<Self, Phrase> {
        graph_reading::read(text).map(|(graph, _)| Self(graph.into()))
    }

    fn written(&self) -> String {
        self.0.named.written()
    }

    fn varied(&self, random: &mut fastrand::Rng) -> String {
        self.0.varied(random)
    }

    fn rules(&self, _: Cuts) -> Hamilton {
        Hamilton(self.0.graph().clone())
    }

    fn levels_and_width(&self) -> [usize; 2] {
        [
            self.0.graph().vertices() - 1,
            self.0.graph().neighbours.iter().map(Vec::len).max().unwrap_or(0),
        ]
    }

    fn constants(&self, _: Cuts) -> Vec<(&'static str, Constant)> {
        self.0
            .constants()
            .into_iter()
            .chain([("NAMES", Constant::Texts(self.0.named.names.clone()))])
            .collect()
    }

    fn answer(&self, route: &Route, _: &[usize]) -> String {
        Vec::from_iter(route.vertices.iter().map(|vertex| self.0.name(*vertex))).join(" ")
    }

    fn label(&self, _: &Route, vertex: usize) -> String {
        self.0.name(vertex)
    }

    fn values(&self, route: &Route, vertex: usize) -> Values {
        let way = if route.vertices.len() == self.0.graph().vertices() { "full" } else { "open" };
        vec![
            ("from", self.0.name(route.end())),
            ("vertex", self.0.name(vertex)),
            ("first", self.0.name(0)),
            ("way", way.into()),
        ]
    }

    fn refusal(&self, _: Visited) -> (&'static str, Values) {
        ("visited", Vec::new())
    }

    fn draw(&self, now: &Moment<Self>, scene: &mut Scene) {
        let (palette, route, graph, radius) =
            (now.palette, &now.state.vertices, &self.0, self.0.radius());
        now.backdrop(scene);
        graph.draw_edges(scene, palette);
        let closing = (now.phase == Phase::Solution).then_some([now.state.end(), 0]);
        for (depth, ends) in
            route.windows(2).map(|ends| [ends[0], ends[1]]).chain(closing).enumerate()
        {
            arrow(
                scene.piece("route", depth),
                ends.map(|end| graph.point(end)),
                radius,
                0.27 * radius,
                now.standing_tone().edge(palette),
            );
        }
        let tried = now.tried().map(|vertex| [graph.point(now.state.end()), graph.point(vertex)]);
        tried.inspect(|ends| {
            arrow(
                scene.piece("arrow", route.len()),
                *ends,
                radius,
                0.17 * radius,
                now.tried_tone().edge(palette),
            )
        });
        for vertex in 0..graph.graph().vertices() {
            let tone = match route.contains(&vertex) {
                is_visited
                    if now.tried() == Some(vertex) && (!is_visited || now.conflict.is_some()) =>
                {
                    now.tried_tone()
                }
                true => now.standing_tone(),
                false => Tone::Idle,
            };
            coin(
                scene.piece("vertex", vertex),
                graph.point(vertex),
                radius,
                &graph.name(vertex),
                tone,
                tone.colours(palette),
            );
        }
        if let Some([from, to]) = tried.filter(|_| now.conflict.is_some()) {
            cross(scene.piece("cross", 0), along(from, to, 0.5), (0.45 * radius).max(1.5), palette);
        }
        for (place, slot) in slots(
            Area { left: 3.0, top: 87.5, right: 97.0, bottom: 98.5 },
            graph.graph().vertices(),
            11.0,
        )
        .into_iter()
        .enumerate()
        {
            let (text, tone) = route.get(place).map_or((String::new(), Tone::Faint), |vertex| {
                (graph.name(*vertex), now.standing_tone())
            });
            tile(scene.piece("place", place), slot, &text, tone, palette);
        }
    }

    fn spot(&self, _: &Route, vertex: usize) -> Option<Area> {
        Some(self.0.area(vertex))
    }

    /// The vertex.
    fn choice_named(&self, rules: &Hamilton, route: &Route, name: usize) -> Option<usize> {
        rules.0.neighbours[route.end()].contains(&name).then_some(name)
    }

    fn task(&self) -> Values {
        vec![("first", self.0.name(0))]
    }

    fn drawn(&self, selected: Option<usize>, place: usize) -> Option<String> {
        self.0.drawn(selected, place)
    }
}
