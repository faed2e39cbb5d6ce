//! One file for each kind of report. In all of them, what a student wrote stays text.

mod csv;
mod gradescope;
mod html;
mod json;
mod junit;
mod moodle;
mod sentences;
mod text;

pub use moodle::GradeSheet;

use crate::class::Student;
use queens_present::Words;
use std::io::{self, Write};
use std::path::Path;

queens_present::named_enum! {
    #[derive(Default)]
    ReportFormat: #[default] Text = "text", Json = "json", Csv = "csv", Html = "html", Junit = "junit",
    Gradescope = "gradescope"
}

impl ReportFormat {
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
