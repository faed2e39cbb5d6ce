//! Searches for the fewest small changes that make a failed program right.
//!
//! `failed` is what the search starts from. `changes` proposes, `screen` tries hundreds at a time on the
//! small boards of `probe`, `closeness` says how near each comes, `search` goes on from the nearest, and
//! `proof` holds a survivor to plain runs. Every run is asked of a `bench`, so a page can search too.

mod bench;
mod closeness;
mod failed;
#[cfg(not(target_family = "wasm"))]
mod machine;
mod probe;
mod proof;
mod resize;
mod screen;
mod search;

pub use bench::{Bench, Pause};
pub use failed::Failed;
pub use search::Mended;
