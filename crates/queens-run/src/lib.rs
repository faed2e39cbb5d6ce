//! Runs somebody's program, confined, and records what it does. It concludes nothing, and has no
//! words for the user.

mod failure;
mod language;
#[cfg(not(target_family = "wasm"))]
mod process;
mod recording;
#[cfg(not(target_family = "wasm"))]
mod runner;
mod trial;
pub mod value;

pub use failure::{Failure, Lack};
pub use language::{ProgramLanguage, units_in};
#[cfg(not(target_family = "wasm"))]
pub use process::{TemporaryFolder, check_confinement};
pub use recording::*;
#[cfg(not(target_family = "wasm"))]
pub use runner::{Runner, Settings};
pub use trial::{File, Trial};
