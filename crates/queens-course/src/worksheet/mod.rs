//! A page of four exercises for each student, and a page of answers for each of those.

mod exam;
mod exercises;
mod page;
mod print;
mod problem_page;
mod questions;

pub use exam::{Exam, Exercise};
pub use print::{VARIANTS, Worksheet};
