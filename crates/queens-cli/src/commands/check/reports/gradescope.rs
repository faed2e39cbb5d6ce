//! Gradescope's `results.json`.

use super::super::checked::Student;
use super::sentences;
use queens_present::Words;
use queens_present::check::Grade;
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
        match student.grade() {
            Some(Grade::Passed) => {
                (test["score"], test["status"]) = (points.into(), "passed".into())
            }
            Some(Grade::Failed) => (test["score"], test["status"]) = (0.into(), "failed".into()),
            _ => test["tags"] = json!(["needs-review"]),
        }
        test
    };
    let score = sentences::count(class, Some(Grade::Passed)) as u64 * u64::from(points);
    writeln!(to, "{:#}", json!({ "score": score, "tests": Vec::from_iter(class.iter().map(test)) }))
}
