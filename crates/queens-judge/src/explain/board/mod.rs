//! The search that a recording holds: which variable is the board, and what stood on it when.
//!
//! A program may fill rows or columns. Here, as in the core, the line that it fills is a column.

mod choice;
mod loops;
mod reading;
mod trace;

pub use choice::find;
pub use trace::{Attempt, Moment, Search};
