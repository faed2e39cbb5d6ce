//! A folder for each language: its `grammar` finds a program's entry, its `copy` writes in the calls
//! that record it, its `run` finds its tools and starts it, and its `helpers` are in that language.

mod c;
mod calling;
#[cfg(not(target_family = "wasm"))]
mod command;
mod java;
mod javascript;
mod pascal;
mod python;
mod reading;
#[cfg(not(target_family = "wasm"))]
mod runner;

pub use calling::{Argument, Invocation};
pub use javascript::page::javascript_for_page;
pub use python::job::python_for_page;
pub use reading::{language_of, outline, parse, signatures};
#[cfg(not(target_family = "wasm"))]
pub use runner::Runner;
