//! Gradescope's `results.json`, which the student reads.

use super::sentences;
use crate::assignment::{Audience::Student as ForHer, Results, rounded};
use crate::check::Grade;
use crate::class::{Ran, Student};
use queens_present::Words;
use serde_json::{Value, json};
use std::io::{self, Write};

/// What is not certain has no score and no status of its own, and is tagged for the teacher.
fn entry(
    name: String,
    lines: Vec<String>,
    (share, most): (Option<f64>, f64),
    has_passed: bool,
) -> Value {
    let mut test = json!({
        "name": name,
        "name_format": "text",
        "max_score": rounded(most),
        "output": lines.join("\n"),
        "output_format": "text",
    });
    match share {
        Some(share) => {
            (test["score"], test["status"]) =
                (rounded(share * most).into(), if has_passed { "passed" } else { "failed" }.into())
        }
        None => test["tags"] = json!(["needs-review"]),
    }
    test
}

fn of_tests(ran: &Ran, results: &Results, scale: f64, words: &Words) -> Vec<Value> {
    let of_test = |(place, test, result): (
        usize,
        &crate::assignment::Test,
        &crate::assignment::TestResult,
    )| {
        let mut lines = Vec::new();
        if !result.has_passed() && ForHer.may_see(test) {
            lines.extend(result.why.iter().map(|why| why.text(words)));
            for (id, text) in results.shown(place, ran.sources[0].language) {
                lines.extend([String::new(), words.get(id), text]);
            }
        }
        if results.explained_test == Some(place) {
            lines.extend(results.reasons(ran.explanation.as_ref(), ForHer, words));
        }
        entry(
            ForHer.name_of(test, place, words),
            lines,
            (Some(result.has_passed().into()), scale * test.points),
            result.has_passed(),
        )
    };
    results.each().map(of_test).collect()
}

/// With no `points`, a submission is worth those of its assignment, or 1.
pub fn write(
    to: &mut dyn Write,
    class: &[Student],
    words: &Words,
    points: Option<u32>,
) -> io::Result<()> {
    let own = class
        .first()
        .and_then(|student| student.assignment.as_ref())
        .map_or(1.0, |assignment| assignment.most());
    let most = points.map_or(own, f64::from);
    let entries = |student: &Student| {
        let mark = &student.deciding().mark;
        match mark.ran().zip(mark.results()).filter(|_| student.share().is_some()) {
            Some((ran, results)) => of_tests(ran, results, most / own, words),
            None => {
                let (name, lines) = (
                    format!("{}: {}", student.name, student.result(words)),
                    sentences::of_student(student, ForHer, words),
                );
                vec![entry(
                    name,
                    lines,
                    (student.share(), most),
                    student.grade() == Some(Grade::Passed),
                )]
            }
        }
    };
    let score = rounded(class.iter().filter_map(Student::share).sum::<f64>() * most);
    writeln!(
        to,
        "{:#}",
        json!({ "score": score, "tests": Vec::from_iter(class.iter().flat_map(entries)) })
    )
}
