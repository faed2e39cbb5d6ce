//! Marks a class. `files` and `archive` find what was handed in, `students` and `platforms` say
//! whose it is, and `marker` marks it.

mod archive;
mod checked;
mod files;
mod marker;
mod platforms;
mod program;
mod students;

pub use checked::{Checked, Mark, Student};
pub use marker::Marker;
pub use program::Ran;
