//! The readers of the files that teachers write, and of any board drawn in characters.

pub mod grid;
pub mod lesson;
pub(crate) mod lesson_lines;
pub mod position;
mod translated;
