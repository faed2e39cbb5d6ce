//! What the reports say of a file, of a student and of a class.

use crate::assignment::{Audience, rounded};
use crate::check::{Fault, Grade, Marking};
use crate::class::{Mark, Ran, Student};
use crate::explain::Verdict;
use crate::score::Score;
use queens_present::{Named, Words, printable};

/// Enough for all 92 solutions of eight queens.
pub const MOST_LISTED: usize = 100;
const MOST_RANGES: usize = 12;

/// Any score of the class's homework, if that is what it has handed in.
pub fn homework(class: &[Student]) -> Option<&Score> {
    class.iter().flat_map(|it| &it.files).find_map(|it| it.mark.score())
}

/// The headings of a table, and a row for each student. `unknown` stands for a count that is not known.
pub fn table(class: &[Student], unknown: &str, words: &Words) -> Vec<Vec<String>> {
    let (has_names, is_homework) =
        (class.iter().any(|it| it.name != it.files[0].name), homework(class).is_some());
    let middle: &[&str] = match is_homework {
        true => &[
            "number", "score", "most", "correct", "wrong", "blank", "attempts", "hints", "reveals",
        ],
        false if class.iter().any(|student| student.assignment.is_some()) => {
            &["score", "most", "tests"]
        }
        false => &["N", "correct", "wrong", "missing"],
    };
    let names =
        [&[if has_names { "student" } else { "file" }, "result"], middle, &["note"]].concat();
    let heading = |name: &str| {
        if name == "N" { name.into() } else { words.get(&format!("check-heading-{name}")) }
    };
    let row = |student: &Student| {
        let (mark, score) = (&student.deciding().mark, student.score());
        let mut counts = Vec::from(mark.counts().map(|count| count.map(|it| it.to_string())));
        if is_homework {
            let figures = score.map(|score| {
                [&score.points.map(|points| points as usize)[..], &score.figures].concat()
            });
            counts = vec![mark.score().map(|it| it.number.clone())];
            counts.extend(
                (0..middle.len() - 1).map(|place| Some(figures.as_ref()?[place].to_string())),
            );
        }
        if let Some(assignment) = &student.assignment {
            let sign = |result: &crate::assignment::TestResult| match result.verdict {
                Verdict::Right => '✓',
                Verdict::Unknown => '?',
                _ => '✗',
            };
            counts = [student.points(), Some(assignment.most())]
                .map(|points| Some(rounded(points?).to_string()))
                .into();
            counts.push(mark.results().map(|results| results.tests.iter().map(sign).collect()));
        }
        let counts = counts.into_iter().map(|it| it.unwrap_or(unknown.into()));
        [student.name.clone(), student.result(words)]
            .into_iter()
            .chain(counts)
            .chain([student.note(Audience::Teacher, words)])
            .collect()
    };
    [names.into_iter().map(heading).collect()].into_iter().chain(class.iter().map(row)).collect()
}

pub fn count(class: &[Student], grade: Option<Grade>) -> usize {
    class.iter().filter(|it| it.grade() == grade).count()
}

pub fn of_class(class: &[Student], words: &Words) -> String {
    let passed =
        [("passed", count(class, Some(Grade::Passed)).into()), ("files", class.len().into())];
    let doubtful = Some(count(class, Some(Grade::Review))).filter(|count| *count > 0);
    let doubtful =
        doubtful.map(|count| words.with("check-class-review", [("count", count.into())]));
    Vec::from_iter([words.with("check-class", passed)].into_iter().chain(doubtful))
        .join(&words.get("between-sentences"))
}

/// Each of her files in full, under its name if there are several.
pub fn of_student(student: &Student, audience: Audience, words: &Words) -> Vec<String> {
    let mut lines = Vec::new();
    for file in &student.files {
        if student.files.len() > 1 {
            lines.extend((!lines.is_empty()).then(String::new));
            lines.push(file.name.clone());
        }
        lines.extend(of_file(&file.mark, MOST_LISTED, audience, words));
    }
    if student.files_disagree() || student.given.is_some() {
        lines.extend([String::new(), student.note(audience, words)]);
    }
    lines
}

