//! Free, Delphi, Turbo and ISO Pascal, with Free Pascal.

#[cfg(not(target_family = "wasm"))]
mod copy;
pub mod grammar;
mod mask;
#[cfg(not(target_family = "wasm"))]
pub mod run;
