//! The programs of the other strategies.

use super::code_language::CodeLanguage;
use super::form::CodeStyle;
use super::from_zero::{OF_STRATEGIES, from_zero};
use super::listing::Listing;
use crate::text::{Fill, Named};
use queens_core::Size;
use queens_core::strategies::{Setup, Strategy};

impl Listing {
    pub const STRATEGY_LANGUAGES: &[CodeLanguage] =
        &[CodeLanguage::Pseudocode, CodeLanguage::Python];

    /// In Python if that is asked for, and otherwise in pseudocode. Its lines are marked with the
    /// names of the strategy's steps.
    pub fn of_strategy(style: impl Into<CodeStyle>, setup: &Setup, fill: Fill) -> Self {
        let CodeStyle { language, counts_from_zero, .. } = style.into();
        let code_language =
            if language == CodeLanguage::Python { language } else { CodeLanguage::Pseudocode };
        let constants = [
            ("N", setup.size as u64),
            ("K", setup.random_queens() as u64),
            ("SIDEWAYS", setup.sideways),
            ("RESTARTS", setup.restarts),
        ];
        let filled_in = |line: &str| {
            let name = line.split([' ', ':']).next();
            match constants.iter().find(|it| name == Some(it.0)).zip(line.split_once("= ")) {
                Some(((_, value), (start, _))) => format!("{start}= {value}"),
                None if counts_from_zero => from_zero(line, code_language, OF_STRATEGIES),
                None => line.into(),
            }
        };
        let own = format!("@only-{}", setup.strategy.name());
        let source =
            files(setup.strategy)[usize::from(code_language == CodeLanguage::Python)].lines();
        let source = source.filter(|line| !line.contains("@only-") || line.contains(&own));
        // The size is already in, so it is left as it is.
        Self::parse(
            Vec::from_iter(source.map(filled_in)).iter().map(|it| &**it),
            Size::default(),
            fill,
        )
    }
}

fn files(strategy: Strategy) -> [&'static str; 2] {
    match strategy {
        Strategy::Permutations => files!("listings/permutations", ".txt" ".py"),
        Strategy::Backtracking => files!("listings/recursive", ".txt" ".py"),
        Strategy::ForwardChecking | Strategy::Mrv => {
            files!("listings/forward-checking", ".txt" ".py")
        }
        Strategy::LasVegas => files!("listings/las-vegas", ".txt" ".py"),
        Strategy::HillClimbing => files!("listings/hill-climbing", ".txt" ".py"),
        Strategy::MinConflicts => files!("listings/min-conflicts", ".txt" ".py"),
        Strategy::Annealing => files!("listings/annealing", ".txt" ".py"),
        Strategy::Genetic => files!("listings/genetic", ".txt" ".py"),
    }
}
