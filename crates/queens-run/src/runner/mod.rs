//! What every language needs to run a program on this machine: a temporary folder, and the installed tools.

pub mod built;
mod events;
pub mod search;
pub mod start;
pub mod tool;
pub mod toolchain;
pub mod workspace;
