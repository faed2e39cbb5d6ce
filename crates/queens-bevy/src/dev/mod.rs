//! For tests and the benchmark.

#[cfg(not(target_family = "wasm"))]
pub mod benchmark;
#[cfg(not(target_family = "wasm"))]
pub mod headless;
pub mod probe;