/// `most` limits each list.
pub fn of_file(mark: &Mark, most: usize, audience: Audience, words: &Words) -> Vec<String> {
    match mark {
        Mark::Output(marking) => of_output(marking, most, words),
        Mark::Program(ran) => {
            let verdict = || {
                vec![
                    words.get(&format!("verdict-{}", ran.verdict.name())),
                    ran.message(audience, words),
                ]
            };
            let mut lines =
                if ran.results.is_some() { of_tests(ran, audience, words) } else { verdict() };
            let number = ran.cause(audience).and_then(|cause| cause.diagnosis.line);
            let blamed = number.and_then(|number| {
                Some((number, ran.sources[0].source.lines().nth(number.checked_sub(1)? as usize)?))
            });
            lines
                .extend(blamed.map(|(number, text)| {
                    format!("{number:>4} | {}", printable(text.trim(), 160))
                }));
            for fix in ran
                .cause(audience)
                .and_then(|cause| cause.diagnosis.fix)
                .iter()
                .filter(|_| audience == Audience::Student)
            {
                lines.extend(
                    fix.patch()
                        .lines()
                        .skip(2)
                        .map(|line| printable(line, 160))
                        .chain(fix.reasons(words)),
                );
            }
            let reason = ran.reason.as_ref().map(|reason| reason.text(words));
            lines.extend(reason.filter(|reason| !lines.contains(reason)));
            lines
        }
        Mark::Homework(score, doubt) => {
            score.review.iter().cloned().chain(doubt.iter().map(|it| it.text(words))).collect()
        }
        Mark::Unmarked(why) => vec![why.text(words), words.get("check-review")],
        Mark::Unread(why) => vec![why.text(words)],
    }
}

/// Her score, a line for each test, and the cause.
pub fn of_tests(ran: &Ran, audience: Audience, words: &Words) -> Vec<String> {
    let Some(results) = &ran.results else { return Vec::new() };
    let mut lines = vec![results.score_line(words)];
    lines.extend(results.each().map(|(place, ..)| results.line(place, audience, words)));
    lines.extend(results.doubt.iter().map(|doubt| doubt.text(words)));
    lines.extend(results.share_note(words));
    lines.extend(results.reasons(ran.explanation.as_ref(), audience, words));
    lines
}

fn of_output(marking: &Marking, most: usize, words: &Words) -> Vec<String> {
    let more =
        |count: u64| (count > 0).then(|| words.with("check-more", [("count", count.into())]));
    let unlisted = |count: u64| more(count.saturating_sub(most as u64));
    let mut lines = vec![words.with("check-read", [("how", marking.reading(words).into())])];
    if marking.passed_over_count > 0 {
        let runs =
            || marking.passed_over.chunk_by(|line, next| line + 1 == *next).take(MOST_RANGES);
        let ranges = runs().map(|run| match run {
            [first, .., last] => format!("{first}-{last}"),
            _ => run[0].to_string(),
        });
        let rest = more(marking.passed_over_count - runs().flatten().count() as u64);
        let listed = Vec::from_iter(ranges.chain(rest)).join(", ");
        lines.push(words.with("check-passed-over", [("lines", listed.into())]));
    }
    lines.extend(marking.left_out.iter().map(|it| it.text(words)));
    lines.extend(marking.findings.iter().take(most).map(|it| marking.describe(it, words)));
    lines.extend(unlisted(marking.finding_count));
    // Of a file that was not understood, "every solution is missing" would be an accusation.
    let is_unread = marking.grade == Grade::Review && marking.correct == 0;
    let missing = marking.missing.as_ref().filter(|missing| missing.count > 0 && !is_unread);
    if let Some(missing) = missing {
        let counts = [("count", missing.count.into()), ("total", missing.total.into())];
        lines.push(words.with("check-missing", counts));
        // They are written as the file writes its own, so that the student can search for them.
        let base = marking.base.unwrap_or(1) as usize;
        lines.extend(missing.first.iter().take(most).map(|solution| {
            solution
                .rows()
                .iter()
                .fold(" ".into(), |all, it| format!("{all} {}", it.index() + base))
        }));
        lines.extend(unlisted(missing.count));
    }
    if missing.is_some() || marking.findings.iter().any(|it| matches!(it.fault, Fault::Attack(_))) {
        let is_drawn =
            !marking.layouts.is_empty() && marking.layouts.iter().all(|it| it.is_drawn());
        let legend = match (is_drawn, missing) {
            (true, Some(_)) => "check-legend-missing",
            (true, None) => "check-legend-grid",
            _ => "check-legend",
        };
        lines.push(words.get(legend));
    }
    let mistake = marking.mistake.map(|it| ("mistake", it.text(words).into()));
    lines.extend(mistake.map(|it| words.with("check-mistake", [it])));
    lines.extend(marking.reasons.iter().map(|it| it.text(words)));
    lines.push(marking.verdict(words));
    lines
}
