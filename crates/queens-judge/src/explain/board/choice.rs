//! Chooses the board: the variable that, read in some way, meets the most safe placements.

use super::loops::{self, Boards, Index, Loops};
use super::reading::{Columns, Counting, Reading};
use super::trace::Search;
use crate::explain::recording::Recording;
use crate::explain::speech::Speech;
use queens_core::{Queens, Size};
use queens_present::Fill;
use queens_run::Name;
use std::collections::{BTreeSet, HashMap, HashSet};

/// The choice is made on the start of a run.
const STEPS_SAMPLED: usize = 8_000;
const VALUES_SAMPLED: usize = 40;
const MOST_NAMES: usize = 40;
const BOARD_NAMES: [&str; 7] = ["board", "queen", "grid", "chess", "pos", "sol", "state"];

enum Candidate {
    Variable(Name, Reading),
    /// A program that only counts may have no board but the loop variables of its waiting calls.
    Calls(Index),
}

impl Candidate {
    fn name(&self) -> Name {
        match self {
            Self::Variable(name, _) | Self::Calls(Index { name, .. }) => *name,
        }
    }

    fn boards(&self, recording: &Recording, n: usize, count: usize) -> Boards {
        let mut boards = Boards::new();
        let mut add = |step: usize, columns: &Columns| {
            if boards.last().is_none_or(|(_, last)| last != columns) {
                boards.push((step, columns.clone()));
            }
        };
        match self {
            Self::Variable(name, reading) => {
                let (mut read, mut last) = (HashMap::new(), None);
                for (step, change) in recording.history(None, *name, count).into_iter().enumerate()
                {
                    let Some(change) = change.filter(|it| last.replace(it.value) != Some(it.value))
                    else {
                        continue;
                    };
                    let columns = read
                        .entry(change.value)
                        .or_insert_with(|| reading.read(&recording.value(change), n));
                    columns.iter().for_each(|columns| add(step, columns));
                }
            }
            Self::Calls(index) => {
                let history = recording.history(Some(index.function), index.name, count);
                let bit = |step: usize| {
                    let row = index.counting.index(recording.number(history[step]?)?)?;
                    (row < n).then(|| 1 << row)
                };
                for step in (1..count)
                    .filter(|it| recording.steps[*it].call != recording.steps[it - 1].call)
                {
                    let calls = recording
                        .callers(recording.steps[step].call)
                        .map(|it| &recording.calls[it as usize]);
                    let own = Vec::from_iter(calls.filter(|call| call.function == index.function));
                    let rows = own
                        .iter()
                        .rev()
                        .skip(1)
                        .take(n)
                        .map(|call| bit(call.start - 1).unwrap_or(0));
                    add(step, &rows.collect());
                }
            }
        }
        boards
    }

    fn speech(&self, recording: &Recording, loops: Loops) -> Speech {
        let first = |counting| {
            [Counting::FromZero, Counting::FromOne].iter().position(|own| *own == counting)
        };
        let variable = |index: Option<Index>| {
            index.and_then(|index| {
                Some((recording.names[index.name as usize].clone(), first(index.counting)?))
            })
        };
        let (lane, slot) = (variable(loops.column), variable(loops.row));
        let of_board = match self {
            Self::Variable(_, Reading::Grid { unused, .. }) => Some(*unused),
            Self::Variable(_, Reading::List { counting, .. } | Reading::Pairs { counting, .. })
            | Self::Calls(Index { counting, .. }) => first(*counting),
        };
        Speech {
            counts_from_zero: slot.as_ref().map(|(_, first)| *first).or(of_board) != Some(1),
            prints_from_zero: None,
            lane,
            slot,
        }
    }

    fn fill(&self, recording: &Recording, loops: Loops) -> Fill {
        let begins = |index: Option<Index>, starts: &[&str]| {
            let name = index.map(|it| recording.names[it.name as usize].to_lowercase());
            name.is_some_and(|name| starts.iter().any(|it| name == it[..1] || name.contains(it)))
        };
        let shown = if let Self::Variable(_, reading) = self { reading.fills_rows() } else { None };
        let is_y = loops.column.is_some_and(|index| recording.names[index.name as usize] == "y");
        let by_names = || begins(loops.column, &["row"]) || begins(loops.row, &["col"]) || is_y;
        if shown.unwrap_or_else(by_names) { Fill::Rows } else { Fill::Columns }
    }
}

