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

// First, so that every other module sees its macro.
#[macro_use]
mod text;

pub mod art;
pub mod check;
mod code;
pub mod export;
pub mod homework;
pub mod lessons;
pub mod predict;
pub mod programs;
mod read;
mod search;
pub mod strategies;
pub mod view;

pub use code::*;
pub use read::{lesson, position};
pub use search::{quiz, tree};
pub use text::*;
