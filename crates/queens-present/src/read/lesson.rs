//! A lesson file: scenes, each a view and a few sentences. `docs/lessons.md` has the format.

use super::lesson_lines::{Line, plain};

pub use super::translated::{Setting, Translated};

/// The lesson inside the program.
pub const READY_LESSON: &str = include_str!(asset!("lessons/backtracking.txt"));
/// The lesson that follows it.
pub const SECOND_LESSON: &str = include_str!(asset!("lessons/smarter-search.txt"));

/// Whether the file means to be a lesson, and not a position.
pub fn is_lesson(text: &str) -> bool {
    let is_ours = |line| plain(line).starts_with("queens lesson") || Line::of(line) == Line::Scene;
    text.split(['\n', '\r']).any(is_ours)
}
