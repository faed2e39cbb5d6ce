//! Runs somebody's program, confined, and records what it does. It concludes nothing, and has no
//! words for the user.

/// A file in the folder `helpers` beside the caller: its name and its text.
macro_rules! helper {
    ($name:literal) => {
        ($name, include_str!(concat!("helpers/", $name)))
    };
}

mod failure;
mod language;
mod languages;
#[cfg(not(target_family = "wasm"))]
mod process;
mod recording;
#[cfg(not(target_family = "wasm"))]
mod runner;
mod screening;
#[cfg_attr(target_family = "wasm", allow(dead_code, reason = "the page copies only JavaScript"))]
mod syntax;
mod trial;
pub mod value;

pub use failure::{Failure, Lack};
pub use language::ProgramLanguage;
#[cfg(not(target_family = "wasm"))]
pub use languages::Runner;
pub use languages::{
    Argument, Invocation, javascript_for_page, language_of, outline, parse, python_for_page,
    signatures,
};
#[cfg(not(target_family = "wasm"))]
pub use process::{TemporaryFolder, check_confinement};
pub use recording::*;
#[cfg(not(target_family = "wasm"))]
pub use runner::workspace::Settings;
pub use screening::variants::{Edit, Screening, Variant, edited};
pub use syntax::tree::{Node, Tree, is_among};
pub use syntax::{entry::Entry, outline::Outline, signature::Signature};
pub use trial::{File, Trial};
