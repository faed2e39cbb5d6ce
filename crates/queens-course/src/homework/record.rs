//! The result file: a student's number and his moves. It has no score. `docs/homework.md` has the format.

use super::moves::Move;
use queens_judge::check::as_text;
use queens_present::{LARGEST_FILE, Phrase, narrow};
use serde::{Deserialize, Serialize};

const FORMAT: &str = "queens-homework";
const VERSION: u32 = 1;
const LONGEST_NUMBER: usize = 32;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    format: String,
    version: u32,
    pub homework: String,
    pub student: String,
    /// The one that he is at, counted from 1.
    pub scene: usize,
    pub(super) answers: Vec<Entry>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Entry {
    /// For a reader. It is found by its id, so that scenes can be moved.
    pub scene: usize,
    pub id: String,
    pub moves: Vec<Move>,
}

/// The same however he types it, or `None` if it cannot be one.
pub fn student_number(typed: &str) -> Option<String> {
    let number = String::from_iter(typed.chars().map(narrow).filter(|c| !c.is_whitespace()))
        .to_ascii_uppercase();
    let is_plain = number.starts_with(|c: char| c.is_ascii_alphanumeric())
        && number.chars().all(|c| c.is_ascii_alphanumeric() || "-_.".contains(c));
    (is_plain && number.len() <= LONGEST_NUMBER).then_some(number)
}

impl Record {
    pub(super) fn new(homework: &str, student: &str, scene: usize, answers: Vec<Entry>) -> Self {
        Self {
            format: FORMAT.into(),
            version: VERSION,
            homework: homework.into(),
            student: student.into(),
            scene,
            answers,
        }
    }

    /// `None` if the text is not meant to be a result.
    pub fn find_in(text: &str) -> Option<Result<Self, Phrase>> {
        if text.len() > LARGEST_FILE {
            let is_meant = text[..text.floor_char_boundary(LARGEST_FILE)].contains(FORMAT);
            return is_meant
                .then(|| Err(Phrase::new("result-too-large").with("most", LARGEST_FILE >> 20)));
        }
        let text = as_text(text.into());
        text.contains(&format!("\"{FORMAT}\"")).then(|| Self::read(&text))
    }

    /// It may have been pasted among other words.
    fn read(text: &str) -> Result<Self, Phrase> {
        let damaged = |cause: String| Phrase::new("result-damaged").with("cause", cause);
        let json = text[text.find('{').unwrap_or(0)..].replace('\u{a0}', " ");
        let mut values = serde_json::Deserializer::from_str(&json).into_iter::<serde_json::Value>();
        let value =
            values.next().transpose().map_err(|why| damaged(why.to_string()))?.unwrap_or_default();
        if value["version"].as_u64() > Some(VERSION.into()) {
            return Err(Phrase::new("result-newer"));
        }
        if json[values.byte_offset()..].contains(FORMAT) {
            return Err(Phrase::new("result-twice"));
        }
        let record = Self::deserialize(value).map_err(|why| damaged(why.to_string()))?;
        let student = student_number(&record.student).ok_or(damaged("student".into()))?;
        Ok(Self { student, ..record })
    }

    pub fn text(&self) -> String {
        serde_json::to_string_pretty(self).unwrap_or_default() + "\n"
    }

    /// One that every system takes.
    pub fn file_name(&self) -> String {
        let name = self.homework.replace(|c: char| !c.is_alphanumeric(), "-");
        format!(
            "{}-{}.json",
            self.student,
            String::from_iter(name.trim_matches('-').chars().take(40))
        )
    }

    pub fn is_same_paper(&self, other: &Self) -> bool {
        (&self.homework, &self.student) == (&other.homework, &other.student)
    }

    /// Keeps what was done in another window, or in a task that has since been changed.
    pub fn add_missing(&mut self, older: Self) {
        for old in older.answers.into_iter().filter(|it| !it.moves.is_empty()) {
            match self.answers.iter_mut().find(|it| it.id == old.id) {
                Some(entry) if entry.moves.is_empty() => entry.moves = old.moves,
                Some(_) => {}
                None => self.answers.push(old),
            }
        }
    }
}
