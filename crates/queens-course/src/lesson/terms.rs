//! The lines that make a lesson homework: its rules, and the terms of each task.

use super::lines::Mistakes;
use super::mistakes::refuse;
use super::translated::Setting;
use queens_present::view::{Fault, number_in, truth};
use queens_present::{Phrase, narrow, printable};

pub const TERM_NAMES: [&str; 3] = ["points", "attempts", "varies"];
const LONGEST_NAME: usize = 100;

#[derive(Clone, Debug, PartialEq)]
pub struct Rules {
    pub name: String,
    pub has_hints: bool,
    /// Whether a student may see the answer to what he has not got right.
    pub has_reveals: bool,
    /// The percentage of the points that passes.
    pub pass_mark: u64,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Terms {
    /// Of each of the scene's questions.
    pub points: u64,
    pub attempts: Option<usize>,
    pub varies: bool,
}

impl Rules {
    /// `None` for a lesson that is no homework.
    pub(super) fn new(head: &[Setting], mistakes: &mut Mistakes) -> Option<Self> {
        let mut rules =
            Self { name: String::new(), has_hints: true, has_reveals: true, pass_mark: 60 };
        for setting in head {
            let value = String::from_iter(setting.value.chars().map(narrow));
            let read = match &*setting.name {
                "hints" => truth(&value).map(|it| rules.has_hints = it),
                "reveals" => truth(&value).map(|it| rules.has_reveals = it),
                "pass-mark" => number_in(0..=100, value.trim_end_matches('%').trim())
                    .map(|it| rules.pass_mark = it),
                _ => {
                    rules.name = printable(&setting.value, LONGEST_NAME);
                    Ok(())
                }
            };
            read.unwrap_or_else(|fault| refuse(mistakes, setting, fault));
        }
        if let Some(first) = head.first().filter(|_| rules.name.is_empty()) {
            mistakes.slight(Phrase::new("homework-unnamed"), first.line);
        }
        Some(rules).filter(|it| !it.name.is_empty())
    }
}

impl Default for Terms {
    fn default() -> Self {
        Self { points: 1, attempts: None, varies: true }
    }
}

impl Terms {
    /// `name` is one of [`TERM_NAMES`].
    pub(super) fn set(&mut self, name: &str, value: &str) -> Result<(), Fault> {
        match name {
            "points" => self.points = number_in(0..=100, value)?,
            "attempts" => self.attempts = Some(number_in(1..=10, value)?),
            _ => self.varies = truth(value)?,
        }
        Ok(())
    }
}
