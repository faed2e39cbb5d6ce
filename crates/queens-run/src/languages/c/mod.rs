//! C and C++, with gcc or clang.

#[cfg(not(target_family = "wasm"))]
mod build;
#[cfg(not(target_family = "wasm"))]
mod compiler;
#[cfg(not(target_family = "wasm"))]
mod copy;
pub mod grammar;
#[cfg(not(target_family = "wasm"))]
mod preprocessed;
#[cfg(not(target_family = "wasm"))]
pub mod run;
#[cfg(not(target_family = "wasm"))]
mod sanitizer;
#[cfg(not(target_family = "wasm"))]
mod screen;
#[cfg(not(target_family = "wasm"))]
mod values;
