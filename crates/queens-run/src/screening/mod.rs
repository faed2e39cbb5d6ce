//! Runs many variants of one program, quickly and roughly, to find the few that are worth a plain run.
//!
//! A language that is compiled gets them all in one program, behind a switch (`schema`). Every loop
//! burns `fuel`, so one that never ends costs as much on any machine, and little.

pub mod fuel;
#[cfg(not(target_family = "wasm"))]
pub mod schema;
#[cfg(not(target_family = "wasm"))]
pub mod switched;
pub mod variants;
