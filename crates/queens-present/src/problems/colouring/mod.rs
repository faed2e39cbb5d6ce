//! Colouring: the graph, and under it the colours that are tried in turn.

use super::graph_picture::DrawnGraph;
use super::graph_reading;
use super::reading::number;
use super::shapes::{Tone, coin, cross, slots};
use super::teaching::{About, Cuts, Moment, Teaching, Values, Wanted};
use crate::art::Rgb;
use crate::art::look::{Area, Scene};
use crate::code::Constant;
use crate::text::Phrase;
use queens_core::Phase;
use queens_core::problems::colouring::Colouring;

const USUAL_COLOURS: usize = 3;
const MOST_COLOURS: u64 = 20;
/// Okabe and Ito's, which the colour-blind can tell apart. Each vertex has its colour's number too.
const COLOURS: [[u8; 3]; 7] = [
    [230, 159, 0],
    [86, 180, 233],
    [0, 158, 115],
    [204, 121, 167],
    [240, 228, 66],
    [0, 114, 178],
    [213, 94, 0],
];

pub struct Map {
    graph: DrawnGraph,
    colours: usize,
}

fn paint(colour: usize) -> Rgb {
    Rgb(COLOURS[colour % COLOURS.len()]).mix(Rgb([255; 3]), 0.35 * (colour / COLOURS.len()) as f32)
}

impl Map {
    fn pots(&self) -> Vec<Area> {
        slots(Area { left: 4.0, top: 87.0, right: 96.0, bottom: 99.0 }, self.colours, 12.0)
    }

    fn with_colours(&self, graph: String) -> String {
        format!("{graph}\ncolours {}", self.colours)
    }
}

impl Teaching for Map {
    type Rules = Colouring;
    const ABOUT: About = About {
        usual: "A-B A-F B-C B-F C-D C-E B-E D-G E-G F-G E-F",
        on_paper: "A-B A-C B-D C-D C-E D-E A-E",
        cuts: &[],
        wanted: Wanted::All,
        listings: include_str!("listings.toml"),
        variable: "colour",
        has_thumbnail: true,
    };

    fn read(text: &str) -> Result<Self, Phrase> {
        let (graph, colours) = graph_reading::read(text)?;
        let colours =
            colours.map(|(word, line)| number(&word, 1..=MOST_COLOURS, line)).transpose()?;
        Ok(Self {
            graph: graph.into(),
            colours: colours.map_or(USUAL_COLOURS, |count| count as usize),
        })
    }

    fn written(&self) -> String {
        self.with_colours(self.graph.named.written())
    }

    fn varied(&self, random: &mut fastrand::Rng) -> String {
        self.with_colours(self.graph.varied(random))
    }

    fn rules(&self, _: Cuts) -> Colouring {
        Colouring { graph: self.graph.graph().clone(), colours: self.colours }
    }

    fn levels_and_width(&self) -> [usize; 2] {
        [self.graph.graph().vertices(), self.colours]
    }

    fn constants(&self, _: Cuts) -> Vec<(&'static str, Constant)> {
        self.graph
            .constants()
            .into_iter()
            .chain([("COLOURS", Constant::number(self.colours))])
            .collect()
    }

    fn answer(&self, given: &Vec<usize>, _: &[usize]) -> String {
        Vec::from_iter(given.iter().map(|colour| (colour + 1).to_string())).join(" ")
    }

    fn label(&self, _: &Vec<usize>, colour: usize) -> String {
        (colour + 1).to_string()
    }

    fn values(&self, given: &Vec<usize>, colour: usize) -> Values {
        vec![("vertex", self.graph.name(given.len())), ("colour", (colour + 1).to_string())]
    }

    fn refusal(&self, neighbour: usize) -> (&'static str, Values) {
        ("same", vec![("neighbour", self.graph.name(neighbour))])
    }

    fn draw(&self, now: &Moment<Self>, scene: &mut Scene) {
        let (palette, given, graph, radius) =
            (now.palette, now.state, &self.graph, self.graph.radius());
        now.backdrop(scene);
        graph.draw_edges(scene, palette);
        let clash =
            now.conflict.map(|neighbour| [graph.point(given.len()), graph.point(neighbour)]);
        clash.inspect(|ends| scene.piece("clash", 0).line(*ends, 0.3 * radius, palette.danger()));
        if now.phase != Phase::Solution
            && now.phase != Phase::Done
            && given.len() < graph.graph().vertices()
        {
            let figure = scene.piece("halo", 0);
            figure.disc(graph.point(given.len()), 1.3 * radius, now.tried_tone().edge(palette));
            figure.disc(graph.point(given.len()), 1.14 * radius, palette.surface);
        }
        for vertex in 0..graph.graph().vertices() {
            let (at, colour) = (
                graph.point(vertex),
                given.get(vertex).copied().or(now.tried().filter(|_| vertex == given.len())),
            );
            let fill = colour.map(|colour| {
                palette.surface.mix(paint(colour), if vertex < given.len() { 1.0 } else { 0.55 })
            });
            let edge = if now.phase == Phase::Solution { palette.success() } else { palette.text };
            let colours = fill.map_or(Tone::Idle.colours(palette), |fill| [fill, edge, fill.ink()]);
            coin(
                scene.piece("vertex", vertex),
                at,
                radius,
                &graph.name(vertex),
                if now.phase == Phase::Solution { Tone::Trying } else { Tone::Idle },
                colours,
            );
            if let Some(colour) = colour {
                let corner = [at[0] + 0.85 * radius, at[1] + 0.8 * radius];
                coin(
                    scene.piece("number", vertex),
                    corner,
                    0.5 * radius,
                    &(colour + 1).to_string(),
                    Tone::Idle,
                    [palette.surface, palette.text, palette.text],
                );
            }
        }
        clash.inspect(|[from, to]| {
            cross(
                scene.piece("cross", 0),
                crate::art::look::along(*from, *to, 0.5),
                (0.5 * radius).max(1.5),
                palette,
            )
        });
        for (colour, pot) in self.pots().into_iter().enumerate() {
            let (size, edge) = if now.tried() == Some(colour) {
                (0.5, palette.text)
            } else {
                (0.38, paint(colour))
            };
            let colours = [paint(colour), edge, paint(colour).ink()];
            coin(
                scene.piece("pot", colour),
                pot.middle(),
                size * pot.width(),
                &(colour + 1).to_string(),
                Tone::Trying,
                colours,
            );
        }
    }

    fn spot(&self, _: &Vec<usize>, colour: usize) -> Option<Area> {
        Some(self.pots()[colour])
    }

    fn task(&self) -> Values {
        vec![("colours", self.colours.to_string())]
    }

    fn drawn(&self, selected: Option<usize>, place: usize) -> Option<String> {
        self.graph.drawn(selected, place).map(|graph| self.with_colours(graph))
    }
}
