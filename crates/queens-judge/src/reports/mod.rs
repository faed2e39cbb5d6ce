//! One file for each kind of report. In all of them, what a student wrote stays text.

mod canvas;
mod cells;
mod csv;
mod feedback;
mod gradescope;
mod html;
mod json;
mod junit;
mod moodle;
mod moodle_sheet;
mod sentences;
mod sheet;
mod text;
mod worksheet;

pub use feedback::{feedback, is_our_feedback};
pub use sentences::of_class;
pub use worksheet::{FilledWorksheet, Worksheet};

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

    /// What ends a text report that is saved, so that it can be known again.
    const SIGNATURE: &str = "\n(queens check)\n";

    /// Whether that file is a report of ours in this format.
    pub fn is_ours(self, file: &[u8]) -> bool {
        let text = String::from_utf8_lossy(file);
        match self {
            Self::Text => text.ends_with(Self::SIGNATURE),
            Self::Json => text.starts_with("{\"files\":[") && text.contains("],\"needs_review\":"),
            Self::Csv => csv::is_ours(file),
            Self::Html => {
                text.starts_with("<!DOCTYPE html>") && text.contains("<section id=\"class\">")
            }
            Self::Junit => text.contains("<testsuite name=\"queens check\""),
            Self::Gradescope => {
                text.starts_with("{\n  \"score\":") && text.contains("\"name_format\": \"text\"")
            }
        }
    }

    /// The report as it is saved, which [`Self::is_ours`] knows again.
    pub fn as_file(
        self,
        class: &[Student],
        words: &Words,
        points: Option<u32>,
    ) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.write(&mut bytes, class, words, points)?;
        if self == Self::Text {
            bytes.extend(Self::SIGNATURE.bytes());
        }
        Ok(bytes)
    }

    pub fn write(
        self,
        to: &mut dyn Write,
        class: &[Student],
        words: &Words,
        points: Option<u32>,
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
