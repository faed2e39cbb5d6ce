//! Marks a class. `files` and `archive` find what was handed in, `students` and `platforms` say
//! whose it is, and `submissions` which files make one program. `roll` reads it all, `marker` runs
//! the programs, and `majority` holds each student to what the rest have done.

mod archive;
mod checked;
mod content;
mod files;
#[cfg(not(target_family = "wasm"))]
mod majority;
#[cfg(not(target_family = "wasm"))]
mod marker;
mod platforms;
mod program;
mod roll;
mod students;
mod submissions;

pub use checked::{Checked, Mark, Student};
pub use content::Content;
pub use files::Input;
#[cfg(not(target_family = "wasm"))]
pub use marker::Marker;
pub use platforms::{Origin, Owner, Platform};
pub use program::Ran;
pub use roll::{Reading, Roll, Waiting};
pub use submissions::open as open_submission;
