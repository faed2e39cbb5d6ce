//! The list of the kinds of change.

mod absolute;
mod arguments;
mod array_size;
mod brackets;
mod comparison;
mod copy;
mod declaration;
mod direction;
mod equal_items;
#[cfg(test)]
mod example;
mod exit;
mod logic;
mod missing_call;
mod missing_step;
mod missing_test;
mod moved;
mod name;
mod needless;
mod never_set;
mod off_by_one;
mod order;
mod shared_rows;
mod sign;
mod slip;
mod sorting;
mod undo;
mod value;

use super::change::{Change, Clues, Kind, Proposals, line_at};
use super::code::Code;
use queens_run::{ProgramLanguage, parse};

/// Slips come last, since they are for a program that does not compile.
pub const KINDS: [&Kind; 26] = [
    &undo::KIND,
    &copy::KIND,
    &shared_rows::KIND,
    &array_size::KIND,
    &comparison::KIND,
    &sign::KIND,
    &logic::KIND,
    &absolute::KIND,
    &value::KIND,
    &off_by_one::KIND,
    &direction::KIND,
    &name::KIND,
    &order::KIND,
    &arguments::KIND,
    &brackets::KIND,
    &exit::KIND,
    &moved::KIND,
    &needless::KIND,
    &declaration::KIND,
    &never_set::KIND,
    &missing_call::KIND,
    &missing_step::KIND,
    &missing_test::KIND,
    &sorting::KIND,
    &equal_items::KIND,
    &slip::KIND,
];

/// For a program that runs. The likeliest are first.
pub fn changes(language: ProgramLanguage, source: &str, clues: &Clues) -> Vec<Change> {
    of_kinds(&KINDS[..KINDS.len() - 1], language, source, clues)
}

/// For one that does not compile.
pub fn slips(language: ProgramLanguage, source: &str, clues: &Clues) -> Vec<Change> {
    let errors = |text: &str| parse(language, text).map(|tree| slip::errors(tree.root()));
    let Some(before) = errors(source) else { return Vec::new() };
    let is_near = |change: &Change| {
        let lines =
            [change.edits[0].range.start, change.edits[0].range.end].map(|at| line_at(source, at));
        change.kind.name == declaration::KIND.name
            || clues.lines.iter().any(|line| (lines[0]..=lines[1] + 1).contains(line))
    };
    // Where its grammar is whole, a compiler has more likely refused a name, a call or a missing result.
    let mut all = Vec::new();
    if before.count == 0 && !language.is_interpreted() {
        all = of_kinds(
            &[&name::KIND, &arguments::KIND, &brackets::KIND, &declaration::KIND, &exit::KIND],
            language,
            source,
            clues,
        );
        all.retain(|change| is_near(change) && change.cost <= 13);
    }
    let marks = of_kinds(&[&slip::KIND], language, source, clues)
        .into_iter()
        .filter_map(|change| Some((errors(&change.apply(source))?, change)));
    let mut marks = Vec::from_iter(marks.filter(|(after, _)| *after <= before));
    marks.sort_by_key(|(after, _)| (after.count > 0, *after == before));
    all.into_iter().chain(marks.into_iter().map(|(_, change)| change)).collect()
}

fn of_kinds(
    kinds: &[&'static Kind],
    language: ProgramLanguage,
    source: &str,
    clues: &Clues,
) -> Vec<Change> {
    let Some(tree) = parse(language, source) else { return Vec::new() };
    let (code, mut proposals) = (
        Code::new(language, source, tree.root()),
        Proposals { clues, kind: kinds[0], all: Vec::new() },
    );
    for kind in kinds {
        proposals.kind = kind;
        (kind.propose)(&code, &mut proposals);
    }
    proposals.finish(source)
}
