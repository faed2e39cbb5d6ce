//! The table, for a spreadsheet.

use super::sentences;
use crate::assignment::{Audience, rounded};
use crate::class::Student;
use queens_present::{Fill, Language, Named, Words, narrow};
use std::io::{self, Write};

/// A spreadsheet takes a cell that begins with one of these for a formula.
pub const FORMULA_SIGNS: [char; 4] = ['=', '+', '-', '@'];

pub fn write(to: &mut dyn Write, class: &[Student], words: &Words) -> io::Result<()> {
    let mut rows = sentences::table(class, "", words);
    let homework = sentences::homework(class);
    match homework {
        Some(score) => rows[0].extend(score.tasks.iter().map(|task| task.heading.clone())),
        None => rows[0].push(words.get("check-heading-mistake")),
    }
    for (row, student) in rows[1..].iter_mut().zip(class) {
        let Some(any) = homework else {
            row.push(student.mistake().map_or("", Named::name).into());
            continue;
        };
        row[2] = as_number_text(&row[2]);
        let points = |place: usize| Some(student.score()?.tasks[place].points.to_string());
        row.extend((0..any.tasks.len()).map(|place| points(place).unwrap_or_default()));
    }
    if let Some(assignment) = class.first().and_then(|student| student.assignment.as_ref()) {
        let tests = || assignment.tests.iter().enumerate();
        rows[0].extend(tests().map(|(place, test)| Audience::Teacher.name_of(test, place, words)));
        for (row, student) in rows[1..].iter_mut().zip(class) {
            let score = |(place, test)| {
                Some(
                    rounded(
                        student
                            .deciding()
                            .mark
                            .results()?
                            .tests
                            .get::<usize>(place)?
                            .score(test)?,
                    )
                    .to_string(),
                )
            };
            row.extend(tests().map(|test| score(test).unwrap_or_default()));
        }
    }
    write_rows(to, rows)
}

/// A spreadsheet would drop a student number's first zeros, shorten a long one, or take it for a date.
fn as_number_text(number: &str) -> String {
    let is_kept = match number.parse::<u64>() {
        Ok(value) => value.to_string() == number && number.len() <= 11,
        Err(_) => !number.contains(['-', '.']) && !number.parse().is_ok_and(f64::is_finite),
    };
    if is_kept { number.into() } else { format!("'{number}") }
}

fn write_rows(to: &mut dyn Write, rows: impl IntoIterator<Item = Vec<String>>) -> io::Result<()> {
    // Without this mark, Excel takes the file to be in the system's old encoding.
    write!(to, "\u{feff}")?;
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

/// What would begin a formula gets an apostrophe. Where Excel splits at semicolons or tabs, it
/// ignores our quotes, and a cell begins after each of those too.
fn as_text(cell: String) -> String {
    let guarded = |part: &str| {
        let first = part.trim_start_matches(|c: char| c.is_whitespace() || c == '"').chars().next();
        let mark =
            if first.is_some_and(|sign| FORMULA_SIGNS.contains(&narrow(sign))) { "'" } else { "" };
        format!("{mark}{part}")
    };
    cell.split_inclusive([';', '\t', '\r', '\n']).map(guarded).collect()
}

/// Whether it begins with our headings, in any language. A spreadsheet that saves it drops the quotes.
pub fn is_ours(file: &[u8]) -> bool {
    let has_headings = |language: &Language| {
        let words = Words::new(*language, Fill::Columns);
        let [student, one_file, result] =
            ["student", "file", "result"].map(|name| words.get(&format!("check-heading-{name}")));
        [student, one_file]
            .iter()
            .any(|first| file.starts_with(format!("\u{feff}\"{first}\",\"{result}\",").as_bytes()))
    };
    Language::ALL.iter().any(has_headings)
}
