//! One search, any problem. Read `problem.rs`, then `recursive.rs`, then any problem's rules.

mod completion;
mod iterative;
mod problem;
mod queens;
mod recursive;

pub mod colouring;
pub mod graph;
pub mod hamilton;
pub mod knapsack;
pub mod knights_tour;
pub mod maze;
pub mod permutations;
pub mod subset_sum;
pub mod subsets;
pub mod sudoku;
mod sudoku_count;
pub mod word_search;

pub use completion::{Effort, can_be_completed, count, totals};
pub use iterative::{SOLUTION_GAP, Walk};
pub use problem::Problem;
pub use recursive::explore;
