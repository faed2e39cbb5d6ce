//! A page of four exercises for each student, and a page of answers for each of those.

mod exercises;
mod page;
mod print;

pub use super::options::Paper;
pub use print::{VARIANTS, Worksheet};
