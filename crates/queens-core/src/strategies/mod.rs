//! The other ways in which courses solve the puzzle, one to a file, and their comparison.
//!
//! Each strategy is a function from the latest [`Step`] to the next, so that a run is a value that
//! can be cloned and played. Read `backtracking.rs` first. Columns and rows count from 0.

mod annealing;
mod backtracking;
mod board;
mod forward_checking;
mod genetic;
pub mod growth;
mod hill_climbing;
mod history;
mod las_vegas;
mod min_conflicts;
mod permutations;
mod race;
mod random;
mod run;
mod setup;
mod step;
mod trials;

pub use annealing::Annealing;
pub use board::{Board, Cell, Work};
pub use forward_checking::ForwardChecking;
pub use genetic::{Genetic, Member};
pub use history::Sample;
pub use permutations::Permutations;
pub use race::Race;
pub use run::{State, StrategyRun};
pub use setup::{Setup, SetupError, Strategy};
pub use step::{Ending, Step};
pub use trials::{BackgroundTrials, Trials};
