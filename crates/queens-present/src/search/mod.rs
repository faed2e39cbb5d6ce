//! What is made from the search for a student: its tree, and questions about it.

pub mod quiz;
pub mod tree;
