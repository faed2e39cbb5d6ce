//! Java, with a JDK of version 11 or later.

#[cfg(not(target_family = "wasm"))]
mod adapting;
#[cfg(not(target_family = "wasm"))]
mod copy;
pub mod grammar;
#[cfg(not(target_family = "wasm"))]
mod jdk;
#[cfg(not(target_family = "wasm"))]
pub mod run;
#[cfg(not(target_family = "wasm"))]
mod screen;
