//! Gradescope's `results.json`.

use super::sentences;
use crate::check::Grade;
use crate::class::Student;
use queens_present::Words;
use serde_json::json;
use std::io::{self, Write};

pub fn write(to: &mut dyn Write, class: &[Student], words: &Words, points: u32) -> io::Result<()> {
    let test = |student: &Student| {
        let mut test = json!({
            "name": format!("{}: {}", student.name, student.result(words)),
            "name_format": "text",
            "max_score": points,
            "output": sentences::of_student(student, words).join("\n"),
            "output_format": "text",
        });
        // What is not certain has no score and no status of its own, and is tagged for the teacher.
        match student.share() {
            Some(share) => {
                let status =
                    if student.grade() == Some(Grade::Passed) { "passed" } else { "failed" };
                (test["score"], test["status"]) =
                    (sentences::rounded(share * f64::from(points)).into(), status.into());
            }
            None => test["tags"] = json!(["needs-review"]),
        }
        test
    };
    let score = sentences::rounded(
        class.iter().filter_map(Student::share).sum::<f64>() * f64::from(points),
    );
    writeln!(to, "{:#}", json!({ "score": score, "tests": Vec::from_iter(class.iter().map(test)) }))
}
