//! A file for each problem, and for what several share. To add one, name it here.

mod colouring;
mod graph;
mod hamilton;
mod items;
mod knapsack;
mod knights_tour;
mod maze;
mod permutations;
mod squares;
mod subset_sum;
mod subsets;
mod sudoku;
mod word_search;

use super::subject::About;
use queens_present::problems::ProblemName;
use std::sync::LazyLock;

/// The names of LeetCode's functions.
pub static ENTRIES: LazyLock<Vec<&str>> = LazyLock::new(|| {
    let forms = ProblemName::others().filter_map(about).flat_map(|about| about.forms);
    forms.flat_map(|form| form.entries).map(|(name, _)| *name).collect()
});

/// Queens are judged apart.
pub fn about(problem: ProblemName) -> Option<&'static About> {
    Some(match problem {
        ProblemName::Queens => return None,
        ProblemName::Permutations => &permutations::ABOUT,
        ProblemName::Subsets => &subsets::ABOUT,
        ProblemName::SubsetSum => &subset_sum::ABOUT,
        ProblemName::Knapsack => &knapsack::ABOUT,
        ProblemName::Maze => &maze::ABOUT,
        ProblemName::Sudoku => &sudoku::ABOUT,
        ProblemName::Colouring => &colouring::ABOUT,
        ProblemName::Hamilton => &hamilton::ABOUT,
        ProblemName::KnightsTour => &knights_tour::ABOUT,
        ProblemName::WordSearch => &word_search::ABOUT,
    })
}

#[test]
fn every_test_is_an_instance_whose_own_answers_pass() {
    use super::{Case, Exercise};
    for about in ProblemName::others().filter_map(about) {
        for (form, (_, text)) in
            about.forms.iter().flat_map(|form| form.tests.iter().map(move |test| (form, test)))
        {
            for variant in form.variants {
                let case = Case::read(about.problem, text, *variant).expect(text);
                assert!(case.has_solution().is_some(), "{case:?}");
                let exercise =
                    Exercise { is_understood: true, ..Exercise::new(case, &about.parts[..1]) };
                let graded = exercise.grade(&(exercise.expected() + "\n"), None);
                assert_eq!(graded.flaw, None, "{exercise:?}");
            }
        }
    }
}
