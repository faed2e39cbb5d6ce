//! The rest of the backtracking chapter. Each problem is a folder here that implements `Teaching`, and a line in
//! `list.rs`. The window, the exports and the course see only an [`Instance`] and its [`Search`].

mod colouring;
mod hamilton;
mod knapsack;
mod knights_tour;
mod maze;
mod permutations;
mod subset_sum;
mod subsets;
mod sudoku;
mod word_search;

mod any_search;
mod attempt;
mod duel;
mod graph_layout;
mod graph_picture;
mod graph_reading;
mod instance;
mod list;
mod reading;
mod request;
mod shapes;
mod take_or_leave;
mod taught;
mod teaching;
mod trees;

pub use any_search::AnySearch;
pub use attempt::{Advice, Attempt};
pub use duel::Duel;
pub use instance::{Instance, Search};
pub use list::ProblemName;
pub use request::Request;
pub use teaching::{About, Cuts, Wanted};
pub use trees::WholeTree;
