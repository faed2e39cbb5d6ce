//! Fills in Moodle's grading worksheet.
//!
//! Its headings are translated, so columns are found by what Moodle always puts in them: the
//! identifier is first, and the grade is just before the maximum grade.

use super::csv::write_rows;
use super::sentences::rounded;
use crate::class::{Mark, Student};

use crate::check::Grade;
use queens_present::{Phrase, Words};
use std::collections::HashMap;
use std::io::{self, Write};

/// As Moodle's English and Chinese language packs have had them.
const MAXIMUM_HEADINGS: [&str; 5] = ["maximum grade", "最高分", "最高成績", "最高成绩", "最高分數"];
const FEEDBACK_HEADINGS: [&str; 4] = ["feedback comments", "評語回饋", "反馈意见", "评语反馈"];

pub struct GradeSheet {
    /// The headings, and then a row for each participant.
    rows: Vec<Vec<String>>,
    maximum: usize,
    feedback: Option<usize>,
}

/// The number that ends `Participant 123`.
fn identifier(row: &[String]) -> Option<&str> {
    let cell = row.first()?.trim();
    let words = cell.trim_end_matches(|c: char| c.is_ascii_digit());
    Some(&cell[words.len()..]).filter(|id| !id.is_empty() && !words.is_empty())
}

fn is_number(cell: &str) -> bool {
    cell.trim().replace(',', ".").parse().is_ok_and(f64::is_finite)
}

/// With the worksheet's own sign for decimals.
fn part_of(maximum: &str, share: f64) -> String {
    let grade =
        rounded(share * maximum.trim().replace(',', ".").parse().unwrap_or(0.0)).to_string();
    match share {
        1.0 => maximum.into(),
        _ if maximum.contains(',') => grade.replace('.', ","),
        _ => grade,
    }
}

/// How a file was read is of use to the teacher, and not to a student who has passed.
fn feedback(student: &Student, words: &Words) -> String {
    match &student.deciding().mark {
        Mark::Output(marking) if marking.grade == Grade::Passed => marking.verdict(words),
        _ => student.note(words),
    }
}

impl GradeSheet {
    /// Bytes. Typed answers are in it too.
    pub const LARGEST: u64 = 64 << 20;

    pub fn read(text: &str) -> Result<Self, Phrase> {
        let sheet =
            [b',', b';', b'\t'].into_iter().find_map(|separator| Self::parse(text, separator));
        sheet.ok_or(Phrase::new("check-worksheet-unfit"))
    }

    fn parse(text: &str, separator: u8) -> Option<Self> {
        let mut builder = csv::ReaderBuilder::new();
        let reader = builder
            .delimiter(separator)
            .has_headers(false)
            .flexible(true)
            .from_reader(text.as_bytes());
        let rows =
            reader.into_records().flatten().map(|row| Vec::from_iter(row.iter().map(String::from)));
        let mut rows = Vec::from_iter(
            rows.filter(|row| row.iter().filter(|it| !it.trim().is_empty()).count() > 1),
        );
        let (headings, people) = rows.split_first()?;
        people.first()?;
        people.iter().try_for_each(|row| identifier(row).map(drop))?;
        let named = |names: &[&str]| {
            headings.iter().position(|it| names.contains(&it.trim().to_lowercase().as_str()))
        };
        // Moodle writes it with decimals, which no student's number has.
        let is_maximum = |column: &usize| {
            let first =
                people[0].get(*column).filter(|it| it.contains(['.', ',']) && is_number(it));
            first.is_some() && people.iter().all(|row| row.get(*column) == first)
        };
        let maximum =
            named(&MAXIMUM_HEADINGS).or((2..headings.len()).rfind(is_maximum)).filter(|it| {
                *it > 1 && people.iter().all(|row| row.get(*it).is_some_and(|it| is_number(it)))
            })?;
        let (feedback, width) = (named(&FEEDBACK_HEADINGS), headings.len());
        rows.iter_mut().for_each(|row| row.resize(row.len().max(width), String::new()));
        Some(Self { rows, maximum, feedback })
    }

    /// A grade that is already there is kept, and one that is not certain is left empty. `tell` hears of both.
    pub fn write(
        &self,
        to: &mut dyn Write,
        class: &[Student],
        words: &Words,
        tell: fn(String),
    ) -> io::Result<()> {
        let by_id = class.iter().filter_map(|it| Some((it.moodle_id.as_deref()?, it)));
        let (by_id, mut rows) = (HashMap::<_, _>::from_iter(by_id), self.rows.clone());
        let mut unplaced = Vec::from_iter(class);
        for row in &mut rows[1..] {
            let Some(&student) = identifier(row).and_then(|id| by_id.get(id)) else { continue };
            unplaced.retain(|it| !std::ptr::eq(*it, student));
            let grade = match student.share() {
                _ if !matches!(row[self.maximum - 1].trim(), "" | "-") => {
                    Err("check-worksheet-kept")
                }
                Some(share) => Ok(part_of(&row[self.maximum], share)),
                None => Err("check-worksheet-empty"),
            };
            match grade {
                Ok(grade) => {
                    row[self.maximum - 1] = grade;
                    // Moodle shows this column as HTML.
                    if let Some(cell) =
                        self.feedback.map(|column| &mut row[column]).filter(|it| it.is_empty())
                    {
                        *cell = maud::html! { (feedback(student, words)) }.into_string();
                    }
                }
                Err(why) => tell(format!("{}: {}", student.name, words.get(why))),
            }
        }
        unplaced
            .iter()
            .for_each(|it| tell(format!("{}: {}", it.name, words.get("check-worksheet-absent"))));
        write_rows(to, rows)
    }
}
