//! Homework: each student's variant of a lesson's tasks, what he does in them, and his marks.
//!
//! The window and `queens check` both play his moves through [`Item::play`], so they cannot disagree.

mod item;
mod moves;
mod paper;
mod record;
mod review;
mod scoring;
#[cfg(test)]
mod tests;
mod variants;

pub use item::{Item, Outcome, Problem};
pub use moves::Move;
pub use paper::{Assignment, Paper, Task};
pub use record::{Record, student_number};
pub use review::Remark;
pub use scoring::score;
