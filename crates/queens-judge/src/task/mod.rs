//! What a program is asked to print, and whether it has. Nothing here guesses at what was asked.
//!
//! `reader` goes through the output part by part, with `boards` and `counts` to read each.

mod boards;
mod case;
mod comparison;
mod counts;
mod definition;
mod part;
mod reader;
mod words;

pub(crate) use boards::are_the_first;
pub use case::Case;
pub(crate) use counts::Claim;
pub use definition::{Miss, Task};
pub use part::Part;
pub(crate) use words::find_words;
