//! The table, for a spreadsheet.

use super::super::checked::Student;
use super::sentences;
use queens_present::{Named, Words, narrow};
use std::io::{self, Write};

pub fn write(to: &mut dyn Write, class: &[Student], words: &Words) -> io::Result<()> {
    let headings =
        sentences::headings(class, words).into_iter().chain([words.get("check-heading-mistake")]);
    let rows = class.iter().map(|student| {
        let mistake = student.cause().map_or("", Named::name).into();
        Vec::from_iter(sentences::row(student, "", words).into_iter().chain([mistake]))
    });
    write_rows(to, [headings.collect()].into_iter().chain(rows))
}

pub fn write_rows(
    to: &mut dyn Write,
    rows: impl IntoIterator<Item = Vec<String>>,
) -> io::Result<()> {
    // Without this mark, Excel takes the file to be in the system's old encoding.
    write!(to, "\u{feff}")?;
    // Where Excel splits at semicolons, only quotes keep `a;=b` in one cell.
    let mut builder = csv::WriterBuilder::new();
    builder
        .terminator(csv::Terminator::CRLF)
        .quote_style(csv::QuoteStyle::NonNumeric)
        .flexible(true);
    let mut writer = builder.from_writer(Vec::new());
    for row in rows {
        writer.write_record(row.into_iter().map(as_text))?;
    }
    to.write_all(&writer.into_inner().map_err(|it| it.into_error())?)
}

/// A cell that begins like a formula gets an apostrophe. Moodle's lone `-` is no formula.
fn as_text(cell: String) -> String {
    let first = cell.trim_start().chars().next().map(narrow);
    if matches!(first, Some('=' | '+' | '-' | '@')) && cell != "-" {
        format!("'{cell}")
    } else {
        cell
    }
}
