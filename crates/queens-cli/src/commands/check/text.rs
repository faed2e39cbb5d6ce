//! Reports for people: one file in full, or a class in a table.

use super::{Checked, passes};
use crate::output::Output;
use queens_present::Words;
use queens_present::check::{Fault, Report};
use std::io::{self, Write};
use unicode_width::UnicodeWidthStr;

/// Enough for all 92 solutions of eight queens.
const MOST_LISTED: usize = 100;
const MOST_RANGES: usize = 12;

pub fn report(output: &mut Output, report: &Report, words: &Words) -> io::Result<()> {
    let more =
        |count: u64| (count > 0).then(|| words.with("check-more", [("count", count.into())]));
    let unlisted = |count: u64| more(count.saturating_sub(MOST_LISTED as u64));
    let mut lines = vec![words.with("check-read", [("how", report.reading(words).into())])];
    if report.passed_over_count > 0 {
        let runs = || report.passed_over.chunk_by(|line, next| line + 1 == *next).take(MOST_RANGES);
        let ranges = runs().map(|run| match run {
            [first, .., last] => format!("{first}-{last}"),
            _ => run[0].to_string(),
        });
        let rest = more(report.passed_over_count - runs().flatten().count() as u64);
        let listed = Vec::from_iter(ranges.chain(rest)).join(", ");
        lines.push(words.with("check-passed-over", [("lines", listed.into())]));
    }
    lines.extend(report.findings.iter().take(MOST_LISTED).map(|it| report.describe(it, words)));
    lines.extend(unlisted(report.finding_count));
    if let Some(missing) = report.missing.as_ref().filter(|missing| missing.count > 0) {
        let counts = [("count", missing.count.into()), ("total", missing.total.into())];
        lines.push(words.with("check-missing", counts));
        // They are written as the file writes its own, so that the student can search for them.
        let base = report.base.unwrap_or(1) as usize;
        lines.extend(missing.first.iter().take(MOST_LISTED).map(|solution| {
            solution
                .rows()
                .iter()
                .fold(" ".to_owned(), |line, row| format!("{line} {}", row.index() + base))
        }));
        lines.extend(unlisted(missing.count));
    }
    let names_squares = report.findings.iter().any(|it| matches!(it.fault, Fault::Attack(_)));
    if names_squares || report.missing.as_ref().is_some_and(|missing| missing.count > 0) {
        lines.push(words.get("check-legend"));
    }
    lines.extend(
        report.mistake.map(|it| words.with("check-mistake", [("mistake", it.text(words).into())])),
    );
    let verdict = match (report.passes(), &report.missing, report.answers) {
        (true, Some(_), _) => "check-passed-all",
        (true, None, _) => "check-passed",
        (false, _, 0) => "check-nothing",
        (false, ..) => "check-failed",
    };
    lines.push(
        words.with(
            verdict,
            [("correct", report.correct.into()), ("answers", report.answers.into())],
        ),
    );
    lines.iter().try_for_each(|line| writeln!(output, "{line}"))
}

pub fn table(output: &mut Output, checked: &[Checked], words: &Words) -> io::Result<()> {
    let heading = |name: &str| words.get(&format!("check-heading-{name}"));
    let headings = ["file", "result", "N", "correct", "wrong", "missing", "note"];
    let mut rows = vec![headings.map(|name| if name == "N" { name.into() } else { heading(name) })];
    rows.extend(checked.iter().map(|file| row(file, words)));
    let width = |column: usize| rows.iter().map(|row| row[column].width()).max().unwrap_or(0);
    let widths: Vec<usize> = (0..headings.len()).map(width).collect();
    for row in &rows {
        let cells = row
            .iter()
            .zip(&widths)
            .map(|(cell, width)| cell.clone() + &" ".repeat(width + 2 - cell.width()));
        writeln!(output, "{}", cells.collect::<String>().trim_end())?;
    }
    let passed = checked.iter().filter(|file| passes(file)).count();
    let counts = [("passed", passed.into()), ("files", checked.len().into())];
    writeln!(output, "\n{}", words.with("check-class", counts))
}

fn row((name, report): &Checked, words: &Words) -> [String; 7] {
    let (result, counts, note) = match report {
        Err(cause) => ("unread", [None; 4], cause.text(words)),
        Ok(report) => {
            let (size, missing) =
                (report.size.map(|n| n as u64), report.missing.as_ref().map(|it| it.count));
            let note = (report.mistake.map(|mistake| mistake.text(words)))
                .or(report.findings.first().map(|finding| report.describe(finding, words)))
                .or((report.answers == 0).then(|| words.get("check-nothing")))
                .unwrap_or_else(|| report.reading(words));
            let counts = [size, Some(report.correct as u64), Some(report.finding_count), missing];
            (if report.passes() { "passed" } else { "failed" }, counts, note)
        }
    };
    let [size, correct, wrong, missing] =
        counts.map(|count| count.map_or("-".into(), |it| it.to_string()));
    [
        name.clone(),
        words.get(&format!("check-result-{result}")),
        size,
        correct,
        wrong,
        missing,
        note,
    ]
}
