//! What a teacher has asked for, and the score that a program gets for it.
//!
//! `file` reads the TOML, with `fields` for its values and `test` for each test. `attempt` puts a
//! program together as it says, `testing` runs the tests, `outcome` judges each run, and `handout` is
//! what a student is given.

mod attempt;
mod definition;

mod fields;
mod file;
mod handout;
pub(crate) mod outcome;
mod ready;
mod results;
mod test;
mod testing;
mod wording;

pub use attempt::Attempt;
pub use definition::Assignment;

pub use file::is_an_assignment;
pub use ready::Ready;
pub use results::{Audience, Results, TestResult, Tested, rounded};
pub use test::Test;
