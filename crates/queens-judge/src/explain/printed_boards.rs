//! A recording made from the output of a program in any language that prints `@board` lines.

use super::recording::Header;
use queens_run::{Ending, How, MOST_LINES};
use serde_json::{Value, json};

const MARK: &str = "@board";

pub fn has_any(output: &str) -> bool {
    output.lines().any(|line| line.trim_start().starts_with(MARK))
}

/// They show its progress, and are not among its answers.
pub fn without_boards(output: String) -> String {
    if !has_any(&output) {
        return output;
    }
    let kept = |line| match str::split_once(line, MARK) {
        Some((before, _)) => (!before.is_empty()).then_some(before),
        None => Some(line),
    };
    output.lines().filter_map(kept).flat_map(|line| [line, "\n"]).collect()
}

pub fn recording(header: &Header, output: &str) -> String {
    let (mut text, mut boards) = (queens_run::first_line(header), 0);
    for line in output.lines() {
        let Some((before, board)) = line.split_once(MARK) else {
            text += &format!("{}\n", json!(["out", format!("{line}\n")]));
            continue;
        };
        boards += 1;
        if !before.is_empty() {
            text += &format!("{}\n", json!(["out", format!("{before}\n")]));
        }
        if boards <= MOST_LINES {
            text += &format!("{}\n0\n", json!(["global", "board", value(board)]));
        }
    }
    let cut = if boards > MOST_LINES { "[\"cut\"]\n" } else { "" };
    text + cut + &Ending::of(How::Finished).event()
}

/// JSON, or else the numbers in it.
fn value(text: &str) -> Value {
    let parts = text.split(|c: char| !c.is_ascii_digit() && c != '-');
    let numbers = || parts.filter_map(|it| it.parse::<i64>().ok()).collect();
    serde_json::from_str(text).ok().filter(Value::is_array).unwrap_or_else(numbers)
}
