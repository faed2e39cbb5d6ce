//! What a program is asked to print, and whether it has. Nothing here guesses at what was asked.
//!
//! `comparison` goes through the output part by part, with `boards` and `counts` to read each.

mod boards;
mod case;
mod comparison;
mod counts;
mod part;

pub(crate) use boards::are_the_first;
pub use case::Case;
pub use comparison::{Miss, Task};
pub(crate) use counts::Claim;
pub use part::Part;
