//! A platform's sheet of grades, with where each cell is, so that the others can stay as they are.

use crate::assignment::rounded;
use csv_core::{ReadFieldResult, ReaderBuilder};
use std::ops::Range;

pub struct Cell {
    pub text: String,
    /// In the file, with its quotes.
    pub place: Range<usize>,
}

pub struct Row {
    /// As a spreadsheet counts them.
    pub number: usize,
    pub cells: Vec<Cell>,
}

impl Row {
    /// A row may end before that column.
    pub fn change(&self, separator: char, column: usize, text: &str) -> (Range<usize>, String) {
        let is_plain = !text.contains([separator, '"', '\r', '\n']);
        let cell =
            if is_plain { text.into() } else { format!("\"{}\"", text.replace('"', "\"\"")) };
        let end = self.cells[self.cells.len() - 1].place.end;
        match self.cells.get(column) {
            Some(old) => (old.place.clone(), cell),
            None => (end..end, separator.to_string().repeat(column + 1 - self.cells.len()) + &cell),
        }
    }

    pub fn get(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell.text.trim())
    }

    /// The number that ends `Participant 123`.
    pub fn id(&self, column: usize) -> Option<&str> {
        let cell = self.get(column);
        let words = cell.trim_end_matches(|c: char| c.is_ascii_digit());
        Some(&cell[words.len()..])
            .filter(|id| !id.is_empty() && words.contains(char::is_alphabetic))
    }

    pub fn has_no_grade(&self, column: usize) -> bool {
        matches!(self.get(column), "" | "-")
    }
}

pub fn number(cell: &str) -> Option<f64> {
    cell.replace(',', ".").parse().ok().filter(|number: &f64| number.is_finite())
}

/// Those with two cells or more, which leaves out a title.
fn rows(text: &str, separator: u8) -> Vec<Row> {
    let (mut reader, mut buffer) =
        (ReaderBuilder::new().delimiter(separator).build(), vec![0; text.len() + 1]);
    let (mut rows, mut cells, mut at, mut line) = (Vec::new(), Vec::new(), 0, 1);
    let (mut start, mut length) = (0, 0);
    loop {
        let (result, read, written) =
            reader.read_field(&text.as_bytes()[at..], &mut buffer[length..]);
        (at, length) = (at + read, length + written);
        let record_end = match result {
            ReadFieldResult::Field { record_end } => record_end,
            ReadFieldResult::End => return rows,
            _ => continue,
        };
        // What was read has the empty lines before a row, and the mark that ends the cell.
        let raw = &text[start..at];
        let own = if cells.is_empty() { raw.trim_start_matches(['\r', '\n']) } else { raw };
        line += raw[..raw.len() - own.len()].matches('\n').count();
        let end = at - usize::from(read > 0 && !own.is_empty());
        cells.push(Cell {
            text: String::from_utf8_lossy(&buffer[..length]).into(),
            place: at - own.len()..end,
        });
        (start, length) = (at, 0);
        if record_end {
            let row = Row { number: line, cells: std::mem::take(&mut cells) };
            line += usize::from(own.ends_with('\n'));
            rows.extend(Some(row).filter(|row| {
                row.cells.iter().filter(|cell| !cell.text.trim().is_empty()).count() > 1
            }));
        }
    }
}

/// Its rows, and its separator.
pub fn read(text: &str) -> (Vec<Row>, char) {
    // Its separator is the one that cuts the most rows alike.
    let alike = |rows: &[Row]| {
        rows.windows(2)
            .filter(|pair| pair[0].cells.len() == pair[1].cells.len())
            .map(|pair| pair[0].cells.len())
            .sum::<usize>()
    };
    let ways = [b'\t', b';', b','].map(|separator| (rows(text, separator), char::from(separator)));
    ways.into_iter().max_by_key(|(rows, _)| (alike(rows), rows.len())).unwrap_or_default()
}

/// With the worksheet's own sign for decimals.
pub fn part_of(maximum: &str, share: f64) -> String {
    let grade = rounded(share * number(maximum).unwrap_or(0.0)).to_string();
    match share {
        1.0 => maximum.into(),
        _ if maximum.contains(',') => grade.replace('.', ","),
        _ => grade,
    }
}

pub struct Filled {
    pub text: String,
    /// Who was not given a grade, and why.
    pub remarks: Vec<String>,
}

impl Filled {
    pub fn new(
        old: &str,
        mut changes: Vec<(Range<usize>, String)>,
        mut remarks: Vec<String>,
    ) -> Self {
        remarks.dedup();
        changes.sort_by_key(|(place, _)| place.start);
        let (mut text, mut copied) = (String::new(), 0);
        for (place, new) in changes {
            text.extend([&old[copied..place.start], &new]);
            copied = place.end;
        }
        Self { text: text + &old[copied..], remarks }
    }
}
