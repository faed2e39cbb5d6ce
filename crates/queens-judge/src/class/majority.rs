//! Where nobody has said what was asked, most of the class shows it. That is still a guess, so one
//! who has done otherwise needs a look, and does not fail.

use super::checked::{Mark, Student};
use super::content::Content;
use super::roll::Roll;
use crate::check::{self, Asked, Grade, Marking};
use crate::task::Part;
use queens_present::problems::ProblemName;
use queens_present::{Named, Phrase};
use std::collections::HashMap;
use std::hash::Hash;

pub fn hold_to_it(class: &mut [Student], roll: &Roll, asked: Asked) {
    hold_to_one_problem(class);
    let marks = || class.iter().flat_map(|student| &student.files).map(|file| &file.mark);
    // A lone `1` has no vote.
    let size = most_common(marks().filter_map(solved_size).filter(|size| *size > 1))
        .filter(|_| asked.size.is_none() && class.len() > 1);
    let given = Vec::from_iter(
        marks().filter_map(gives).filter(|_| asked.expect.is_none() && class.len() > 1),
    );
    let is_usual =
        |part: &Part| 2 * given.iter().filter(|parts| has(parts, *part)).count() > given.len();
    let boards = [Part::All, Part::Unique, Part::Any(1)].into_iter().find(is_usual);
    let parts = Vec::from_iter(
        boards
            .into_iter()
            .chain(Some(Part::Count).filter(|count| is_usual(count) && boards != Some(Part::All))),
    );
    for (student, handed_in) in class.iter_mut().zip(&roll.handed_in) {
        for file in &mut student.files {
            if let Some((size, content)) =
                size.zip(handed_in.files[file.work].content.as_ref().ok())
            {
                hold_to_size(&mut file.mark, Asked { size: Some(size), ..asked }, (roll, content));
            }
            let lacking =
                gives(&file.mark).and_then(|own| parts.iter().find(|part| !has(own, **part)));
            if let (Some(lacking), Mark::Program(ran)) = (lacking, &mut file.mark) {
                ran.doubt(Phrase::new("check-class-gives").with("part", lacking));
            }
        }
    }
    doubt_shared_numbers(class);
}

/// A right program for another problem than the class's is not what was asked.
fn hold_to_one_problem(class: &mut [Student]) {
    let topic = |mark: &Mark| match mark {
        Mark::Program(ran) => ran.explanation.as_ref()?.topic.problem(),
        Mark::Output(_) => Some(ProblemName::Queens),
        _ => None,
    };
    let usual = most_common(
        class.iter().flat_map(|student| &student.files).filter_map(|file| topic(&file.mark)),
    );
    for file in class.iter_mut().flat_map(|student| &mut student.files) {
        let other = topic(&file.mark).zip(usual).filter(|(own, usual)| own != usual);
        if let (Some((own, usual)), Mark::Program(ran)) = (other, &mut file.mark) {
            ran.doubt(
                Phrase::new("check-class-problem")
                    .with("own", own.name())
                    .with("usual", usual.name()),
            );
        }
    }
}

/// One who lists every solution has counted them.
fn has(given: &[Part], part: Part) -> bool {
    part.is_among(given) || (part == Part::Count && given.contains(&Part::All))
}

/// What more than half have.
fn most_common<T: Eq + Hash>(all: impl Iterator<Item = T>) -> Option<T> {
    let mut votes = HashMap::<T, usize>::new();
    all.for_each(|vote| *votes.entry(vote).or_default() += 1);
    let count: usize = votes.values().sum();
    votes.into_iter().find(|(_, own)| 2 * own > count).map(|(winner, _)| winner)
}

fn gives(mark: &Mark) -> Option<&[Part]> {
    let Mark::Program(ran) = mark else { return None };
    Some(&ran.explanation.as_ref().filter(|_| ran.grade == Grade::Passed)?.gives)
}

/// The size that it has solved, unless it takes any.
fn solved_size(mark: &Mark) -> Option<usize> {
    match mark {
        Mark::Output(marking) if marking.correct > 0 || marking.grade == Grade::Passed => {
            marking.size
        }
        Mark::Program(ran) if !ran.is_sized && ran.solutions() > 0 => ran.size(),
        _ => None,
    }
}

fn hold_to_size(mark: &mut Mark, asked: Asked, (roll, content): (&Roll, &Content)) {
    let other_size = |other| {
        Phrase::new("check-class-size").with("other", other).with("n", asked.size.unwrap_or(0))
    };
    let own_size = solved_size(mark);
    match mark {
        Mark::Output(marking) if marking.size != asked.size => {
            let is_piped = matches!(content, Content::File(path) if path == "-");
            let again = (!is_piped)
                .then(|| check::mark(roll.text_of(content).ok()?.ok()?, asked).ok())
                .flatten();
            let is_better = |again: &Marking| again.grade == Grade::Passed || own_size.is_none();
            match (again.filter(is_better), own_size) {
                (Some(again), _) => **marking = again,
                (_, Some(other)) if marking.grade == Grade::Passed => {
                    (marking.grade, marking.reasons) = (Grade::Review, vec![other_size(other)]);
                }
                _ => {}
            }
        }
        Mark::Program(ran) if ran.grade == Grade::Passed => {
            own_size
                .filter(|own| Some(*own) != asked.size)
                .inspect(|own| ran.doubt(other_size(*own)));
        }
        _ => {}
    }
}

/// Two students with one number have had the same variant, and one may have the other's file.
fn doubt_shared_numbers(class: &mut [Student]) {
    let mut owners = HashMap::<String, Vec<(usize, String)>>::new();
    for (place, student) in class.iter().enumerate() {
        for score in student.files.iter().filter_map(|file| file.mark.score()) {
            owners.entry(score.number.clone()).or_default().push((place, student.name.clone()));
        }
    }
    for (place, student) in class.iter_mut().enumerate() {
        for file in &mut student.files {
            if let Mark::Homework(score, doubt) = &mut file.mark {
                let other = owners[&score.number].iter().find(|(own, _)| *own != place);
                *doubt =
                    other.map(|(_, name)| Phrase::new("result-shared-number").with("name", name));
            }
        }
    }
}
