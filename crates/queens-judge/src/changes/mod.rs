//! The error model: the small ways in which people get a backtracking program wrong, in any language.
//!
//! Each file in `kinds` proposes the changes that would undo one of them. None knows any puzzle, or
//! runs anything. To add one, write its file, list it in `kinds/mod.rs`, and give its reasons their messages.

mod change;
pub(crate) mod code;
mod kinds;

pub use change::{Change, Clues, Kind};
pub use kinds::{KINDS, changes, slips};
