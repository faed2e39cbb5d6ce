//! The report that an autograder reads. Its keys are a promise: see `docs/checking.md`.

use super::{Checked, passes};
use crate::output::Output;
use queens_present::check::{Fault, Finding, Report};
use queens_present::{Named, Words};
use serde_json::{Value, json};
use std::io::{self, Write};

pub fn write(output: &mut Output, checked: &[Checked], words: &Words) -> io::Result<()> {
    let file = |(name, report): &Checked| match report {
        Ok(report) => file(name, report, words),
        Err(cause) => json!({ "file": name, "passed": false, "error": cause.text(words) }),
    };
    let files: Vec<Value> = checked.iter().map(file).collect();
    output.json(&json!({ "passed": checked.iter().all(passes), "files": files }))?;
    writeln!(output)
}

fn file(name: &str, report: &Report, words: &Words) -> Value {
    let missing = report.missing.as_ref();
    let solutions = missing.map(|missing| {
        let rows = |queens: &queens_core::Queens| {
            Vec::from_iter(queens.rows().iter().map(|row| row.number()))
        };
        Vec::from_iter(missing.first.iter().map(rows))
    });
    json!({
        "file": name,
        "passed": report.passes(),
        "error": null,
        "encoding": report.encoding,
        "layouts": Vec::from_iter(report.layouts.iter().map(|layout| layout.name())),
        "size": report.size,
        "base": report.base,
        "passed_over": report.passed_over,
        "passed_over_count": report.passed_over_count,
        "answers": report.answers,
        "correct": report.correct,
        "findings": Vec::from_iter(report.findings.iter().map(|it| finding(it, report, words))),
        "finding_count": report.finding_count,
        "missing": solutions,
        "missing_count": missing.map(|missing| missing.count),
        "mistake": report.mistake.map(|mistake| mistake.name()),
    })
}

fn finding(finding: &Finding, report: &Report, words: &Words) -> Value {
    let mut value = match finding.fault {
        Fault::Attack(queens @ [one, other]) => {
            let queens = queens.map(|queen| json!({ "col": queen.col, "row": queen.row }));
            json!({ "kind": "attack", "queens": queens, "share": one.shared_with(other) })
        }
        Fault::Repeat { line, answer } => {
            json!({ "kind": "repeat", "first_line": line, "first_answer": answer })
        }
        _ => json!({ "kind": "damaged" }),
    };
    value["line"] = finding.line.into();
    value["answer"] = finding.answer.into();
    value["message"] = report.describe(finding, words).into();
    value
}
