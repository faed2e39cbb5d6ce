//! A lesson file: scenes, each a view and a few sentences. `docs/lessons.md` has the format.

use super::lesson_lines::{Line, Mistakes, WrittenScene, plain, read};
use crate::text::{Decoder, Phrase};

pub use super::translated::{Setting, Translated};

/// The lesson inside the program.
pub const READY_LESSON: &str = include_str!(asset!("lessons/backtracking.txt"));
/// The lesson that follows it.
pub const SECOND_LESSON: &str = include_str!(asset!("lessons/smarter-search.txt"));

/// One scene.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    /// Its heading.
    pub title: Translated,
    /// Its sentences.
    pub text: Translated,
    /// Its view.
    pub settings: Vec<Setting>,
}

/// Whether the file means to be a lesson, and not a position.
pub fn is_lesson(bytes: &[u8]) -> bool {
    let is_ours = |line| plain(line).starts_with("queens lesson") || Line::of(line) == Line::Scene;
    let text = Decoder::default().decode_small(bytes).unwrap_or_default();
    text.split(['\n', '\r']).any(is_ours)
}

/// Reads a lesson of at least one scene. A fault names its line.
pub fn read_lesson(bytes: &[u8]) -> Result<Vec<Scene>, Phrase> {
    Decoder::default().read_lesson(bytes)
}

impl Decoder {
    /// [`read_lesson`], with this decoder.
    pub fn read_lesson(self, bytes: &[u8]) -> Result<Vec<Scene>, Phrase> {
        let mut mistakes = Mistakes::default();
        let (_, _, scenes) = read(&self.lesson_text(bytes)?, &mut mistakes);
        let scene = |WrittenScene { texts: [title, text, ..], settings, .. }| Scene {
            title,
            text,
            settings,
        };
        mistakes
            .first_grave()
            .cloned()
            .map_or_else(|| Ok(scenes.into_iter().map(scene).collect()), Err)
    }

    pub fn lesson_text(self, bytes: &[u8]) -> Result<String, Phrase> {
        self.decode_small(bytes)
    }
}
