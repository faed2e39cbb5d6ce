//! The list of the problems.

use super::any_search::AnySearch;
use super::taught::open;
use super::teaching::{About, Cuts, Teaching};
use crate::text::{Named, Phrase, Words};

type Open = fn(&str, Cuts) -> Result<Box<dyn AnySearch>, Phrase>;

macro_rules! problems {
    ($($variant:ident = $name:literal: $teaching:ty,)+) => {
        named_enum! {
            #[derive(Default)]
            ProblemName: #[default] Queens = "queens", $($variant = $name),+
        }

        impl ProblemName {
            /// Queens have a search of their own, and so have none.
            pub(super) fn entry(self) -> Option<(&'static About, Open)> {
                match self {
                    Self::Queens => None,
                    $(Self::$variant => Some((&<$teaching>::ABOUT, |text, cuts| open::<$teaching>($name, text, cuts))),)+
                }
            }
        }
    };
}

problems! {
    Permutations = "permutations": super::permutations::Items,
    Subsets = "subsets": super::subsets::Items,
    SubsetSum = "subset-sum": super::subset_sum::Numbers,
    Knapsack = "knapsack": super::knapsack::Goods,
    Maze = "maze": super::maze::Plan,
    Sudoku = "sudoku": super::sudoku::Puzzle,
    Colouring = "colouring": super::colouring::Map,
    Hamilton = "hamilton": super::hamilton::Network,
    KnightsTour = "knights-tour": super::knights_tour::Board,
    WordSearch = "word-search": super::word_search::Letters,
}

impl ProblemName {
    /// All but queens.
    pub fn others() -> impl Iterator<Item = Self> {
        Self::ALL[1..].iter().copied()
    }

    pub fn title(self, words: &Words) -> String {
        words.get(&format!("problem-{}", self.name()))
    }
}
