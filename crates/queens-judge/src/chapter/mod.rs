//! What a program's answers are worth for any problem but queens, and where its search goes wrong.
//!
//! A problem is one file in `problems`: its tests, its reader of answers, and the ways in which a variable may hold
//! its path. Its rules are the core's. All else is written once: `rows` cuts output up, `grading` judges it, `ways`
//! lists what might be her path, `trail` chooses among those, and `wrong_step` finds the step.

mod case;
mod exercise;
mod followed;
mod grading;
mod holes;
mod problems;
mod rows;
mod subject;
mod trail;
mod ways;
mod wrong_step;

pub use case::Case;
pub use exercise::Exercise;
pub use followed::Followed;
pub use grading::{Flaw, Graded};
pub use holes::{Holes, holes_in};
pub use problems::{ENTRIES, about};
pub use subject::{About, For, Form, Moves, Variant};
pub use trail::Trail;
pub use ways::{Variable, searching, variables_at_the_start};
pub use wrong_step::wrong_step;
