//! Marks result files, by playing each student's moves against the teacher's own homework.

use super::checked::{Mark, Student};
use crate::lesson_file;
use crate::outcome::Failure;
use crate::output::shown;
use queens_present::homework::{Assignment, Record};
use queens_present::{Decoder, Phrase, Words};
use std::collections::HashMap;
use std::path::Path;

pub fn read(path: &Path, decoder: Decoder, words: &Words) -> Result<Assignment, Failure> {
    let (lesson, _, mistakes) = lesson_file::read(path, decoder, words)?;
    let why = if lesson.opens {
        format!("{}: {}", shown(path), words.get("homework-is-not"))
    } else {
        mistakes
    };
    Assignment::new(lesson.into()).ok_or(Failure::Input(why))
}

/// `None` if the file is to be marked as something else.
pub fn mark(
    record: Option<Result<Record, Phrase>>,
    assignment: Option<&Assignment>,
) -> Option<Mark> {
    let paper = match (record, assignment) {
        (None, None) => return None,
        (None, Some(_)) => Err(Phrase::new("result-expected")),
        (Some(_), None) => Err(Phrase::new("result-needs-flag")),
        (Some(record), Some(assignment)) => record.and_then(|it| assignment.mark(&it)),
    };
    Some(paper.map_or_else(Mark::Unmarked, |paper| Mark::Homework(paper.into(), None)))
}

/// Two students with one number have had the same variant, and one may have the other's file.
pub fn doubt_shared_numbers(class: &mut [Student]) {
    let mut owners = HashMap::<String, Vec<(usize, String)>>::new();
    for (place, student) in class.iter().enumerate() {
        for paper in student.files.iter().filter_map(|it| it.mark.paper()) {
            owners.entry(paper.student.clone()).or_default().push((place, student.name.clone()));
        }
    }
    for (place, student) in class.iter_mut().enumerate() {
        for file in &mut student.files {
            if let Mark::Homework(paper, doubt) = &mut file.mark {
                let other = owners[&paper.student].iter().find(|it| it.0 != place);
                *doubt = other.map(|it| Phrase::new("result-shared-number").with("name", &it.1));
            }
        }
    }
}
