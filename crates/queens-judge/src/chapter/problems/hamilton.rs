//! Hamilton's cycles. The moves are vertices, from the first.

use super::graph::{self, Graph};
use super::items::named_cells;
use crate::chapter::followed::Followed;
use crate::chapter::holes::Holes;
use crate::chapter::rows::{Row, cell};
use crate::chapter::subject::{About, Answer, For, Form, Moves, Reading, Subject, Variant, opened};
use crate::chapter::ways::Held;
use crate::task::Part;
use queens_present::problems::{Cuts, Instance, ProblemName};

const VARIANTS: &[Variant] = &[Variant::Plain, Variant::Distinct];
const EDGES: &[&str] = &["{n} {m}\n{edges}", "{n}\n{m}\n{edges}"];

pub static ABOUT: About = About {
    problem: ProblemName::Hamilton,

    names: "hamil ham+cycle ham+circuit",
    // One that looks for a path would seem only to have forgotten the last edge.
    lookalikes: "ham+path",
    parts: &[Part::Any(1), Part::All, Part::Count, Part::Exists],
    // The first has a path through every vertex that does not close, before its cycle.
    forms: &[
        Form {
            variants: VARIANTS,
            entries: &[],
            calls: &[],
            inputs: EDGES,
            tests: &[
                (For::All, "1-2 1-4 2-3 2-4 2-5 3-4 3-5 4-5"),
                (For::All, "1-2 1-3 2-3"),
                (For::All, "1-2 2-3 3-4"),
                (For::All, "1-2 1-3 2-3 3-4 3-5 4-5"),
                (For::All, "1-2 1-3 1-5 2-3 2-4 3-6 4-5 4-6 5-6"),
            ],
        },
        Form {
            variants: VARIANTS,
            entries: &[],
            calls: &["{matrix}", "{matrix}, {n}", "{neighbours}", "{n}, {edges}"],
            inputs: &["{n}\n{matrix}", EDGES[0], EDGES[1], "{matrix}"],
            tests: &[
                (For::All, "0-1 0-3 1-2 1-3 1-4 2-3 2-4 3-4"),
                (For::All, "0-1 0-2 1-2"),
                (For::All, "0-1 1-2 2-3"),
                (For::All, "0-1 0-2 1-2 2-3 2-4 3-4"),
                (For::All, "0-1 0-2 0-3 1-2 1-3 2-3"),
                (For::All, "0-1 0-2 0-4 1-2 1-3 2-5 3-4 3-5 4-5"),
            ],
        },
    ],
    fills_in: false,
    open: |text, variant| {
        let instance = opened(ProblemName::Hamilton, text, Cuts::NONE)?;
        Ok(Box::new(Hamilton {
            graph: Graph::read(text)?,
            instance,
            has_one_direction: variant == Variant::Distinct,
        }))
    },
    of_size: |_| None,
    held_in: graph::held_in,
};

struct Hamilton {
    instance: Instance,
    graph: Graph,
    has_one_direction: bool,
}

impl Hamilton {
    /// By their names, or counted from 0 or from 1.
    fn vertices(&self, cells: &[String], reading: usize) -> Option<Moves> {
        let vertex = |cell: &String| match reading {
            0 => self.graph.names.iter().position(|name| name == cell),
            _ => cell
                .parse::<usize>()
                .ok()?
                .checked_sub(reading - 1)
                .filter(|vertex| *vertex < self.graph.names.len()),
        };
        cells.iter().map(vertex).collect()
    }
}

impl Subject for Hamilton {
    fn instance(&self) -> &Instance {
        &self.instance
    }

    fn holes(&self) -> Holes {
        self.graph.holes()
    }

    fn cells(&self, word: &str) -> Option<Vec<String>> {
        named_cells(&self.graph.names, word)
    }

    /// A cycle may begin anywhere, and name that vertex again. Or it may have a row for each vertex.
    fn readings(&self, rows: &[Row]) -> Vec<Reading> {
        let is_column =
            rows.len() >= self.graph.names.len() && rows.iter().all(|row| row.cells.len() == 1);
        let column = [Row {
            cells: rows.iter().flat_map(|row| row.cells.clone()).collect(),
            ..Row::default()
        }];
        let (own, others): (Vec<_>, Vec<_>) =
            if is_column { &column } else { rows }.iter().partition(|row| row.cells.len() > 1);
        // One that starts from each vertex in turn gives every cycle that often.
        let from_one =
            Vec::from_iter(own.iter().copied().filter(|row| row.cells[0] == own[0].cells[0]));
        let starts_from_each = own.len() == from_one.len() * self.graph.names.len()
            && own.iter().all(|row| {
                own.iter().filter(|other| other.cells[0] == row.cells[0]).count() == from_one.len()
            });
        let own = if starts_from_each { from_one } else { own };
        let answer = |row: &Row, reading| {
            let moves = self.vertices(&row.cells, reading).map(|mut moves| {
                let first = moves[0];
                moves.pop_if(|last| *last == first);
                let start = moves.iter().position(|vertex| *vertex == 0).unwrap_or(0);
                moves.rotate_left(start);
                moves
            });
            Answer { moves, text: row.text() }
        };
        (0..3)
            .map(|reading| Reading {
                answers: own.iter().map(|row| answer(row, reading)).collect(),
                unread: others.len(),
            })
            .collect()
    }

    fn path(&self, held: Held, reading: usize) -> Option<Moves> {
        let cells = match held {
            Held::List(list) => list.iter().map(cell).collect::<Option<Vec<_>>>()?,
            Held::Marks(marks) => marks
                .iter()
                .map(|mark| mark.row.is_none().then(|| mark.value.clone()))
                .collect::<Option<_>>()?,
        };
        let mut moves = self.vertices(&cells, reading)?;
        // The first vertex is often there before the search begins, and at the end too.
        if moves.first().is_some_and(|first| *first != 0) {
            moves.insert(0, 0);
        }
        moves.truncate(self.graph.names.len());
        Some(moves)
    }

    fn follow(&self, moves: &[usize]) -> Followed {
        let wrong_start = moves.first().filter(|first| **first != 0).map(|_| None);
        Followed::of(
            self.instance.start(),
            wrong_start.into_iter().chain(moves.iter().skip(1).copied().map(Some)),
        )
    }

    fn key(&self, moves: &[usize]) -> Moves {
        let back = moves.iter().take(1).chain(moves.iter().skip(1).rev()).copied().collect();
        if self.has_one_direction { moves.to_vec().min(back) } else { moves.into() }
    }

    fn written(&self, moves: &[usize]) -> String {
        let names = Vec::from_iter(moves.iter().map(|vertex| &*self.graph.names[*vertex]));
        if names.is_empty() { "[]".into() } else { names.join(" ") }
    }

    fn smaller(&self) -> Vec<String> {
        self.graph.smaller()
    }
}
