//! Cuts the text into lines, and notes those that held no solution.

use super::gather::Candidate;
use super::{MOST_KEPT, Report};
use crate::narrow;

/// Leaves one kind of line ending, no full-width forms, no colour codes and nothing invisible.
pub fn tidy(text: String) -> String {
    let text = without_exponents(without_numpy_types(text));
    if text.bytes().all(|byte| byte.is_ascii() && byte != b'\r' && byte != 0x1b) {
        return text;
    }
    let mut tidy = String::with_capacity(text.len());
    let mut characters = text.chars().peekable();
    while let Some(character) = characters.next() {
        match narrow(character) {
            '\r' if matches!(characters.peek(), Some('\n' | '\r')) => {}
            '\r' => tidy.push('\n'),
            '\x1b' if characters.next_if_eq(&'[').is_some() => {
                while characters.next_if(|c| c.is_ascii_digit() || ";?".contains(*c)).is_some() {}
                characters.next_if(char::is_ascii_alphabetic);
            }
            '\u{fe0e}' | '\u{fe0f}' | '\u{feff}' | '\u{200b}' => {}
            '│' | '┃' | '║' => tidy.push('|'),
            '【' | '〔' => tidy.push('['),
            '】' | '〕' => tidy.push(']'),
            '“' | '”' | '‘' | '’' => tidy.push('"'),
            '→' => tidy.push('>'),
            '−' | '–' => tidy.push('-'),
            other => tidy.push(other),
        }
    }
    tidy
}

/// NumPy prints 3 in a list as `np.int64(3)`.
fn without_numpy_types(text: String) -> String {
    let Some((start, rest)) = text.split_once("np.int") else { return text };
    let bare =
        |call: &str| call.split_once('(').map_or(call, |(_, rest)| rest).replacen(')', "", 1);
    rest.split("np.int").fold(start.to_owned(), |text, call| text + &bare(call))
}

/// NumPy saves 3 to a file as `3.000000000000000000e+00`.
fn without_exponents(text: String) -> String {
    if !text.contains("e+0") && !text.contains("E+0") {
        return text;
    }
    let is_between = |c: char| !c.is_ascii_alphanumeric() && !"+.".contains(c);
    let plain = |part: &str| {
        let word = part.trim_end_matches(is_between);
        let whole =
            word.parse::<f64>().ok().filter(|value| word.contains('+') && value.fract() == 0.0);
        whole
            .map_or_else(|| part.into(), |value| format!("{}{}", value as i32, &part[word.len()..]))
    };
    text.split_inclusive(is_between).map(plain).collect()
}

/// The first and last of some lines, counted from 1.
pub type Span = [u32; 2];

/// Each line, except that a list in brackets that a pretty-printer has spread out is one line.
pub fn lines(mut text: &str) -> impl Iterator<Item = (Span, &str)> {
    let mut last = 0;
    std::iter::from_fn(move || {
        let line_end = |from: usize| text[from..].find('\n').map_or(text.len(), |at| from + at);
        let (first, mut end) = (last + 1, Some(line_end(0)).filter(|_| !text.is_empty())?);
        last = first;
        if let Some(close) = end_of_spread_list(text, end) {
            last += text[end..close].matches('\n').count() as u32;
            end = line_end(close);
        }
        let line = &text[..end];
        text = text.get(end + 1..).unwrap_or("");
        Some(([first, last], line))
    })
}

fn end_of_spread_list(text: &str, line_end: usize) -> Option<usize> {
    let is_inside = |c: char| c.is_ascii_digit() || c.is_ascii_whitespace() || ",-".contains(c);
    let line = text[..line_end].trim_end();
    if !line.ends_with([',', '[']) || !line.trim_end_matches(is_inside).ends_with('[') {
        return None;
    }
    let close = text.len() - text[line_end..].trim_start_matches(is_inside).len();
    text[close..].starts_with(']').then_some(close)
}

pub fn note_passed_over(text: &str, answers: &[Candidate], report: &mut Report) {
    let mut answers = answers.iter().map(|answer| answer.lines).peekable();
    for (number, line) in (1..).zip(text.lines()) {
        while answers.next_if(|[_, last]| *last < number).is_some() {}
        let is_read = answers.peek().is_some_and(|[first, _]| *first <= number);
        if !is_read && line.contains(|c: char| !c.is_whitespace() && !"[]{}(),".contains(c)) {
            report.passed_over_count += 1;
            if report.passed_over.len() < MOST_KEPT {
                report.passed_over.push(number);
            }
        }
    }
}
