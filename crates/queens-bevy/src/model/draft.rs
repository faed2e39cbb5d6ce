//! A program or a lesson of the user's own, as it is kept from one start to the next.

use queens_course::lesson::LessonText;
use queens_judge::explain::Program;
use queens_present::{Language, Words, printable};
use serde::{Deserialize, Serialize};
use std::collections::HashSet;
use std::path::PathBuf;

/// Characters.
const LONGEST_TITLE: usize = 60;
/// Bytes that any stroke may take away.
const A_FEW_WORDS: usize = 20;

#[derive(Clone, Debug, PartialEq)]
pub enum Draft {
    Program(Program),
    Lesson(LessonDraft),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct LessonDraft {
    /// That of its first scene.
    title: String,
    scenes: usize,
    /// Those of its file.
    pub name: String,
    pub folder: Option<PathBuf>,
    pub text: String,
}

/// It is the same lesson under whatever name it is saved.
impl PartialEq for LessonDraft {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text
    }
}

impl LessonDraft {
    pub fn new(text: &str, name: &str, folder: Option<PathBuf>, language: Language) -> Self {
        let lines = LessonText::new(text);
        let title = printable(lines.shown(0, "title", language).trim(), LONGEST_TITLE);
        Self { title, scenes: lines.count(), name: name.into(), folder, text: text.into() }
    }

    pub fn label(&self, words: &Words) -> String {
        let title = if self.title.is_empty() { &self.name } else { &self.title };
        words.with("draft-lesson", [("title", title.into()), ("count", self.scenes.into())])
    }
}

pub fn program_label(program: &Program, words: &Words) -> String {
    let first = program.source.lines().map(str::trim).find(|line| !line.is_empty());
    let title = if program.name.is_empty() { first.unwrap_or_default() } else { &program.name };
    let (title, count) = (printable(title, LONGEST_TITLE), program.source.lines().count());
    words.with("draft-program", [("title", title.into()), ("count", count.into())])
}

impl Draft {
    pub fn label(&self, words: &Words) -> String {
        match self {
            Self::Program(program) => program_label(program, words),
            Self::Lesson(lesson) => lesson.label(words),
        }
    }
}

/// Whether `now` may take the place of `before`. A text that has lost much of itself in one stroke,
/// as when another is pasted over it, is kept beside the new one.
pub fn is_small_change(before: &str, now: &str) -> bool {
    let kept = HashSet::<_>::from_iter(now.lines().map(str::trim));
    let lines: usize =
        before.lines().map(str::trim).filter(|it| !kept.contains(it)).map(str::len).sum();
    let (before, now) = (before.as_bytes(), now.as_bytes());
    let start = before.iter().zip(now).take_while(|(a, b)| a == b).count();
    let ends = before[start..].iter().rev().zip(now[start..].iter().rev());
    let stretch = before.len() - start - ends.take_while(|(a, b)| a == b).count();
    // The first is small after changes in many places, and the second after one in a long line.
    lines.min(stretch) <= A_FEW_WORDS.max(before.len() / 3)
}
