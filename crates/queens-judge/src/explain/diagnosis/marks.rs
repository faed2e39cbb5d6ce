//! Looks for a mark that a lifted queen has left behind.

use super::evidence::Evidence;
use crate::explain::sentence::Sentence;
use crate::explain::source::has_word;
use queens_core::{Queens, Square};
use queens_run::Name;
use queens_run::value::{items, length, written};
use serde_json::Value;
use std::collections::{BTreeMap, BTreeSet};

/// A variable's cells by their indices. A set, or a list that grows, has a cell for each member.
type Cells = BTreeMap<Vec<i64>, Value>;

/// The ways in which a mark's index can follow from its queen's column and row.
const LINES: [fn(i64, i64) -> i64; 4] =
    [|_, row| row, |col, row| col + row, |col, row| col - row, |col, row| row - col];

/// A cell that no longer has its first value.
struct Mark {
    index: Vec<i64>,
    owner: Queens,
    since: usize,
}

pub struct Stale {
    /// The queen who made the mark, and the step at which it first shows.
    pub owner: Queens,
    pub since: usize,
    pub name: String,
    pub sentence: Sentence,
}

/// `path` ends at the square passed over.
pub fn stale_mark(evidence: &Evidence, step: usize, path: Queens) -> Option<Stale> {
    let recording = evidence.recording;
    let visible = recording
        .callers(recording.steps[step].call)
        .flat_map(|call| recording.variables(call, step));
    let names: BTreeSet<Name> =
        visible.filter(|it| recording.is_container(it)).map(|it| it.name).collect();
    let found = names.into_iter().filter_map(|name| stale_in(evidence, name, step, path));
    found.max_by_key(|(rank, _)| *rank).map(|(_, stale)| stale)
}

fn stale_in(
    evidence: &Evidence,
    name: Name,
    step: usize,
    path: Queens,
) -> Option<([bool; 2], Stale)> {
    let (recording, search, square) = (evidence.recording, evidence.search, path.last()?);
    let history = recording.history(None, name, step + 1);
    let start = (search.attempts.first()?.start..=step).find(|step| history[*step].is_some())?;
    let (first, now) = (recording.value(history[start]?), recording.value(history[step]?));
    let has_members =
        now.get("set").is_some() || now.get("map").is_some() || length(&first) != length(&now);
    let name = &recording.names[name as usize];
    let is_board = search.is_variable && *name == search.board;

    let (initial, mut marks, mut made) =
        (cells(&first, has_members), Vec::<Mark>::new(), Vec::new());
    for at in (start + 1..=step)
        .filter(|at| history[*at].map(|it| it.value) != history[at - 1].map(|it| it.value))
    {
        let Some(change) = history[at] else { continue };
        let mut changed = cells(&recording.value(change), has_members);
        changed.retain(|index, value| {
            initial.get(index).map_or(*value != false && *value != 0, |first| first != value)
        });
        marks.retain(|mark| changed.remove(&mark.index).is_some());
        let owner = search.attempts
            [search.attempts.partition_point(|it| it.start < at).checked_sub(1)?]
        .path;
        made.extend(changed.keys().filter_map(|index| Some((index.clone(), owner.last()?))));
        marks.extend(changed.into_keys().map(|index| Mark { index, owner, since: at }));
    }

    let place = |square: Square| (square.col.index() as i64, square.row.index() as i64);
    let wrap = length(&now).filter(|_| !has_members).map_or(i64::MAX, |it| it.max(1) as i64);
    // Whether the cells beside it each stand for one line, and its own line goes through the square.
    let is_on_its_line = |mark: &Mark, owner: Square| {
        let Some((_, table)) = mark.index.split_last() else { return false };
        LINES.iter().any(|line| {
            let of = |square| line(place(square).0, place(square).1);
            let beside = made
                .iter()
                .filter(|(index, _)| index.starts_with(table) && index.len() > table.len());
            let offsets: BTreeSet<i64> =
                beside.map(|(index, by)| (index[table.len()] - of(*by)).rem_euclid(wrap)).collect();
            offsets.len() == 1 && of(owner) == of(square)
        })
    };
    let is_named = has_word(evidence.code(step), name.rsplit('.').next()?);
    let stale = marks.iter().filter(|mark| !path.rows().starts_with(mark.owner.rows()));
    let ranked = stale.filter_map(|mark| {
        let owner = mark.owner.last().filter(|owner| owner.attacks(square) || *owner == square)?;
        // An array of rows may keep stale values, and a grid may past the column being filled.
        let is_harmless =
            is_board && !has_members && (mark.index.len() == 1 || owner.col > square.col);
        let is_grid = mark.index.len() == 2 && is_named && (owner.col != square.col || !is_board);
        let rank = [!is_board && is_on_its_line(mark, owner), is_named];
        (!is_harmless && (rank[0] || is_grid || is_board && owner.col < square.col))
            .then_some((rank, mark, owner))
    });
    let (rank, mark, owner) =
        ranked.max_by_key(|(rank, mark, _)| (*rank, std::cmp::Reverse(mark.since)))?;

    let language = recording.header.program.language;
    let value = written(cells(&now, has_members).get(&mark.index)?, language);
    let sentence = match has_members {
        true => Sentence::new("explain-stale-member")
            .with("name", name)
            .with("value", mark.index.last()?),
        false => {
            let cell = String::from_iter(mark.index.iter().map(|index| format!("[{index}]")));
            Sentence::new("explain-stale-cell")
                .with("name", format!("{name}{cell}"))
                .with("value", value)
        }
    };
    let placed =
        evidence.written(&mark.owner).and_then(|it| search.attempts[it].written).unwrap_or(0);
    let lifted = search.lifted(&mark.owner, mark.since.max(placed))?;
    let sentence = sentence.at("square", owner).with("step", lifted);
    Some((rank, Stale { owner: mark.owner, since: mark.since, name: name.clone(), sentence }))
}

fn cells(value: &Value, has_members: bool) -> Cells {
    let mut found = Cells::new();
    let first = value.get("from").and_then(Value::as_i64).unwrap_or(0);
    for (index, item) in (first..).zip(items(value).unwrap_or_default()) {
        match (has_members, item) {
            (true, _) if value.get("map").is_some() => {
                found.extend(item[0].as_i64().map(|key| (vec![key], item[1].clone())))
            }
            (true, _) => found.extend(item.as_i64().map(|member| (vec![member], true.into()))),
            (_, Value::String(text)) if text.chars().count() > 1 => found.extend(
                (0..).zip(text.chars()).map(|(at, c)| (vec![index, at], c.to_string().into())),
            ),
            (_, Value::Array(_) | Value::Object(_)) => {
                let inner = cells(item, false).into_iter();
                found.extend(inner.map(|(rest, cell)| ([vec![index], rest].concat(), cell)));
            }
            _ => _ = found.insert(vec![index], item.clone()),
        }
    }
    found
}
