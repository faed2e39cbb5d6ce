//! Reads Moodle's grading worksheet, and keeps where each cell is, so that the others can stay as they are.
//!
//! Its headings are translated. Where we do not know one, a column is found by what Moodle puts in it.

use csv_core::{ReadFieldResult, ReaderBuilder};
use queens_present::Phrase;
use std::ops::Range;

/// As Moodle's language packs have had them, in lower case.
const IDENTIFIER: &[&str] = &["identifier"];
const GROUP: &[&str] =
    &["group", "群組", "小组", "分組", "gruppe", "groupe", "grupo", "groep", "グループ"];
const GRADE: &[&str] = &["grade", "成績", "成绩", "分數", "評点", "bewertung"];
const MAXIMUM: &[&str] =
    &["maximum grade", "最高分", "最高成績", "最高成绩", "最高分數", "最大評点"];
const FEEDBACK: &[&str] = &["feedback comments", "評語回饋", "反馈意见", "评语反馈"];

pub struct Cell {
    pub text: String,
    /// In the file, with its quotes.
    pub place: Range<usize>,
}

/// One participant.
pub struct Row {
    /// As a spreadsheet counts them.
    number: usize,
    pub cells: Vec<Cell>,
}

pub struct GradeSheet {
    pub(super) text: String,
    pub(super) separator: char,
    pub(super) rows: Vec<Row>,
    pub(super) identifier: usize,
    pub(super) group: Option<usize>,
    pub(super) grade: usize,
    pub(super) maximum: usize,
    pub(super) feedback: Option<usize>,
}

impl Row {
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

impl GradeSheet {
    /// Bytes. Typed answers are in it too.
    pub const LARGEST: u64 = 64 << 20;

    pub fn read(text: String) -> Result<Self, Phrase> {
        // Its separator is the one that cuts the most rows alike.
        let alike = |rows: &[Row]| {
            rows.windows(2)
                .filter(|pair| pair[0].cells.len() == pair[1].cells.len())
                .map(|pair| pair[0].cells.len())
                .sum::<usize>()
        };
        let ways =
            [b'\t', b';', b','].map(|separator| (rows(&text, separator), char::from(separator)));
        let (mut rows, separator) =
            ways.into_iter().max_by_key(|(rows, _)| (alike(rows), rows.len())).unwrap_or_default();
        let unfit = |id| Phrase::new("check-worksheet-unfit").and(Some(id));

        let first = rows
            .iter()
            .skip(1)
            .position(|row| (0..row.cells.len()).any(|column| row.id(column).is_some()));
        let first = first.ok_or(unfit(Phrase::new("check-worksheet-no-identifier")))?;
        let is_known = |row: &Row| {
            row.cells.iter().any(|cell| MAXIMUM.contains(&&*cell.text.trim().to_lowercase()))
        };
        let headings = rows.drain(..=first).max_by_key(is_known).expect("one row at least");
        let columns = || 0..headings.cells.len();
        let named = |names: &[&str]| {
            Vec::from_iter(
                columns().filter(|column| names.contains(&&*headings.get(*column).to_lowercase())),
            )
        };
        let name_of = |column: usize| format!("{} ({})", column + 1, headings.get(column));

        let identifier = named(IDENTIFIER)
            .first()
            .copied()
            .or(columns().find(|column| rows[0].id(*column).is_some()))
            .unwrap_or(0);
        // A row that the teacher has added, such as an average, stays as it is.
        rows.retain(|row| row.id(identifier).is_some());
        rows.first().ok_or(unfit(Phrase::new("check-worksheet-no-identifier")))?;
        let could_be_grade = |column: usize| {
            rows.iter().all(|row| row.has_no_grade(column) || number(row.get(column)).is_some())
        };
        let is_constant =
            |column: &usize| rows.iter().all(|row| row.get(*column) == rows[0].get(*column));
        let is_maximum = |column: &usize| {
            *column > 1
                && is_constant(column)
                && number(rows[0].get(*column)) > Some(0.0)
                && could_be_grade(column - 1)
        };
        let maximum = match (&named(MAXIMUM)[..], &Vec::from_iter(columns().filter(is_maximum))[..])
        {
            ([only], _) | ([], [only]) => *only,
            ([], []) => return Err(unfit(Phrase::new("check-worksheet-no-maximum"))),
            ([one, other, ..], _) | (_, [one, other, ..]) => {
                return Err(ambiguous(name_of(*one), name_of(*other)));
            }
        };
        if let Some(row) = rows.iter().find(|row| number(row.get(maximum)).is_none()) {
            let cell = Phrase::new("check-worksheet-cell")
                .with("row", row.number)
                .with("column", name_of(maximum));
            return Err(unfit(cell.with("text", row.get(maximum))));
        }
        // Moodle puts the grade just before the maximum, but a teacher may have added a column there.
        let before =
            Vec::from_iter((0..maximum).rev().take_while(|column| could_be_grade(*column)));
        let grade = match (&named(GRADE)[..], &before[..]) {
            ([only], _) | ([], [only]) => *only,
            ([], []) => {
                return Err(unfit(
                    Phrase::new("check-worksheet-no-grade").with("column", name_of(maximum)),
                ));
            }
            ([one, other, ..], _) | (_, [one, other, ..]) => {
                return Err(ambiguous(name_of(*one), name_of(*other)));
            }
        };
        let [group, feedback] = [GROUP, FEEDBACK].map(|names| named(names).first().copied());
        Ok(Self { text, separator, rows, identifier, group, grade, maximum, feedback })
    }
}

fn ambiguous(one: String, other: String) -> Phrase {
    Phrase::new("check-worksheet-ambiguous").with("one", one).with("other", other)
}
