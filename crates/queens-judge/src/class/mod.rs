//! Marks a class. `files` and `archive` find what was handed in, `students` and `platforms` say
//! whose it is, `submissions` which files make one program, and `marker` marks it.

mod archive;
mod checked;
mod files;
mod marker;
mod platforms;
mod program;
mod students;
mod submissions;

pub use checked::{Checked, Mark, Student};
pub use marker::Marker;
pub use platforms::Owner;
pub use program::Ran;
pub use submissions::open as open_submission;
