//! Reads Moodle's grading worksheet.
//!
//! Its headings are translated. Where we do not know one, a column is found by what Moodle puts in it.

use super::cells::{self, Row, number};
use queens_present::Phrase;

/// As Moodle's language packs have had them, in lower case.
const IDENTIFIER: &[&str] = &["identifier"];
const GROUP: &[&str] =
    &["group", "群組", "小组", "分組", "gruppe", "groupe", "grupo", "groep", "グループ"];
const GRADE: &[&str] = &["grade", "成績", "成绩", "分數", "評点", "bewertung"];
const MAXIMUM: &[&str] =
    &["maximum grade", "最高分", "最高成績", "最高成绩", "最高分數", "最大評点"];
const FEEDBACK: &[&str] = &["feedback comments", "評語回饋", "反馈意见", "评语反馈"];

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

impl GradeSheet {
    pub fn read(text: String) -> Result<Self, Phrase> {
        let (mut rows, separator) = cells::read(&text);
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
