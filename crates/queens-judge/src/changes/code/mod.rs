//! A source as the kinds of change see it, in any language: its `parts`, its `names`, and `writing` in its style.

mod names;
pub mod parts;
mod source;
mod writing;

pub use names::{Function, Shape};
pub use source::{Code, measured};
