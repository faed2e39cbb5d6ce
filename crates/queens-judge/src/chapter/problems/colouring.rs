//! Colouring. The moves are the vertices' colours in turn, from 0.

use super::graph::{self, Graph};
use super::items;
use crate::chapter::followed::Followed;
use crate::chapter::holes::Holes;
use crate::chapter::rows::Row;
use crate::chapter::subject::{About, Answer, For, Form, Moves, Reading, Subject, Variant, opened};
use crate::chapter::ways::{Held, Variable};
use crate::task::Part;
use queens_present::problems::{Cuts, Instance, ProblemName};

const EDGES: &[&str] = &[
    "{n} {m} {colours}\n{edges}",
    "{n} {m}\n{edges}\n{colours}",
    "{n}\n{m}\n{edges}\n{colours}",
    "{n}\n{colours}\n{m}\n{edges}",
    "1\n{n} {colours} {m}\n{edges}",
];

pub static ABOUT: About = About {
    problem: ProblemName::Colouring,
    names: "colo",
    lookalikes: "",
    parts: &[Part::Any(1), Part::All, Part::Count, Part::Exists],
    // The first needs two steps back: to give each vertex the first colour that fits does not do.
    forms: &[
        Form {
            variants: &[Variant::Plain],
            entries: &[],
            calls: &[],
            inputs: EDGES,
            tests: &[
                (For::All, "1-3 1-5 2-4 2-5 3-4 3-5 4-5 colours 3"),
                (For::All, "1-2 1-3 2-3 colours 2"),
                (For::All, "1-3 2-4 3-4 colours 2"),
                (For::All, "1-2 1-3 1-4 2-3 2-4 3-4 colours 3"),
                (For::All, "1-2 1-3 1-4 2-3 2-4 3-4 colours 4"),
                (For::All, "1-2 1-5 2-3 3-4 4-5 colours 2"),
                (For::All, "1-4 1-6 2-3 2-5 3-6 4-5 1-2 colours 3"),
            ],
        },
        Form {
            variants: &[Variant::Plain],
            entries: &[],
            calls: &[
                "{matrix}, {colours}",
                "{matrix}, {colours}, {n}",
                "{neighbours}, {colours}",
                "{n}, {edges}, {colours}",
            ],
            inputs: &[
                "{n} {colours}\n{matrix}",
                "{n}\n{matrix}\n{colours}",
                "{n}\n{colours}\n{matrix}",
                EDGES[0],
                EDGES[1],
                EDGES[2],
                EDGES[3],
            ],
            tests: &[
                (For::All, "0-2 0-4 1-3 1-4 2-3 2-4 3-4 colours 3"),
                (For::All, "0-1 0-2 1-2 colours 2"),
                (For::All, "0-1 1-2 colours 2"),
                (For::All, "0-2 1-3 2-3 colours 2"),
                (For::All, "0-1 0-2 0-3 1-2 1-3 2-3 colours 3"),
                (For::All, "0-1 0-2 0-3 1-2 1-3 2-3 colours 4"),
                (For::All, "0-1 0-4 1-2 2-3 3-4 colours 2"),
                (For::All, "0-3 0-5 1-2 1-4 2-5 3-4 0-1 colours 3"),
            ],
        },
    ],
    fills_in: false,
    open: |text, _| {
        let instance = opened(ProblemName::Colouring, text, Cuts::NONE)?;
        let colours = instance.start().levels_and_width()[1];
        Ok(Box::new(Colouring { graph: Graph::read(text)?, instance, colours }))
    },
    of_size: |_| None,
    held_in,
};

/// A number that is named for the colours goes before any other.
fn held_in(variables: &[Variable]) -> Vec<String> {
    let numbers = || items::numbers(variables).filter(|(_, number)| (2..=20).contains(number));
    let is_named = |(name, _): &(&str, usize)| {
        name.contains("colo")
            || name.rsplit('.').next().is_some_and(|own| ["m", "k"].contains(&own))
    };
    let has_named = numbers().any(|own| is_named(&own));
    let of_graph = |graph: String| {
        numbers()
            .filter(move |own| !has_named || is_named(own))
            .map(move |(_, colours)| format!("{graph} colours {colours}"))
    };
    graph::held_in(variables).into_iter().flat_map(of_graph).collect()
}

struct Colouring {
    instance: Instance,
    graph: Graph,
    colours: usize,
}

fn from(first: usize, colours: impl IntoIterator<Item = Option<i64>>) -> Option<Moves> {
    colours.into_iter().map(|colour| usize::try_from(colour?).ok()?.checked_sub(first)).collect()
}

impl Subject for Colouring {
    fn instance(&self) -> &Instance {
        &self.instance
    }

    fn holes(&self) -> Holes {
        let mut holes = self.graph.holes();
        holes.0.push(("colours", self.colours.into()));
        holes
    }

    /// A row for each colouring, or a row for each vertex that ends in its colour.
    fn readings(&self, rows: &[Row]) -> Vec<Reading> {
        let count = self.graph.names.len();
        let (whole, rest): (Vec<_>, Vec<_>) = rows.iter().partition(|row| row.cells.len() == count);
        let last =
            Vec::from_iter(rest.iter().filter(|row| row.cells.len() <= 2).filter_map(|row| {
                row.value.map(|value| value.to_string()).or(row.cells.last().cloned())
            }));
        let lists =
            Vec::from_iter(whole.iter().map(|row| &row.cells[..]).chain(last.chunks_exact(count)));
        let unread = rest.len() - last.len() / count * count;
        let reading = |first| {
            let answer = |cells: &&[String]| Answer {
                moves: from(first, cells.iter().map(|cell| cell.parse().ok())),
                text: cells.join(" "),
            };
            Reading { answers: lists.iter().map(answer).collect(), unread }
        };
        vec![reading(1), reading(0)]
    }

    fn path(&self, held: Held, reading: usize) -> Option<Moves> {
        // Colours count from 1, unless she has a colour 0.
        let reading = 1usize.checked_sub(reading)?;
        let moves = match held {
            Held::List(list) => from(reading, list.iter().map(|colour| colour.as_i64()))?,
            Held::Marks(marks) => {
                let first = marks.first().map_or(0, |mark| mark.col.min(1));
                from(
                    reading,
                    (first..).zip(marks).map(|(vertex, mark)| {
                        mark.value.parse().ok().filter(|_| mark.col == vertex && mark.row.is_none())
                    }),
                )?
            }
        };
        (moves.len() <= self.graph.names.len()).then_some(moves)
    }

    fn follow(&self, moves: &[usize]) -> Followed {
        Followed::of(
            self.instance.start(),
            moves.iter().take(self.graph.names.len()).copied().map(Some),
        )
    }

    fn written(&self, moves: &[usize]) -> String {
        let numbers = Vec::from_iter(moves.iter().map(|colour| (colour + 1).to_string()));
        if numbers.is_empty() { "[]".into() } else { numbers.join(" ") }
    }

    fn smaller(&self) -> Vec<String> {
        self.graph
            .smaller()
            .into_iter()
            .map(|graph| format!("{graph} colours {}", self.colours))
            .collect()
    }
}
