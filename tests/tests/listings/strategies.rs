//! Each strategy's listing is run with the core's own random numbers, and must then make the same
//! choices as the core, to the same end.

use super::pseudocode::as_python;
use super::renumbered;
use queens_core::Run;
use queens_core::strategies::{Setup, Step, Strategy, StrategyRun};
use queens_present::{CodeLanguage, CodeStyle, Fill, Listing, Named};
use queens_tests::output_of;
use std::{fs, process::Command};

/// Stands in for Python's module of that name.
const RANDOM: &str = "\
draws = map(int, open('draws'))
def below(n): return next(draws) * n >> 32
def random(): return next(draws) / 2 ** 32
def randint(low, high): return low + below(high - low + 1)
def choice(items): return items[below(len(items))]
def choices(items, weights, k):
    tickets = [item for item, weight in zip(items, weights) for _ in range(weight)]
    return [choice(tickets) for _ in range(k)]
";

fn printed(style: CodeStyle, setup: &Setup, fill: Fill) -> String {
    let (folder, text) =
        (tempfile::tempdir().unwrap(), Listing::of_strategy(style, setup, fill).text());
    let mut rng = fastrand::Rng::with_seed(fastrand::Rng::with_seed(setup.seed).u64(..));
    let draws = String::from_iter((0..150_000).map(|_| format!("{}\n", rng.u32(..))));
    let program = if style.language == CodeLanguage::Python { text } else { as_python(&text) };
    for (name, text) in [("draws", &*draws), ("random.py", RANDOM), ("listing.py", &program)] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    // Without -S, an installed package may have imported the real module already.
    output_of(Command::new("python3").args(["-S", "listing.py"]).current_dir(&folder))
}

/// Its solutions, after checking that the listing has a line to light at each step.
fn expected(code_language: CodeLanguage, setup: &Setup) -> String {
    let (listing, mut solutions) =
        (Listing::of_strategy(code_language, setup, Fill::Columns), String::new());
    StrategyRun::new(setup.clone()).unwrap().run_while((), |run, _| {
        let name = run.latest().name();
        assert!(listing.line_named(name).is_some(), "{:?} has no line for {name}", setup.strategy);
        if run.latest() == Step::Solution {
            solutions += &format!("{}\n", run.board().prefix().unwrap());
        }
        true
    });
    solutions
}

#[test]
fn each_strategy_finds_in_both_languages_what_the_core_finds() {
    for &strategy in Strategy::ALL.iter().filter(|it| **it != Strategy::Backtracking) {
        let mut outcomes = Vec::new();
        for (size, seed, more) in [(1, 1, 0), (3, 1, 0), (5, 2, 1), (6, 3, 0), (7, 4, 8)] {
            let (finds_all, usual) = (!strategy.is_random(), Setup::new(strategy, size));
            let setup = Setup {
                seed,
                finds_all,
                sideways: more,
                restarts: more,
                random_queens: Some(size / 2),
                ..usual
            };
            for &code_language in Listing::STRATEGY_LANGUAGES {
                let solutions = expected(code_language, &setup);
                // The words of the pseudocode are known only as it has them for columns.
                let other =
                    if code_language == CodeLanguage::Python { Fill::Rows } else { Fill::Columns };
                for (counts_from_zero, fill) in
                    [(false, Fill::Columns), (false, other), (true, other)]
                {
                    let style = CodeStyle { counts_from_zero, ..code_language.into() };
                    assert_eq!(
                        printed(style, &setup, fill),
                        renumbered(&solutions, counts_from_zero),
                        "{style:?} {setup:?}"
                    );
                }
                outcomes.push(solutions);
            }
        }
        assert!(outcomes[2].is_empty() && !outcomes[8].is_empty(), "{strategy:?}");
    }
}
