//! The commands for any problem but queens.

mod flags;
mod printing;

pub use flags::ProblemFlags;
pub use printing::{Steps, count, outcome, solve, stats, trace};
