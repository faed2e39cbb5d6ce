//! The words, listings and pictures that show a search, the views that choose among them, and the
//! files that they are read from and saved to.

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
mod code;
pub mod export;
pub mod faulty;
mod files;
pub mod grid;
pub mod position;
pub mod problems;
pub mod strategies;
pub mod tree;
pub mod view;

pub use code::*;
pub use files::*;
pub use text::*;
