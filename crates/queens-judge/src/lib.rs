//! Says what a student's work is worth and why: her output, her program, and her whole class's.

pub mod assignment;
pub mod changes;
pub mod chapter;
pub mod check;
pub mod class;
pub mod explain;
pub mod fix;
pub mod reports;
pub mod score;
pub mod task;
