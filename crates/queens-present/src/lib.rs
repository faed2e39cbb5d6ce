//! The words and pictures that both frontends need, made from the embedded `assets` folder.
//!
//! This crate serves the two programs in this workspace. Programs of your own should use
//! `queens-core`.

/// The path of a file in `assets`, for `include_str!` and `include_bytes!`.
macro_rules! asset {
    ($($part:expr),+) => {
        concat!(env!("CARGO_MANIFEST_DIR"), "/../../assets/", $($part),+)
    };
}

#[cfg(feature = "art")]
pub mod art;
pub mod check;
#[cfg(feature = "art")]
pub mod export;
mod language;
pub mod lesson;
mod listing;
mod named;
mod narration;
mod phrase;
pub mod position;
mod program_state;
pub mod quiz;
mod syntax;
mod text_file;
pub mod tree;
#[cfg(not(target_family = "wasm"))]
mod whole_file;
mod words;

pub use language::Language;
pub use listing::{Edition, Landmark, Listing, Notation};
pub use named::Named;
pub use phrase::{Phrase, printable};
pub use program_state::{Call, ProgramState};
pub use syntax::{Token, TokenKind};
pub use text_file::{LARGEST_FILE, decode_text, narrow, read_file, read_up_to};
#[cfg(not(target_family = "wasm"))]
pub use whole_file::write_whole;
pub use words::{Fill, Value, Words, grouped};
