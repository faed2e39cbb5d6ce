//! Says what a student's work is worth and why: her output, her program, and her whole class's.

pub mod check;
#[cfg(not(target_family = "wasm"))]
pub mod class;
pub mod explain;
#[cfg(not(target_family = "wasm"))]
pub mod reports;
pub mod score;
