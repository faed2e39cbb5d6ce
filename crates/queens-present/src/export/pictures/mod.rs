//! One file for each kind of picture.

pub mod board;
pub mod cards;
pub mod chart;
pub mod graph;
pub mod panels;
pub mod scene;
pub mod search_tree;
pub mod sheet;
pub mod tree;
