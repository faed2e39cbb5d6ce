//! The variable that holds a wrong count.

use super::evidence::Evidence;
use crate::check::Mistake;
use crate::explain::explanation::Diagnosis;
use crate::explain::sentence::Sentence;
use queens_run::Change;
use std::collections::BTreeMap;

/// The changes of each variable that has grown, one at a time, to `count`.
fn counters<'a>(evidence: &Evidence<'a>, count: u64) -> impl Iterator<Item = Vec<&'a Change>> {
    let (recording, mut all) = (evidence.recording, BTreeMap::<_, Vec<_>>::new());
    for change in recording.changes.iter().filter(|change| recording.number(change).is_some()) {
        all.entry((change.call, change.name)).or_default().push(change);
    }
    all.into_values().filter(move |changes| {
        let values = Vec::from_iter(changes.iter().filter_map(|change| recording.number(change)));
        values.len() > 1
            && values.last() == Some(&(count as i64))
            && values.windows(2).all(|pair| pair[1] == pair[0] + 1)
    })
}

fn is_at_a_full_board(evidence: &Evidence, change: &Change) -> bool {
    let search = evidence.search;
    let moment = search.moments[search.moment_at(change.step as usize - 1)];
    // The last queen may be counted without being written.
    moment.path.len() + 1 >= search.size.get()
}

/// Whether that number has counted steps, or anything else that happens far from a solution.
pub fn counts_other_things(evidence: &Evidence, count: u64) -> bool {
    let is_of_solutions = |changes: Vec<&Change>| {
        changes[1..].iter().all(|change| is_at_a_full_board(evidence, change))
    };
    let kinds = Vec::from_iter(counters(evidence, count).map(is_of_solutions));
    // A loop's variable may end there too, but not past the board's edge.
    count > evidence.search.size.get() as u64 + 1 && !kinds.is_empty() && !kinds.contains(&true)
}

/// A counter that adds one for each solution, and does not start at 0.
pub fn starts_wrong(evidence: &Evidence, count: u64) -> Option<Diagnosis> {
    let (recording, total) = (evidence.recording, evidence.answers.total?);
    let changes = counters(evidence, count).find(|changes| {
        changes.len() as u64 == total + 1
            && changes[1..].iter().all(|change| is_at_a_full_board(evidence, change))
    })?;
    let (first, step) = (changes[0], changes[0].step as usize - 1);
    let name = &recording.names[first.name as usize];
    // A global of C has its first value before any line has run.
    let line = Some(evidence.line(step))
        .filter(|_| evidence.code(step).contains(name.rsplit('.').next().unwrap_or(name)));
    let sentence = Sentence::new("explain-count-starts")
        .with("name", name)
        .with("value", recording.number(first)?);
    (!recording.is_cut).then(|| Diagnosis {
        mistake: Some(Mistake::WrongCounting),
        line,
        step: line.map(|_| step),
        ..sentence.into()
    })
}
