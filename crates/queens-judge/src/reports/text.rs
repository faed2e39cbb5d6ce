//! Reports for a terminal: one student in full, or a class in a table.

use super::sentences;
use crate::assignment::Audience;
use crate::class::Student;
use queens_present::Words;
use std::io::{self, Write};
use unicode_width::UnicodeWidthStr;

pub fn write(to: &mut dyn Write, class: &[Student], words: &Words) -> io::Result<()> {
    match class {
        // The reason is told as an error.
        [student] if student.grade().is_none() => Ok(()),
        [student] => sentences::of_student(student, Audience::Teacher, words)
            .iter()
            .try_for_each(|line| writeln!(to, "{line}")),
        _ => table(to, class, words),
    }
}

fn table(to: &mut dyn Write, class: &[Student], words: &Words) -> io::Result<()> {
    let rows = sentences::table(class, "-", words);
    let width = |column: usize| rows.iter().map(|row| row[column].width()).max().unwrap_or(0);
    let widths = Vec::from_iter((0..rows[0].len()).map(width));
    for row in &rows {
        let padded =
            |(cell, width): (&String, _)| cell.clone() + &" ".repeat(width + 2 - cell.width());
        let cells = row.iter().zip(&widths).map(padded);
        writeln!(to, "{}", cells.collect::<String>().trim_end())?;
    }
    writeln!(to, "\n{}", sentences::of_class(class, words))
}
