//! One file for each kind of report. In all of them, what a student wrote stays text.

mod csv;
mod gradescope;
mod html;
mod json;
mod junit;
mod moodle;
mod sentences;
mod text;

pub use moodle::Worksheet;

use super::checked::Student;
use queens_present::Words;
use std::io::{self, Write};
use std::path::Path;

#[derive(Clone, Copy, Default, clap::ValueEnum)]
pub enum Format {
    #[default]
    Text,
    Json,
    Csv,
    Html,
    Junit,
    Gradescope,
}

impl Format {
    pub fn of(path: &Path) -> Option<Self> {
        Some(match &*path.extension()?.to_str()?.to_lowercase() {
            "json" => Self::Json,
            "csv" => Self::Csv,
            "html" | "htm" => Self::Html,
            "xml" => Self::Junit,
            _ => return None,
        })
    }

    pub fn write(
        self,
        to: &mut dyn Write,
        class: &[Student],
        words: &Words,
        points: u32,
    ) -> io::Result<()> {
        match self {
            Self::Text => text::write(to, class, words),
            Self::Json => json::write(to, class, words),
            Self::Csv => csv::write(to, class, words),
            Self::Html => html::write(to, class, words),
            Self::Junit => junit::write(to, class, words),
            Self::Gradescope => gradescope::write(to, class, words, points),
        }
    }
}
