//! The rules that give a verdict. Each looks at the evidence for itself, and says nothing where it does not apply.
//!
//! The verdict comes from the answers. Printed text can be misread, so before it counts against a
//! program, the recording must bear it out, or it must leave no doubt by itself.

mod answers;
mod doubts;
mod ending;
#[cfg(test)]
mod example;
mod excuses;
mod keeping;
mod list;
mod ruling;
mod searching;
mod sound;

pub use excuses::excuse;
pub use list::first;
pub use ruling::Ruling;
