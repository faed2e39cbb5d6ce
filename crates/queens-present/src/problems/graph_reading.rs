//! A graph as people have it: DIMACS, an adjacency matrix, or a list of edges.

use super::reading::{Line, filled_lines, is_prose, name, number, unexpected, words};
use crate::text::Phrase;
use queens_core::problems::graph::Graph;
use std::collections::BTreeSet;

const MOST_VERTICES: usize = 250;

#[derive(Clone)]
pub struct NamedGraph {
    pub graph: Graph,
    pub names: Vec<String>,
}

/// The graph, and the word after `colours` with its line, if there is one.
pub fn read(text: &str) -> Result<(NamedGraph, Option<(String, usize)>), Phrase> {
    let (mut lines, mut colours) = (filled_lines(text), None);
    let is_dimacs = lines.iter().any(|(_, line)| match words(line)[..] {
        ["p", .., number, _] | ["e", number, _] => is_number(number),
        _ => false,
    });
    for (number, line) in lines.iter_mut().filter(|(_, line)| {
        !(is_dimacs && line.trim_start().starts_with("c ") || line.trim() == "c")
    }) {
        let lower = line.to_ascii_lowercase();
        let Some(at) = lower.find("colours").or(lower.find("colors")) else { continue };
        if let [_, count] = words(&line[at..].replace([':', '='], " "))[..]
            && is_number(count)
        {
            colours = Some((count.to_owned(), *number));
            line.truncate(at);
        }
    }
    lines.retain(|(_, line)| !words(line).is_empty() && !line.trim_start().starts_with(['#', '%']));
    let graph = match is_dimacs {
        true => dimacs(&lines)?,
        false => {
            let lines = without_title(&lines);
            matrix(lines).unwrap_or_else(|| edges(lines))?
        }
    };
    Ok((graph, colours))
}

fn is_number(word: &str) -> bool {
    word.parse::<u64>().is_ok()
}

fn without_title(lines: &[Line]) -> &[Line] {
    let is_data = |(_, line): &Line| {
        !is_prose(line, "")
            || line.contains('-') && !line.contains(" - ")
            || words(line).iter().skip(1).filter(|word| ["0", "1"].contains(word)).count() > 1
    };
    let is_heading =
        |(_, line): &Line| ["from", "source"].contains(&&*words(line)[0].to_lowercase());
    &lines[lines
        .iter()
        .position(is_data)
        .unwrap_or(usize::from(lines.first().is_some_and(is_heading)))..]
}

fn named(names: Vec<String>, edges: Vec<([usize; 2], usize)>) -> Result<NamedGraph, Phrase> {
    if names.is_empty() {
        return Err(Phrase::new("instance-empty"));
    }
    match edges.iter().find(|([one, other], _)| one == other) {
        Some(([vertex, _], line)) => {
            Err(Phrase::new("graph-loop").with("name", &names[*vertex]).on_line(*line))
        }
        None => Ok(NamedGraph {
            graph: Graph::new(names.len(), edges.into_iter().map(|(ends, _)| ends)),
            names,
        }),
    }
}

fn within_the_limit(count: usize) -> Result<usize, Phrase> {
    Some(count)
        .filter(|count| *count <= MOST_VERTICES)
        .ok_or(Phrase::new("graph-large").with("count", count).with("most", MOST_VERTICES))
}

fn numbered(count: usize) -> Vec<String> {
    (1..=count).map(|number| number.to_string()).collect()
}

fn dimacs(lines: &[Line]) -> Result<NamedGraph, Phrase> {
    let (mut count, mut edges) = (None, Vec::new());
    for (line, text) in lines {
        match (&words(text)[..], count) {
            // The size line is often cut short, to `p 5` or `5 7`.
            (["p", _, vertices, _] | ["p", vertices, ..], _) | ([vertices, _], None)
                if edges.is_empty() && is_number(vertices) =>
            {
                count =
                    Some(within_the_limit(number(vertices, 1..=u32::MAX.into(), *line)? as usize)?)
            }
            (["e", ..], None) => return Err(Phrase::new("graph-no-size").on_line(*line)),
            (["c" | "n", ..], _) | (_, None) => {}
            (["e" | "a", one, other, ..] | [one, other], Some(count)) => {
                let [one, other] = [one, other].map(|word| number(word, 1..=count as u64, *line));
                edges.push(([one? as usize - 1, other? as usize - 1], *line));
            }
            _ => return Err(unexpected(text.trim(), *line)),
        }
    }
    named(numbered(count.unwrap_or(0)), edges)
}

