//! The report that a script reads. Its keys are a promise: see `docs/checking.md`.

use crate::assignment::{Audience::Teacher, Results, rounded};
use crate::check::{Fault, Finding, Grade, Marking};
use crate::class::{Checked, Mark, Ran, Student};
use crate::score::Score;
use queens_present::{Named, Phrase, Words};
use serde_json::{Value, json};
use std::io::{self, Write};

/// Only one file is held as JSON at a time.
pub fn write(to: &mut dyn Write, class: &[Student], words: &Words) -> io::Result<()> {
    let files =
        class.iter().flat_map(|student| student.files.iter().map(|it| file(it, student, words)));
    write_list(to, "{\"files\":", files)?;
    let needs_review = class.iter().any(|it| it.grade() == Some(Grade::Review));
    let passed = class.iter().all(|it| it.grade() == Some(Grade::Passed));
    write!(to, ",\"needs_review\":{needs_review},\"passed\":{passed}")?;
    write_list(to, ",\"students\":", class.iter().map(|it| student(it, words)))?;
    writeln!(to, "}}")
}

fn write_list(
    to: &mut dyn Write,
    key: &str,
    values: impl Iterator<Item = Value>,
) -> io::Result<()> {
    write!(to, "{key}[")?;
    for (index, value) in values.enumerate() {
        write!(to, "{}{value}", if index == 0 { "" } else { "," })?;
    }
    write!(to, "]")
}

fn student(student: &Student, words: &Words) -> Value {
    let mut value = json!({
        "name": student.name,
        "files": Vec::from_iter(student.files.iter().map(|it| &it.name)),
        "passed": student.grade() == Some(Grade::Passed),
        "needs_review": student.grade() == Some(Grade::Review),
        "mistake": student.mistake().map(Named::name),
        "note": student.note(Teacher, words),
    });
    if let Some(assignment) = &student.assignment {
        (value["score"], value["most"]) =
            (student.points().map(rounded).into(), rounded(assignment.most()).into());
    }
    value
}

fn texts(phrases: &[Phrase], words: &Words) -> Value {
    phrases.iter().map(|it| it.text(words)).collect()
}

fn file(Checked { name, mark, .. }: &Checked, student: &Student, words: &Words) -> Value {
    let mut value = match mark {
        Mark::Output(marking) => output(marking, words),
        Mark::Program(ran) => program(ran, words),
        Mark::Homework(score, doubt) => homework(score, doubt, words),
        Mark::Unmarked(why) => without_answers(Some(why), words),
        Mark::Unread(why) => json!({ "error": why.text(words) }),
    };
    value["file"] = name.as_str().into();
    value["student"] = student.name.as_str().into();
    for (key, scores) in student
        .assignment
        .iter()
        .flat_map(|assignment| Results::as_json(assignment, mark.results(), Teacher, words))
    {
        value[key] = scores;
    }
    value["passed"] = (mark.grade() == Some(Grade::Passed)).into();
    value["needs_review"] = (mark.grade() == Some(Grade::Review)).into();
    if mark.grade().is_some() {
        value["mistake"] = mark.mistake().map(Named::name).into();
    }
    value
}

/// Every file that could be read has the same keys.
fn without_answers(reason: Option<&Phrase>, words: &Words) -> Value {
    output(&Marking { reasons: Vec::from_iter(reason.cloned()), ..Marking::default() }, words)
}

fn program(ran: &Ran, words: &Words) -> Value {
    let mut value = without_answers(
        ran.reason.as_ref().or(ran.results.as_ref().and_then(|results| results.doubt.as_ref())),
        words,
    );
    if ran.explanation.is_none() && ran.results.is_none() {
        return value;
    }
    let diagnosis = ran.explanation.as_ref().map(|explanation| &explanation.diagnosis);
    (value["size"], value["correct"]) = (ran.size().into(), ran.solutions().into());
    value["program"] = json!({
        "verdict": ran.verdict.name(),
        "line": diagnosis.and_then(|diagnosis| diagnosis.line),
        "step": diagnosis.and_then(|diagnosis| diagnosis.step),
        "message": ran.message(Teacher, words),
        "changes": diagnosis.map(|diagnosis| diagnosis.changes.len()).filter(|count| *count > 0),
        "fix": diagnosis.and_then(|diagnosis| diagnosis.fix.as_ref()).map(|fix| fix.as_json(ran.results.as_ref().map_or(json!(fix.sizes), |results| json!(results.names(Teacher, words))))),
    });
    value
}

fn homework(score: &Score, doubt: &Option<Phrase>, words: &Words) -> Value {
    let (mut value, [points, most]) = (without_answers(doubt.as_ref(), words), score.points);
    value["homework"] = json!({ "name": score.title, "number": score.number, "score": points, "most": most, "questions": score.questions });
    value
}

fn output(marking: &Marking, words: &Words) -> Value {
    let missing = marking.missing.as_ref();
    let rows = |it: &queens_core::Queens| Vec::from_iter(it.rows().iter().map(|row| row.number()));
    let solutions = missing.map(|missing| Vec::from_iter(missing.first.iter().map(rows)));
    json!({
        "error": null,
        "reasons": texts(&marking.reasons, words),
        "left_out": texts(&marking.left_out, words),
        "encoding": marking.encoding,
        "layouts": Vec::from_iter(marking.layouts.iter().map(|layout| layout.name())),
        "size": marking.size,
        "base": marking.base,
        "passed_over": marking.passed_over,
        "passed_over_count": marking.passed_over_count,
        "answers": marking.answers,
        "correct": marking.correct,
        "findings": Vec::from_iter(marking.findings.iter().map(|it| finding(it, marking, words))),
        "finding_count": marking.finding_count,
        "missing": solutions,
        "missing_count": missing.map(|missing| missing.count),
    })
}

fn finding(finding: &Finding, marking: &Marking, words: &Words) -> Value {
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
    value["message"] = marking.describe(finding, words).into();
    value
}
