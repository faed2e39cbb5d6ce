//! Prints what has been found of one program.

use queens_core::Square;
use queens_judge::assignment::{Audience, Results, Tested, rounded};
use queens_judge::explain::{Explained, Explanation, Program, Verdict};
use queens_present::{Named, Words, printable};
use serde_json::{Value, json};
use std::io::{self, Write};

/// The keys stay in this order.
fn write_object(output: &mut impl Write, fields: Vec<(&str, Value)>) -> io::Result<()> {
    let fields = Vec::from_iter(fields.iter().map(|(key, value)| format!("\"{key}\":{value}")));
    writeln!(output, "{{{}}}", fields.join(","))
}

fn fields(
    verdict: Verdict,
    explanation: Option<&Explanation>,
    message: String,
    gives: Value,
) -> Vec<(&'static str, Value)> {
    let diagnosis = explanation.map(|explanation| &explanation.diagnosis);
    vec![
        ("verdict", json!(verdict.name())),
        (
            "size",
            json!(explanation.and_then(|explanation| explanation.size).map(|size| size.get())),
        ),
        ("board", json!(explanation.and_then(|explanation| explanation.board.as_ref()))),
        ("solutions", json!(explanation.map_or(0, |explanation| explanation.solutions))),
        ("mistake", json!(diagnosis.and_then(|diagnosis| diagnosis.mistake).map(Named::name))),
        ("line", json!(diagnosis.and_then(|diagnosis| diagnosis.line))),
        ("step", json!(diagnosis.and_then(|diagnosis| diagnosis.step))),
        ("message", json!(message)),
        ("problem", json!("queens")),
        ("gives", if verdict == Verdict::Right { gives } else { Value::Null }),
    ]
}

pub fn write_json(
    output: &mut impl Write,
    explanation: &Explanation,
    words: &Words,
) -> io::Result<()> {
    write_object(
        output,
        fields(
            explanation.verdict,
            Some(explanation),
            explanation.message(words),
            json!(explanation.gives),
        ),
    )
}

pub fn write_tests_json(
    output: &mut impl Write,
    Tested { results, explained, .. }: &Tested,
    audience: Audience,
    words: &Words,
) -> io::Result<()> {
    let explanation = explained.as_ref().map(|explained| &explained.explanation);
    let (cause, message) = (
        explanation.and_then(|own| results.cause(own, audience)),
        results.message(explanation, audience, words),
    );
    let mut all =
        fields(results.verdict(), cause.as_ref(), message, json!(results.assignment.task.parts));
    all.extend(Results::as_json(&results.assignment, Some(results), audience, words));
    write_object(output, all)
}

pub fn write_text(output: &mut impl Write, explained: &Explained, words: &Words) -> io::Result<()> {
    let explanation = &explained.explanation;
    writeln!(output, "{}", words.get(&format!("verdict-{}", explanation.verdict.name())))?;
    for sentence in &explanation.diagnosis.sentences {
        writeln!(output, "{}", sentence.text(words))?;
    }
    write_place(output, explanation, explained.program(), words)?;
    let notes = explained.notes(words);
    if notes.is_empty() { Ok(()) } else { writeln!(output, "\n{notes}") }
}

/// Each test on a line, and then the failure that tells most, in full.
pub fn write_tests(
    output: &mut impl Write,
    Tested { results, explained, .. }: &Tested,
    (program, audience): (&Program, Audience),
    words: &Words,
) -> io::Result<()> {
    writeln!(output, "{}\n{}\n", results.assignment.heading(words), results.score_line(words))?;
    for (place, test, result) in results.each() {
        let score = result.score(test).map_or("?".into(), |score| rounded(score).to_string());
        writeln!(
            output,
            "{score:>4} / {:<4} {}",
            rounded(test.points).to_string(),
            results.line(place, audience, words)
        )?;
    }
    results.doubt.iter().try_for_each(|doubt| writeln!(output, "\n{}", doubt.text(words)))?;
    if let Some(place) = results.telling_failure().filter(|place| {
        audience.may_see(&results.assignment.tests[*place]) && !results.has_not_started
    }) {
        for (id, text) in results.shown(place, program.language) {
            let text = if text.is_empty() { words.get("test-nothing") } else { text };
            writeln!(output, "\n{}\n    {}", words.get(id), text.replace('\n', "\n    "))?;
        }
    }
    let Some(explained) = explained else { return Ok(()) };
    let reasons = results.reasons(Some(&explained.explanation), audience, words);
    if !reasons.is_empty() {
        writeln!(output, "\n{}", reasons.join("\n"))?;
    }
    results.cause(&explained.explanation, audience).map_or(Ok(()), |cause| {
        write_place(output, &cause, explained.program(), &words.filling(cause.fill))
    })
}

/// The line that is blamed, and the board at the wrong step.
fn write_place(
    output: &mut impl Write,
    explanation: &Explanation,
    program: &Program,
    words: &Words,
) -> io::Result<()> {
    let number = explanation.diagnosis.line.unwrap_or(0) as usize;
    if let Some((_, line)) = (1..).zip(program.source.lines()).find(|(own, _)| *own == number) {
        writeln!(output, "\n{number:>4} | {}", printable(line.trim(), 200))?;
    }
    let (Some(scene), Some(size)) = (explanation.diagnosis.scene, explanation.size) else {
        return Ok(());
    };
    let symbol = |square: Square| match Some(words.fill().transpose_square(square)) {
        square if square == scene.square => " ?",
        square if scene.queens.squares().any(|queen| Some(queen) == square) => " Q",
        square if square == scene.lifted => " x",
        _ => " .",
    };
    let numbers = size.cols().map(|col| format!(" {}", col.number() % 10));
    writeln!(output, "\n    {}", String::from_iter(numbers))?;
    for row in size.rows() {
        let symbols = size.cols().map(|col| symbol(Square { col, row }));
        writeln!(output, "{:>4}{}", row.number(), String::from_iter(symbols))?;
    }
    let legend = [(scene.square, "explain-legend-square"), (scene.lifted, "explain-legend-lifted")];
    legend
        .iter()
        .filter(|(square, _)| square.is_some())
        .try_for_each(|(_, id)| writeln!(output, "     {}", words.get(id)))
}
