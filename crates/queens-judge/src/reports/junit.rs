//! JUnit XML, with a test case for each student or, under an assignment, for each of her tests. One
//! who needs a look is "skipped". Students read it, so it has only what they may see.

use super::sentences;
use crate::assignment::{Audience::Student as ForHer, rounded};
use crate::check::Grade;
use crate::class::Student;
use maud::html;
use queens_present::{Named, Words};
use std::io::{self, Write};

struct Case<'a> {
    group: &'a str,
    name: String,
    grade: Option<Grade>,
    kind: &'static str,
    note: String,
    details: String,
    /// Its score, and the most that it can have.
    points: Option<[f64; 2]>,
}

fn cases<'a>(student: &'a Student, words: &Words) -> Vec<Case<'a>> {
    let mark = &student.deciding().mark;
    let Some((ran, results)) = mark.ran().zip(mark.results()).filter(|_| student.share().is_some())
    else {
        let kind = student
            .mistake()
            .filter(|_| student.assignment.is_none())
            .map_or("failed", Named::name);
        let (note, details) =
            (student.note(ForHer, words), sentences::of_student(student, ForHer, words).join("\n"));
        return vec![Case {
            group: "queens",
            name: student.name.clone(),
            grade: student.grade(),
            kind,
            note,
            details,
            points: None,
        }];
    };
    let reasons = results.reasons(ran.explanation.as_ref(), ForHer, words).join("\n");
    let each = results.each().map(|(place, test, result)| Case {
        group: &student.name,
        name: ForHer.name_of(test, place, words),
        grade: Some(if result.has_passed() { Grade::Passed } else { Grade::Failed }),
        kind: result.verdict.name(),
        note: results.line(place, ForHer, words),
        details: if results.explained_test == Some(place) {
            reasons.clone()
        } else {
            String::new()
        },
        points: result.score(test).map(|score| [score, test.points]),
    });
    each.collect()
}

pub fn write(to: &mut dyn Write, class: &[Student], words: &Words) -> io::Result<()> {
    let cases = Vec::from_iter(class.iter().flat_map(|student| cases(student, words)));
    let [failures, skipped, errors] = [Some(Grade::Failed), Some(Grade::Review), None]
        .map(|grade| cases.iter().filter(|case| case.grade == grade).count());
    let suites = html! {
        testsuites {
            testsuite name="queens check" tests=(cases.len()) failures=(failures) errors=(errors) skipped=(skipped) {
                @for Case { group, name, grade, kind, note, details, points } in &cases {
                    "\n"
                    testcase classname=(group) name=(name) {
                        @if let Some([score, most]) = points {
                            properties { property name="score" value=(rounded(*score)) {} property name="points" value=(rounded(*most)) {} }
                        }
                        @match grade {
                            Some(Grade::Passed) => {},
                            Some(Grade::Failed) => failure message=(note) type=(kind) { (details) },
                            Some(Grade::Review) => skipped message=(note) { (details) },
                            None => error message=(note) { (details) },
                        }
                    }
                }
            }
        }
    };
    writeln!(to, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n{}", suites.into_string())
}
