//! Prints what has been found of one program.

use queens_core::{Run, Square};
use queens_judge::assignment::{Audience, Results, Tested, rounded};
use queens_judge::explain::{Explained, Explanation, Fix, Program, Replay, Topic, Verdict};
use queens_present::{Named, Words, printable};
use serde_json::{Value, json};
use std::io::{self, Write};

/// The keys stay in this order.
fn write_object(output: &mut impl Write, fields: Vec<(&str, Value)>) -> io::Result<()> {
    let fields = Vec::from_iter(fields.iter().map(|(key, value)| format!("\"{key}\":{value}")));
    writeln!(output, "{{{}}}", fields.join(","))
}

fn fields(
    (verdict, topic): (Verdict, Topic),
    explanation: Option<&Explanation>,
    message: String,
    [gives, checked]: [Value; 2],
) -> Vec<(&'static str, Value)> {
    let diagnosis = explanation.map(|explanation| &explanation.diagnosis);
    let instance = explanation
        .and_then(|explanation| Some(("instance", json!(explanation.instance.as_ref()?))));
    let mut all = vec![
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
        ("problem", json!(topic.problem().map(Named::name))),
        ("gives", if verdict == Verdict::Right { gives } else { Value::Null }),
        (
            "fix",
            diagnosis
                .and_then(|diagnosis| diagnosis.fix.as_ref())
                .map_or(Value::Null, |fix| fix.as_json(checked)),
        ),
    ];
    all.extend(instance);
    all
}

