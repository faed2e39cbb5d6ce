//! What the problems about a graph share. Vertices count from 0 here, whatever their names.

use crate::chapter::holes::Holes;
use crate::chapter::subject::opened;
use crate::chapter::ways::{Variable, table};
use queens_present::problems::{Cuts, ProblemName};
use queens_present::{Constant, Phrase};
use serde_json::{Value, json};

pub struct Graph {
    pub names: Vec<String>,
    neighbours: Vec<Vec<i64>>,
}

/// Its edges, and then any vertex that has none.
fn text(names: &[String], is_joined: impl Fn(usize, usize) -> bool) -> String {
    let pairs =
        || (0..names.len()).flat_map(|one| (one + 1..names.len()).map(move |other| (one, other)));
    let edges = pairs()
        .filter(|(one, other)| is_joined(*one, *other))
        .map(|(one, other)| format!("{}-{}", names[one], names[other]));
    let is_lone = |vertex: &usize| {
        (0..names.len()).all(|other| other == *vertex || !is_joined(*vertex, other))
    };
    Vec::from_iter(
        edges.chain((0..names.len()).filter(is_lone).map(|vertex| names[vertex].clone())),
    )
    .join(" ")
}

/// Around the corner that a matrix has been given, C leaves anything.
fn without_rubbish(rows: Vec<Vec<String>>) -> Vec<Vec<String>> {
    let corner = |size: usize| {
        rows[..size].iter().map(|row| Some(row.get(..size)?.to_vec())).collect::<Option<Vec<_>>>()
    };
    let is_a_matrix =
        |rows: &Vec<Vec<String>>| rows.iter().flatten().all(|cell| cell == "0" || cell == "1");
    (3..=rows.len()).map_while(|size| corner(size).filter(is_a_matrix)).last().unwrap_or(rows)
}

/// An adjacency matrix, or each vertex's neighbours, if its edges go both ways. An array may be larger than its graph.
pub fn held_in(variables: &[Variable]) -> Vec<String> {
    let graph = |variable: &Variable| {
        let numbers = |value: &Value| {
            Some(
                without_rubbish(table(value)?)
                    .iter()
                    .map(|row| {
                        Vec::from_iter(row.iter().filter_map(|cell| cell.parse::<usize>().ok()))
                    })
                    .collect::<Vec<_>>(),
            )
        };
        let by_key = variable.value.get("map").and_then(Value::as_array);
        let rows = by_key.map_or(numbers(&variable.value), |pairs| {
            numbers(&pairs.iter().map(|pair| pair[1].clone()).collect())
        })?;
        let keys = by_key.map_or(Some((0..rows.len()).collect()), |pairs| {
            pairs.iter().map(|pair| Some(pair[0].as_u64()? as usize)).collect::<Option<Vec<_>>>()
        })?;
        let is_matrix = by_key.is_none()
            && rows.iter().all(|row| row.len() == rows.len() && row.iter().all(|cell| *cell < 2));
        let is_joined = |one: usize, other: usize| {
            if is_matrix { rows[one][other] == 1 } else { rows[one].contains(&keys[other]) }
        };
        let mut own = Vec::from_iter(0..rows.len());
        let is_used = |vertex: &usize| (0..rows.len()).any(|other| is_joined(*vertex, other));
        let (first, last) = (own.iter().position(is_used)?, own.iter().rposition(is_used)?);
        own.retain(|vertex| (first.min(1)..=last).contains(vertex));
        let is_undirected = own.iter().all(|one| {
            !is_joined(*one, *one)
                && own.iter().all(|other| is_joined(*one, *other) == is_joined(*other, *one))
        });
        let names = Vec::from_iter(own.iter().map(|vertex| keys[*vertex].to_string()));
        (is_undirected && own.len() > 2)
            .then(|| text(&names, |one, other| is_joined(own[one], own[other])))
    };
    variables.iter().filter_map(graph).collect()
}

impl Graph {
    /// Hamilton's listings have all that there is to know of a graph.
    pub fn read(text: &str) -> Result<Self, Phrase> {
        let instance = opened(ProblemName::Hamilton, text, Cuts::NONE)?;
        let mut graph = Self { names: Vec::new(), neighbours: Vec::new() };
        for (_, constant) in instance.start().constants() {
            match constant {
                Constant::Table(rows) => graph.neighbours = rows,
                Constant::Texts(names) => graph.names = names,
                _ => {}
            }
        }
        Ok(graph)
    }

    pub fn is_joined(&self, one: usize, other: usize) -> bool {
        self.neighbours[one].contains(&(other as i64))
    }

    pub fn holes(&self) -> Holes {
        let all = || 0..self.names.len();
        let name = |vertex: usize| {
            self.names[vertex].parse::<i64>().map_or(json!(self.names[vertex]), Value::from)
        };
        let pairs = all().flat_map(|one| (one..self.names.len()).map(move |other| [one, other]));
        let edges = Vec::from_iter(
            pairs
                .filter(|[one, other]| self.is_joined(*one, *other))
                .map(|ends| json!(ends.map(name))),
        );
        Holes(vec![
            (
                "matrix",
                all()
                    .map(|one| {
                        Value::from_iter(all().map(|other| u8::from(self.is_joined(one, other))))
                    })
                    .collect(),
            ),
            ("neighbours", json!(self.neighbours)),
            ("n", json!(self.names.len())),
            ("m", json!(edges.len())),
            ("edges", edges.into()),
        ])
    }

    /// Without its last vertex, or without an edge that leaves no vertex alone.
    pub fn smaller(&self) -> Vec<String> {
        let count = self.names.len();
        let fewer = text(&self.names[..count - 1], |one, other| self.is_joined(one, other));
        let pairs = (0..count).flat_map(|one| (one..count).map(move |other| [one, other]));
        let without = pairs.filter(|[one, other]| self.is_joined(*one, *other)).map(|gone| {
            text(&self.names, |one, other| {
                self.is_joined(one, other) && [one.min(other), one.max(other)] != gone
            })
        });
        let all = (count > 3).then_some(fewer).into_iter().chain(without);
        all.filter(|text| text.split(' ').all(|word| word.contains('-'))).collect()
    }
}
