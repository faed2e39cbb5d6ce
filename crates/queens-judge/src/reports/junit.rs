//! JUnit XML, with a test case for each student. One who needs a look is "skipped".

use super::sentences::{self, count};
use crate::check::Grade;
use crate::class::Student;
use maud::html;
use queens_present::{Named, Words};
use std::io::{self, Write};

pub fn write(to: &mut dyn Write, class: &[Student], words: &Words) -> io::Result<()> {
    let [failures, skipped, errors] =
        [Some(Grade::Failed), Some(Grade::Review), None].map(|it| count(class, it));
    let suites = html! {
        testsuites {
            testsuite name="queens check" tests=(class.len()) failures=(failures) errors=(errors) skipped=(skipped) {
                @for student in class {
                    @let (note, details) = (student.note(words), sentences::of_student(student, words).join("\n"));
                    "\n"
                    testcase classname="queens" name=(student.name) {
                        @match student.grade() {
                            Some(Grade::Passed) => {},
                            Some(Grade::Failed) => failure message=(note) type=(student.mistake().map_or("failed", Named::name)) { (details) },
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
