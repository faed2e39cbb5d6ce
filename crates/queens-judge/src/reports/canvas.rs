//! Fills in one column of Canvas's gradebook. All else stays as it was.
//!
//! Canvas writes its headings and "Points Possible" in English, whatever the user's language, and
//! finds a student by her `ID` (`lib/gradebook_exporter.rb` and `lib/gradebook_importer.rb`).

use super::cells::{self, Filled, Row, number, part_of};
use crate::class::{Platform, Student};
use queens_present::{Phrase, Words};
use std::collections::HashMap;

pub struct Gradebook {
    text: String,
    separator: char,
    students: Vec<Row>,
    id: usize,
    /// Each assignment's column, heading and points.
    columns: Vec<(usize, String, String)>,
}

/// `Week 9 (1234)` as its title and its number.
fn title_and_id(heading: &str) -> Option<(&str, &str)> {
    let (title, id) = heading.strip_suffix(')')?.rsplit_once(" (")?;
    id.parse::<u64>().is_ok().then_some((title, id))
}

/// The column of the students' numbers, if these are the headings.
fn id_column(row: &Row) -> Option<usize> {
    let is = |column, name: &str| row.get(column).eq_ignore_ascii_case(name);
    if is(0, "Student") && is(1, "ID") {
        Some(1)
    } else {
        (is(0, "LastName") && is(2, "ID")).then_some(2)
    }
}

impl Gradebook {
    pub fn is_one(text: &str) -> bool {
        cells::read(text).0.iter().any(|row| id_column(row).is_some())
    }

    pub fn read(text: String) -> Result<Self, Phrase> {
        let (rows, separator) = cells::read(&text);
        let mut rows = rows.into_iter().skip_while(|row| id_column(row).is_none());
        let unfit = || Phrase::new("check-gradebook-unfit");
        let headings = rows.next().ok_or_else(unfit)?;
        let (points, students): (Vec<Row>, _) =
            rows.partition(|row| row.get(0).eq_ignore_ascii_case("Points Possible"));
        let points = points.first().ok_or_else(unfit)?;
        let is_assignment = |column: &usize| {
            title_and_id(headings.get(*column)).is_some() && number(points.get(*column)).is_some()
        };
        let columns = (0..headings.cells.len()).filter(is_assignment);
        let columns = Vec::from_iter(
            columns.map(|column| (column, headings.get(column).into(), points.get(column).into())),
        );
        let id = id_column(&headings).filter(|_| !columns.is_empty()).ok_or_else(unfit)?;
        Ok(Self { text, separator, students, id, columns })
    }

    pub fn headings(&self) -> impl Iterator<Item = &str> {
        self.columns.iter().map(|(_, heading, _)| &**heading)
    }

    /// The place among the headings of the one that is `named`, or else has the assignment's title, or else is the only one.
    pub fn choose(&self, named: Option<&str>, title: &str) -> Result<usize, Phrase> {
        let name = named.unwrap_or(title).trim().to_lowercase();
        let is_it = |heading: &str| {
            heading == name
                || title_and_id(heading)
                    .is_some_and(|(title, id)| [title.trim(), id].contains(&&*name))
        };
        let found =
            self.headings().enumerate().filter(|(_, heading)| is_it(&heading.to_lowercase()));
        match Vec::from_iter(found.map(|(place, _)| place))[..] {
            [only] => Ok(only),
            [] if named.is_none() && self.columns.len() == 1 => Ok(0),
            _ => Err(Phrase::new("check-gradebook-column")
                .with("names", Vec::from_iter(self.headings()).join(", "))),
        }
    }

    /// A grade that is already there is kept, and so are "EX" and "N/A". One that is not certain is left empty.
    pub fn fill(&self, place: usize, class: &[Student], words: &Words) -> Filled {
        let (column, _, most) = &self.columns[place];
        let by_id =
            HashMap::<_, _>::from_iter(self.students.iter().map(|row| (row.get(self.id), row)));
        let mut claims = HashMap::<_, usize>::new();
        class
            .iter()
            .filter_map(|student| student.owner(Platform::Canvas))
            .for_each(|owner| *claims.entry(&owner.id).or_default() += 1);
        let (mut changes, mut remarks) = (Vec::new(), Vec::new());
        for student in class {
            let owner = student.owner(Platform::Canvas).filter(|owner| claims[&owner.id] == 1);
            let why = match (owner.and_then(|owner| by_id.get(&*owner.id)), student.share()) {
                (None, _) => "check-worksheet-absent",
                (Some(row), _) if !row.has_no_grade(*column) => "check-worksheet-kept",
                (_, None) => "check-worksheet-empty",
                (Some(row), Some(share)) => {
                    changes.push(row.change(self.separator, *column, &part_of(most, share)));
                    continue;
                }
            };
            remarks.push(format!("{}: {}", student.name, words.get(why)));
        }
        Filled::new(&self.text, changes, remarks)
    }
}