/// `None` unless its rows are of 0 and 1. The count, or the names, may stand above them, and a name before each.
fn matrix(lines: &[Line]) -> Option<Result<NamedGraph, Phrase>> {
    let row =
        |(line, text): &Line| {
            let mut cells = Vec::from_iter(words(text).into_iter().map(String::from));
            let name =
                (!cells[0].starts_with(|c: char| c.is_ascii_digit())).then(|| cells.remove(0));
            let bits = cells.concat();
            let is_one_way = cells.len() == 1 || cells.len() == bits.len();
            (is_one_way && bits.len() > 2 && bits.chars().all(|bit| "01".contains(bit)))
                .then_some((*line, name, bits.into_bytes()))
        };
    let body = if lines.len() > 3 && row(&lines[0]).is_none() { &lines[1..] } else { lines };
    let rows = body.iter().map(row).collect::<Option<Vec<_>>>().filter(|rows| rows.len() > 1)?;
    let read = || {
        let (count, mut edges) = (within_the_limit(rows.len())?, Vec::new());
        if let Some((line, _, bits)) = rows.iter().find(|(.., bits)| bits.len() != count) {
            return Err(Phrase::new("instance-row")
                .with("count", bits.len())
                .with("wanted", count)
                .on_line(*line));
        }
        for (one, (line, _, bits)) in rows.iter().enumerate() {
            if let Some(other) = (0..count).find(|other| bits[*other] != rows[*other].2[one]) {
                return Err(Phrase::new("graph-one-way")
                    .with("one", one + 1)
                    .with("other", other + 1)
                    .on_line(*line));
            }
            edges.extend(
                (0..count).filter(|other| bits[*other] == b'1').map(|other| ([one, other], *line)),
            );
        }
        let names = rows
            .iter()
            .map(|(line, word, _)| word.as_ref().map(|word| name(word, *line)))
            .collect::<Option<Result<Vec<_>, _>>>();
        let names = names.transpose()?.filter(|names| {
            BTreeSet::from_iter(names).len() == count && !names.concat().contains('-')
        });
        named(names.unwrap_or(numbered(count)), edges)
    };
    Some(read())
}

fn edges(lines: &[Line]) -> Result<NamedGraph, Phrase> {
    let mut chains: Vec<(Vec<String>, usize)> = Vec::new();
    let has_dashes = lines.iter().any(|(_, text)| text.contains(['-', '–']));
    for (line, text) in lines {
        let tight =
            Vec::from_iter(text.split(['-', '–']).map(str::trim).filter(|part| !part.is_empty()))
                .join("-");
        let all = words(&tight);
        let groups: Vec<Vec<&str>> = match all.len() {
            _ if has_dashes && (tight.contains('-') || all.len() != 2) => {
                all.iter().map(|chain| chain.split('-').collect()).collect()
            }
            1 | 2 => vec![all],
            count if count % 2 == 0 && text.matches(['(', '[']).count() >= count / 2 => {
                all.chunks(2).map(Vec::from).collect()
            }

            _ => return Err(Phrase::new("graph-edge").with("count", all.len()).on_line(*line)),
        };
        for group in groups {
            if group.contains(&"") {
                return Err(unexpected('-', *line));
            }
            chains.push((
                group.iter().map(|word| name(word, *line)).collect::<Result<_, _>>()?,
                *line,
            ));
        }
    }
    let in_order = BTreeSet::from_iter(
        chains
            .iter()
            .flat_map(|(chain, _)| chain)
            .map(|name| (name.parse::<u64>().unwrap_or(u64::MAX), name)),
    );
    let names = Vec::from_iter(in_order.iter().map(|(_, name)| (*name).clone()));
    within_the_limit(names.len())?;
    // A judge's input begins with the numbers of vertices and edges, which look like one more edge.
    if let [(first, line), rest @ ..] = &chains[..]
        && let [vertices, count] = &first[..]
        && !has_dashes
        && *count == rest.len().to_string()
    {
        let largest = rest
            .iter()
            .flat_map(|(chain, _)| chain)
            .map(|name| name.parse().unwrap_or(u64::MAX))
            .max();
        if largest
            .is_some_and(|largest| vertices.parse().is_ok_and(|vertices: u64| largest <= vertices))
        {
            return Err(Phrase::new("graph-counts")
                .with("vertices", vertices)
                .with("edges", count)
                .on_line(*line));
        }
    }
    let place = |name: &String| names.iter().position(|known| known == name).unwrap_or(0);
    let edges = chains.iter().flat_map(|(chain, line)| {
        chain.windows(2).map(|ends| ([place(&ends[0]), place(&ends[1])], *line))
    });
    named(names.clone(), edges.collect())
}

impl NamedGraph {
    pub fn written(&self) -> String {
        let edges = self.graph.edges().map(|ends| ends.map(|end| &*self.names[end]).join("-"));
        let lone = self
            .names
            .iter()
            .zip(&self.graph.neighbours)
            .filter(|(_, own)| own.is_empty())
            .map(|(name, _)| name.clone());
        let all = Vec::from_iter(edges.chain(lone));
        // With no edge to show what they are, two names on a line would be read as one.
        all.join(if all.iter().any(|word| word.contains('-')) { " " } else { "\n" })
    }
}
