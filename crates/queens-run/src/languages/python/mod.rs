//! Python. Its own tracing records it, so it needs no copy.

pub mod grammar;
pub mod job;
#[cfg(not(target_family = "wasm"))]
pub mod run;
