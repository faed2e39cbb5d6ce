//! Boards of any size. Unlike elsewhere, rows and columns are plain indices, counted from 0.

mod attack;
mod solution;

pub use attack::first_attack;
pub use solution::{constructed_solution, random_solution};