pub fn write_json(
    output: &mut impl Write,
    explanation: &Explanation,
    words: &Words,
) -> io::Result<()> {
    write_object(
        output,
        fields(
            (explanation.verdict, explanation.topic),
            Some(explanation),
            explanation.message(words),
            [json!(explanation.gives), json!(explanation.diagnosis.fix.as_ref().map(Fix::checked))],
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
    let mut all = fields(
        (results.verdict(), results.assignment.topic),
        cause.as_ref(),
        message,
        [json!(results.assignment.task.parts), json!(results.names(audience, words))],
    );
    all.extend(Results::as_json(&results.assignment, Some(results), audience, words));
    write_object(output, all)
}

/// The verdict, and what she can see for herself. Nothing in it can change when a fix is found.
pub fn write_verdict(
    output: &mut impl Write,
    explanation: &Explanation,
    words: &Words,
) -> io::Result<()> {
    writeln!(output, "{}", words.get(&format!("verdict-{}", explanation.verdict.name())))?;
    explanation.seen(words).iter().take(1).try_for_each(|first| writeln!(output, "{first}"))
}

/// All that follows [`write_verdict`]. `before` is its sentence.
pub fn write_cause(
    output: &mut impl Write,
    explained: &Explained,
    before: Option<&String>,
    words: &Words,
) -> io::Result<()> {
    let explanation = &explained.explanation;
    for (_, sentence) in explanation
        .seen(words)
        .iter()
        .enumerate()
        .filter(|(place, sentence)| *place > 0 || Some(*sentence) != before)
    {
        writeln!(output, "{sentence}")?;
    }
    write_board(output, explanation, words)?;
    let notes = explained.notes(words);
    if !notes.is_empty() {
        writeln!(output, "\n{notes}")?;
    }
    if explanation.verdict == Verdict::Wrong
        && (explanation.diagnosis.line.is_none() || explanation.instance.is_some())
    {
        write_shown(output, explained.shown(), words)?;
    } else if explanation.verdict == Verdict::Unknown && explanation.instance.is_none() {
        write_calls(output, explained, words)?;
    }
    write_line(output, explanation, explained.program(), words)
}

/// The first of its calls, for a program that is not judged.
fn write_calls(output: &mut impl Write, explained: &Explained, words: &Words) -> io::Result<()> {
    const MOST_LINES: usize = 24;
    let mut replay = Replay::new(explained.clone().into());
    replay.run_while((), |_, _| true);
    let branches = replay.branches(|_, _| false);
    if !branches.is_empty() {
        writeln!(output, "\n{}", words.get("call-tree"))?;
    }
    for branch in branches.iter().take(MOST_LINES) {
        let (call, returned) = replay.branch_text(*branch);
        let returned = returned.map_or(String::new(), |value| format!(" → {value}"));
        writeln!(output, "    {}{call}{returned}", "  ".repeat(branch.depth))?;
    }
    if branches.len() > MOST_LINES { writeln!(output, "    …") } else { Ok(()) }
}

fn write_shown(
    output: &mut impl Write,
    shown: [(&str, String); 3],
    words: &Words,
) -> io::Result<()> {
    shown.into_iter().try_for_each(|(id, text)| {
        let text = if text.is_empty() { words.get("test-nothing") } else { text };
        writeln!(output, "\n{}\n    {}", words.get(id), text.replace('\n', "\n    "))
    })
}

/// The change, as a diff with its reasons.
pub fn write_fix(
    output: &mut impl Write,
    fix: &Fix,
    has_tests: bool,
    words: &Words,
) -> io::Result<()> {
    writeln!(output)?;
    fix.patch()
        .lines()
        .try_for_each(|line| writeln!(output, "{}", printable(&line.replace('\t', "    "), 400)))?;
    writeln!(output, "\n{}\n{}", fix.reasons(words).join("\n"), fix.proof(has_tests).text(words))
}

/// Each test on a line, and then the failure that tells most, in full.
pub fn write_tests(
    output: &mut impl Write,
    results: &Results,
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
        write_shown(output, results.shown(place, program.language), words)?;
    }
    Ok(())
}

/// All that follows [`write_tests`], as far as that reader may have it.
pub fn write_cause_of_test(
    output: &mut impl Write,
    Tested { results, explained, .. }: &Tested,
    audience: Audience,
    words: &Words,
) -> io::Result<()> {
    results.share_note(words).iter().try_for_each(|note| writeln!(output, "\n{note}"))?;
    let Some((explained, cause)) =
        explained.as_ref().and_then(|own| Some((own, results.cause(&own.explanation, audience)?)))
    else {
        return Ok(());
    };
    let (reasons, words) = (results.seen(&cause, words), &words.filling(cause.fill));
    if !reasons.is_empty() {
        writeln!(output, "\n{}", reasons.join("\n"))?;
    }
    write_board(output, &cause, words)?;
    write_line(output, &cause, explained.program(), words)
}

/// The line that is blamed, and the questions about it.
fn write_line(
    output: &mut impl Write,
    explanation: &Explanation,
    program: &Program,
    words: &Words,
) -> io::Result<()> {
    let (number, questions) =
        (explanation.diagnosis.line.unwrap_or(0) as usize, explanation.questions(words));
    let Some((_, line)) = (1..).zip(program.source.lines()).find(|(own, _)| *own == number) else {
        return Ok(());
    };
    questions.iter().take(1).try_for_each(|lead| writeln!(output, "\n{lead}"))?;
    writeln!(output, "\n{number:>4} | {}", printable(line.trim(), 200))?;
    if questions.len() > 1 { writeln!(output, "\n{}", questions[1..].join("\n")) } else { Ok(()) }
}

/// The board at the wrong step, numbered as her program numbers it.
fn write_board(
    output: &mut impl Write,
    explanation: &Explanation,
    words: &Words,
) -> io::Result<()> {
    let words = &explanation.speech.words(words);

    let (Some(scene), Some(size)) = (
        explanation
            .diagnosis
            .scene
            .as_ref()
            .filter(|scene| !scene.queens.is_empty() || scene.square.is_some()),
        explanation.size,
    ) else {
        return Ok(());
    };
    let symbol = |square: Square| match Some(words.fill().transpose_square(square)) {
        square if square == scene.square => " ?",
        square if scene.queens.squares().any(|queen| Some(queen) == square) => " Q",
        square if scene.leftovers().iter().any(|left| Some(*left) == square) => " q",
        square if scene.lifted.iter().any(|lifted| Some(*lifted) == square) => " x",
        _ => " .",
    };
    let numbers = size.cols().map(|col| format!(" {}", words.number(col.number()) % 10));
    writeln!(output, "\n    {}", String::from_iter(numbers))?;
    for row in size.rows() {
        let symbols = size.cols().map(|col| symbol(Square { col, row }));
        writeln!(output, "{:>4}{}", words.number(row.number()), String::from_iter(symbols))?;
    }
    let is_drawn = |mark: &str| {
        size.cols().any(|col| size.rows().any(|row| symbol(Square { col, row }) == mark))
    };
    let legend = [
        (" Q", "explain-legend-queen"),
        (" ?", "explain-legend-square"),
        (" x", "explain-legend-lifted"),
        (" q", "explain-legend-leftover"),
    ];
    legend
        .iter()
        .filter(|(mark, _)| is_drawn(mark))
        .try_for_each(|(_, id)| writeln!(output, "     {}", words.get(id)))
}
