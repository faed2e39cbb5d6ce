//! One file for each command.

pub mod assignment;
pub mod check;
pub mod compare;
pub mod completions;
pub mod count;
pub mod explain;
pub mod lesson;
pub mod manual;
pub mod one;
pub mod render;
pub mod solve;
pub mod stats;
pub mod sum;
pub mod trace;
pub mod worksheet;
