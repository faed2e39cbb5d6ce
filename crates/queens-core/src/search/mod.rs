//! Backtracking, one event at a time. Read `recursive.rs` first, then `iterative.rs`.

mod algorithm;
pub(crate) mod completion;
mod cursor;
mod event;
mod faulty;
mod goal;
mod hint;
mod iterative;
mod path;
mod progress;
mod recursive;
mod reporter;

pub use algorithm::Algorithm;
pub use cursor::Cursor;
pub use event::Event;
pub use faulty::{Bug, FaultySearch, FaultyTest};
pub use goal::{Goal, Jump};
pub use hint::{Adviser, Hint};
pub use path::Path;
pub use progress::{Counters, Phase, Progress};