fn candidates(
    recording: &Recording,
    n: usize,
    count: usize,
    varying: &HashSet<Name>,
) -> Vec<Candidate> {
    let function = |call: u32| recording.calls[call as usize].function;
    let calls = recording.calls.iter().skip(1);
    let recursive: HashSet<Name> =
        calls.filter(|it| it.function == function(it.caller)).map(|it| it.function).collect();
    let (mut containers, mut numbers, mut seen) =
        (Vec::<(Name, Vec<_>)>::new(), BTreeSet::new(), HashSet::new());
    let changes = recording.changes.iter().take_while(|it| (it.step as usize) < count);
    for change in changes.filter(|it| recording.names[it.name as usize] != "return") {
        if !recording.is_container(change) {
            numbers.extend(recursive.get(&function(change.call)).map(|it| (*it, change.name)));
        } else if seen.insert((change.name, change.value)) {
            match containers.iter_mut().find(|(name, _)| *name == change.name) {
                Some((_, changes)) => changes.push(change),
                None => containers.push((change.name, vec![change])),
            }
        }
    }
    let variables = containers.into_iter().filter(|it| it.1.len() > 1).take(MOST_NAMES).flat_map(
        |(name, changes)| {
            let sample = changes.iter().step_by(changes.len() / VALUES_SAMPLED + 1);
            let readings =
                Reading::all_for(&Vec::from_iter(sample.map(|it| recording.value(it))), n);
            readings.into_iter().map(move |reading| Candidate::Variable(name, reading))
        },
    );
    numbers.retain(|(_, name)| varying.contains(name));
    let loops = numbers.into_iter().take(MOST_NAMES).flat_map(|(function, name)| {
        Counting::ALL.map(|counting| Candidate::Calls(Index { function, name, counting }))
    });
    variables.chain(loops).collect()
}

/// Whether no column ever has a queen while one before it has none.
fn is_filled_in_order(boards: &Boards) -> bool {
    boards
        .iter()
        .all(|(_, columns)| columns.iter().skip_while(|rows| **rows != 0).all(|rows| *rows == 0))
}

/// The safe placements that grew from shorter ones; failing those, the full boards, as when a
/// program goes through permutations; failing those, any queen placed by a loop.
fn score(search: &Search, (boards, loops): (&Boards, Loops)) -> [usize; 3] {
    const FEWEST: usize = 3;
    let written = search.attempts.iter().filter(|it| it.written.is_some());
    let written: HashSet<Queens> = written.map(|it| it.path).collect();
    let has_grown = |it: &&Queens| (1..it.len()).all(|count| written.contains(&it.first(count)));
    let grown = written.iter().filter(has_grown).filter(|it| it.are_safe()).count();
    // A wrong search may make few safe placements, but it still fills its own board in order, by both its loops.
    let is_followed = grown < search.size.get()
        && loops.column.is_some()
        && loops.row.is_some()
        && is_filled_in_order(boards);
    let grown = grown + if is_followed { written.iter().filter(has_grown).count() / 2 } else { 0 };
    let full = written.iter().filter(|it| it.len() == search.size.get()).count();
    match (grown, full) {
        (FEWEST.., _) => [grown, 0, 0],
        (_, FEWEST..) => [0, full, 0],
        _ if loops.row.is_some() && (loops.column.is_some() || grown > 1) => [0, 0, grown],
        _ => [0; 3],
    }
}

pub fn find(recording: &Recording, size: Size) -> Option<Search> {
    let (n, all) = (size.get(), recording.steps.len());
    // Printed boards are the only candidate, and on a large board their start shows only its first rows.
    let has_lines = recording.steps.iter().any(|step| step.line > 0);
    let count = all.min(if has_lines { STEPS_SAMPLED } else { 10 * STEPS_SAMPLED });
    let name = |it: &Candidate| &recording.names[it.name() as usize];
    let is_allowed = |it: &&Candidate| {
        let is_named =
            |wanted: &String| name(it) == wanted || name(it).ends_with(&format!(".{wanted}"));
        recording.header.board.as_ref().is_none_or(is_named)
    };
    let varying = loops::varying(recording);
    let (candidates, mut best) = (candidates(recording, n, count, &varying), None);
    for candidate in candidates.iter().filter(is_allowed) {
        let boards = candidate.boards(recording, n, count);
        let found = loops::find(recording, &boards, &varying);
        for loops in [found, Loops { column: None, ..found }] {
            let score =
                score(&Search::trace(recording, size, (&boards, loops), count), (&boards, loops));
            let is_variable = matches!(candidate, Candidate::Variable(..));
            let is_named = BOARD_NAMES.iter().any(|it| name(candidate).to_lowercase().contains(it));
            let rank = (score, is_variable, is_named, loops.column.is_some());
            if score > [0; 3] && best.as_ref().is_none_or(|(best, _, _)| rank > *best) {
                best = Some((rank, candidate, loops));
            }
        }
    }
    let ((_, is_variable, ..), candidate, loops) = best?;
    let search = Search::trace(recording, size, (&candidate.boards(recording, n, all), loops), all);
    let (board, fill) = (name(candidate).clone(), candidate.fill(recording, loops));
    Some(Search { board, fill, speech: candidate.speech(recording, loops), is_variable, ..search })
}
