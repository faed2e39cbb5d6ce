//! JavaScript: with Node on a desktop, and in a worker in the page.

mod copy;
pub mod grammar;
pub mod page;
#[cfg(not(target_family = "wasm"))]
pub mod run;
mod screen;
mod script;
