//! Fills in Moodle's grading worksheet. All that is not filled in stays as it was.

use super::cells::{Filled, Row, part_of};
use super::csv::FORMULA_SIGNS;
use super::moodle_sheet::GradeSheet;
use super::sentences;
use crate::assignment::Audience;
use crate::check::Grade;
use crate::class::{Mark, Platform, Student};
use queens_present::Words;
use std::collections::HashMap;

/// Moodle drops underscores and other signs from a name before it makes a folder of it.
fn letters(name: &str) -> String {
    name.to_lowercase().matches(char::is_alphanumeric).collect()
}

/// How a file was read is of use to the teacher, and not to a student who has passed.
fn feedback(student: &Student, words: &Words) -> String {
    let text = match &student.deciding().mark {
        Mark::Output(marking) if marking.grade == Grade::Passed => marking.verdict(words),
        Mark::Program(ran) if ran.results.is_some() && student.given.is_none() => {
            sentences::of_tests(ran, Audience::Student, words).join(" ")
        }
        _ => student.note(Audience::Student, words),
    };
    // Moodle shows it as HTML, in which nothing need look like a formula to a spreadsheet.
    let html = maud::html! { (text) }.into_string();
    html.split_inclusive(';')
        .map(|part| match part.trim_start().chars().next() {
            Some(sign) if FORMULA_SIGNS.contains(&sign) => {
                part.replacen(sign, &format!("&#{};", sign as u32), 1)
            }
            _ => part.into(),
        })
        .collect()
}

impl GradeSheet {
    /// The column of the groups, if each submission is a group's: its number is then no participant's.
    fn groups(&self, class: &[Student], by_id: &HashMap<&str, &Row>) -> Option<usize> {
        let owners = || class.iter().filter_map(|student| student.owner(Platform::Moodle));
        let names = std::collections::HashSet::<String>::from_iter(
            owners().map(|owner| letters(&owner.name)),
        );
        // After the identifier, the name and the status.
        let mut between = (self.identifier + 3..self.grade).rev();
        let column = self.group.or_else(|| {
            between.find(|column| {
                self.rows.iter().any(|row| names.contains(&letters(row.get(*column))))
            })
        })?;
        let is_own = |row: &Row, name: &str| {
            let others = (0..self.grade)
                .filter(|other| *other != column)
                .map(|other| letters(row.get(other)));
            // Blind marking calls her `Participant`.
            others
                .map(|cell| cell.trim_end_matches(char::is_numeric).to_owned())
                .any(|cell| cell == name)
                || name.ends_with(&letters(row.get(self.identifier + 1)))
                    && column != self.identifier + 1
                    && !row.get(self.identifier + 1).is_empty()
        };
        let is_personal = owners().any(|owner| {
            by_id.get(&*owner.id).is_some_and(|row| is_own(row, &letters(&owner.name)))
        });
        (!is_personal).then_some(column)
    }

    /// Each student's rows. None has a row that another might claim.
    fn rows_of(&self, class: &[Student]) -> Vec<Vec<&Row>> {
        let by_id = HashMap::from_iter(
            self.rows.iter().filter_map(|row| Some((row.id(self.identifier)?, row))),
        );
        let groups = self.groups(class, &by_id);
        let key_of_row = |row: &Row| {
            groups.map_or(row.id(self.identifier).unwrap_or_default().into(), |column| {
                letters(row.get(column))
            })
        };
        let keys = class.iter().map(|student| {
            student
                .owner(Platform::Moodle)
                .map(|owner| if groups.is_some() { letters(&owner.name) } else { owner.id.clone() })
        });
        let keys = Vec::from_iter(keys);
        let mut by_key = HashMap::<String, (usize, Vec<&Row>)>::new();
        self.rows.iter().for_each(|row| by_key.entry(key_of_row(row)).or_default().1.push(row));
        keys.iter().flatten().for_each(|key| by_key.entry(key.clone()).or_default().0 += 1);
        let rows = |key: &Option<String>| {
            let (claims, rows) = &by_key[key.as_ref().filter(|key| !key.is_empty())?];
            let column = groups.unwrap_or(self.identifier);
            (*claims == 1 && rows.iter().all(|row| row.get(column) == rows[0].get(column)))
                .then(|| rows.clone())
        };
        keys.iter().map(|key| rows(key).unwrap_or_default()).collect()
    }

    /// A grade that is already there is kept, and one that is not certain is left empty.
    pub fn fill(&self, class: &[Student], words: &Words) -> Filled {
        let (mut changes, mut remarks) = (Vec::new(), Vec::new());
        for (student, rows) in class.iter().zip(self.rows_of(class)) {
            let mut tell = |why| remarks.push(format!("{}: {}", student.name, words.get(why)));
            rows.is_empty().then(|| tell("check-worksheet-absent"));
            for row in rows {
                match student.share() {
                    _ if !row.has_no_grade(self.grade) => tell("check-worksheet-kept"),
                    None => tell("check-worksheet-empty"),
                    Some(share) => {
                        changes.push(row.change(
                            self.separator,
                            self.grade,
                            &part_of(row.get(self.maximum), share),
                        ));
                        let free = self.feedback.filter(|column| row.get(*column).is_empty());
                        changes.extend(free.map(|column| {
                            row.change(self.separator, column, &feedback(student, words))
                        }));
                    }
                }
            }
        }
        Filled::new(&self.text, changes, remarks)
    }

    /// Whether `old` is this worksheet as we filled it in before, with nothing that a person has added.
    pub fn has_become(&self, old: &str, new: &str) -> bool {
        let (Ok(old), Ok(new)) = (Self::read(old.into()), Self::read(new.into())) else {
            return false;
        };
        let is_ours = |((given, old), new): ((&Row, &Row), &Row)| {
            let is_marked = ["0", given.get(self.maximum)].contains(&old.get(self.grade))
                && new.get(self.grade) != given.get(self.grade);
            let has_changed = is_marked && old.get(self.grade) != new.get(self.grade);
            (0..old.cells.len()).all(|column| {
                [given.get(column), new.get(column)].contains(&old.get(column))
                    || (has_changed && (column == self.grade || Some(column) == self.feedback))
            })
        };
        old.text != self.text
            && old.rows.len() == self.rows.len()
            && self.rows.iter().zip(&old.rows).zip(&new.rows).all(is_ours)
    }
}
