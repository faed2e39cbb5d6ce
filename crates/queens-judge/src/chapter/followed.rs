//! Somebody's path, made by a problem's own rules.

use queens_core::Phase;
use queens_present::problems::Search;
use queens_present::{Named, Words};

#[derive(Clone, Debug)]
pub struct Followed {
    /// For its picture. It has the choice that was refused in hand.
    pub search: Search,
    /// Whether every move was allowed.
    pub is_legal: bool,
    pub is_solution: bool,
}

impl Followed {
    /// `choices` are as [`queens_present::problems::AnySearch::make`] takes them. `None` is a move that is not on offer.
    pub fn of(mut search: Search, choices: impl IntoIterator<Item = Option<usize>>) -> Self {
        let mut make = |choice: usize| search.make(choice) && search.phase() == Phase::Place;
        let is_legal = choices.into_iter().all(|choice| choice.is_some_and(&mut make));
        Self { is_solution: is_legal && search.is_solved(), is_legal, search }
    }

    /// Why it is no solution.
    pub fn why(&self, words: &Words) -> String {
        let problem = [("problem", self.search.instance.problem().name().into())];
        match self.search.phase() {
            Phase::Clash => self.search.sentence(words),
            _ if self.is_legal => words.with("path-unfinished", problem),
            _ => words.with("path-impossible", problem),
        }
    }
}
