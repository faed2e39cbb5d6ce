//! Runs somebody's program, and records what it does. It concludes nothing, and has no words for
//! the user.

mod failure;
mod language;
mod recording;
#[cfg(not(target_family = "wasm"))]
mod runner;
mod trial;
pub mod value;

pub use failure::Failure;
pub use language::ProgramLanguage;
pub use recording::*;
#[cfg(not(target_family = "wasm"))]
pub use runner::Runner;
pub use trial::Trial;
