//! What is done with a syntax tree, in any language. A language gives its `Grammar` and its `Dialect`.

pub mod edits;
pub mod entry;
pub mod grammar;
pub mod outline;
pub mod signature;
pub mod size;
pub mod statements;
pub mod steps;
pub mod tree;
