//! Finds the variables that hold the column being filled and the row being tried.
//!
//! The first tells which values of an array are stale. The second shows the squares that were tried
//! and never written.

use super::reading::{Columns, Counting};
use crate::explain::recording::Recording;
use queens_run::Name;
use std::collections::{BTreeMap, HashMap, HashSet};

const WRITES_SAMPLED: usize = 48;

/// The board from that step on.
pub type Boards = Vec<(usize, Columns)>;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Index {
    pub function: Name,
    pub name: Name,
    pub counting: Counting,
}

#[derive(Clone, Copy, Default)]
pub struct Loops {
    pub column: Option<Index>,
    pub row: Option<Index>,
}

/// The columns that have gained a queen, each with her row.
pub fn gains<'a>(before: &'a [u32], after: &'a [u32]) -> impl Iterator<Item = (usize, usize)> + 'a {
    let gained =
        after.iter().enumerate().map(|(col, now)| (col, now & !before.get(col).unwrap_or(&0)));
    gained.filter(|(_, bits)| *bits != 0).map(|(col, bits)| (col, bits.trailing_zeros() as usize))
}

/// The variables that have had more than one value. No other can tell where the search is.
pub fn varying(recording: &Recording) -> HashSet<Name> {
    let mut first = HashMap::new();
    let others = recording
        .changes
        .iter()
        .filter(|change| *first.entry(change.name).or_insert(change.value) != change.value);
    others.map(|change| change.name).collect()
}

/// They are the numbers that most often agree with the square that the next line writes.
pub fn find(recording: &Recording, boards: &Boards, varying: &HashSet<Name>) -> Loops {
    let write =
        |pair: &[(usize, Columns)]| Some((pair[1].0 - 1, gains(&pair[0].1, &pair[1].1).next()?));
    let writes = Vec::from_iter(boards.windows(2).filter_map(write));
    let sample = Vec::from_iter(writes.iter().step_by(writes.len() / WRITES_SAMPLED + 1));
    let mut votes: [BTreeMap<Index, (usize, usize)>; 2] = Default::default();
    for &&(step, (col, row)) in &sample {
        let mut functions = Vec::new();
        for (outward, call) in recording.callers(recording.steps[step].call).enumerate() {
            let function = recording.calls[call as usize].function;
            if functions.contains(&function) {
                continue;
            }
            functions.push(function);
            for variable in recording.variables(call, step) {
                let Some(number) =
                    recording.number(variable).filter(|_| varying.contains(&variable.name))
                else {
                    continue;
                };
                for (votes, wanted) in votes.iter_mut().zip([col, row]) {
                    for counting in
                        Counting::ALL.into_iter().filter(|it| it.index(number) == Some(wanted))
                    {
                        let vote = votes
                            .entry(Index { function, name: variable.name, counting })
                            .or_default();
                        // Of equals, the search's own variable wins over a helper's copy of it.
                        *vote = (vote.0 + 1, outward);
                    }
                }
            }
        }
    }
    let winner = |votes: &BTreeMap<Index, (usize, usize)>, taken: Option<Index>| {
        let is_free = |it: &Index| {
            taken.is_none_or(|taken| (taken.function, taken.name) != (it.function, it.name))
        };
        let agreeing =
            votes.iter().filter(|(it, (count, _))| is_free(it) && 10 * count >= 6 * sample.len());
        agreeing.rev().max_by_key(|(_, vote)| **vote).map(|(index, _)| *index)
    };
    let column = winner(&votes[0], None);
    Loops { column, row: winner(&votes[1], column) }
}
