//! What the readers of instances share: lines, titles, and lists of items.

use crate::text::{Phrase, grouped, narrow, printable};
use std::ops::RangeInclusive;

/// In characters. A longer item would not fit its tile.
const LONGEST_ITEM: usize = 12;

/// Its number, from 1, and its text.
pub type Line = (usize, String);

/// Those that are not blank, as a row of empty cells is not. A single line is cut at each `/`, or after each row of a list of lists.
pub fn lines(text: &str) -> Vec<Line> {
    let text = String::from_iter(text.trim_start_matches('\u{feff}').chars().map(narrow))
        .replace("\r\n", "\n")
        .replace('\r', "\n");
    let numbered: Vec<Line> = match text.trim().contains('\n') {
        true => (1..).zip(text.lines().map(String::from)).collect(),
        false => (1..).zip(text.trim().replace("],", "/").split('/').map(String::from)).collect(),
    };
    let is_blank = |line: &str| line.trim_matches(' ').is_empty() || line.starts_with("```");
    numbered.into_iter().filter(|(_, line)| !is_blank(line)).collect()
}

/// As [`lines`], without rows of empty cells.
pub fn filled_lines(text: &str) -> Vec<Line> {
    lines(text).into_iter().filter(|(_, line)| !words(line).is_empty()).collect()
}

/// Between separators, brackets and quotes.
pub fn words(line: &str) -> Vec<&str> {
    line.split(|c: char| c.is_whitespace() || ",;|[]{}()\"'“”".contains(c))
        .filter(|word| !word.is_empty())
        .collect()
}

/// Whether it has a word in it, and not only a row's `symbols`.
pub fn is_prose(line: &str, symbols: &str) -> bool {
    let is_word = |run: &str| {
        !run.is_ascii() || (run.len() >= 3 && run.chars().any(|c| !symbols.contains(c)))
    };
    line.split(|c: char| !c.is_alphabetic()).any(is_word)
}

/// Without the title above them.
pub fn untitled(mut lines: Vec<Line>, symbols: &str) -> Vec<Line> {
    // A row with one bad cell is no title.
    let is_cell = |word: &&str| word.chars().count() == 1 && !word.contains(char::is_alphabetic);
    let is_title =
        |line: &str| is_prose(line, symbols) && words(line).into_iter().filter(is_cell).count() < 3;
    let above = lines.iter().take_while(|(_, line)| is_title(line) || words(line).is_empty());
    let title = above
        .enumerate()
        .filter(|(_, (_, line))| is_title(line))
        .last()
        .map_or(0, |(place, _)| place + 1);
    lines.drain(..title.min(lines.len().saturating_sub(1)));
    lines
}

pub fn unexpected(word: impl ToString, line: usize) -> Phrase {
    Phrase::new("instance-unexpected").with("text", printable(&word.to_string(), 20)).on_line(line)
}

pub fn number(word: &str, range: RangeInclusive<u64>, line: usize) -> Result<u64, Phrase> {
    word.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
        let fault = Phrase::new("instance-number").with("text", printable(word, 20));
        fault.with("low", range.start()).with("high", grouped(*range.end())).on_line(line)
    })
}

pub fn at_most(count: usize, most: usize) -> Result<(), Phrase> {
    match count {
        0 => Err(Phrase::new("instance-empty")),
        _ if count > most => {
            Err(Phrase::new("instance-items").with("count", count).with("most", most))
        }
        _ => Ok(()),
    }
}

/// A name that can stand in a picture and between a listing's quotes.
pub fn name(word: &str, line: usize) -> Result<String, Phrase> {
    let is_plain = word.chars().all(|c| c.is_alphanumeric() || "-._+".contains(c));
    match is_plain && word.chars().count() <= LONGEST_ITEM {
        true => Ok(word.into()),
        false => Err(Phrase::new("instance-name")
            .with("text", printable(word, 20))
            .with("most", LONGEST_ITEM)
            .on_line(line)),
    }
}

/// Words or numbers. One word alone stands for its letters.
pub fn items(text: &str, most: usize) -> Result<Vec<String>, Phrase> {
    let mut lines = filled_lines(text);
    if let [(_, first), rest @ ..] = &lines[..] {
        let after = Vec::from_iter(rest.iter().flat_map(|(_, line)| words(line)));
        let heads_numbers = is_prose(first, "") && after.iter().all(|word| !is_prose(word, ""));
        let is_count =
            rest.len() == 1 && after.len() > 1 && first.trim() == after.len().to_string();
        if !rest.is_empty() && (first.trim_end().ends_with(':') || heads_numbers || is_count) {
            lines.remove(0);
        }
    }
    let all = Vec::from_iter(
        lines.iter().flat_map(|(number, line)| words(line).into_iter().map(|word| (word, *number))),
    );
    let items = match all[..] {
        [(only, _)] if only.chars().all(char::is_alphabetic) => {
            only.chars().map(String::from).collect()
        }
        _ => all.iter().map(|(word, line)| name(word, *line)).collect::<Result<Vec<_>, _>>()?,
    };
    at_most(items.len(), most).map(|()| items)
}

/// Words with their lines.
type Located = Vec<(String, usize)>;

/// The numbers before one of the `signs`, and the one after it. `missing` is the message for a text with no sign.
pub fn before_and_after(
    text: &str,
    signs: &[&str],
    missing: &'static str,
) -> Result<(Located, (String, usize)), Phrase> {
    let mut lines = filled_lines(text);
    let has_sign = lines.iter().any(|(_, line)| signs.iter().any(|sign| line.contains(sign)));
    // A spreadsheet's last row names the number, and has no sign.
    if let Some((_, last)) = lines.last_mut()
        && let [label, number] = words(last)[..]
        && is_prose(label, "")
        && !has_sign
    {
        *last = format!("{}{number}", signs[0]);
    }
    // A title may have digits in it, and the line with the sign may have a word.
    let title = lines
        .iter()
        .take_while(|(_, line)| is_prose(line, "") && !signs.iter().any(|sign| line.contains(sign)))
        .count();
    lines.drain(..title);
    let mut all: Located = Vec::new();
    for (number, line) in &lines {
        let marked = signs
            .iter()
            .fold(line.replace([':', '+'], " "), |line, sign| line.replace(sign, " \u{1} "));
        all.extend(words(&marked).into_iter().map(|word| (word.into(), *number)));
    }
    let sign = all.iter().position(|(word, _)| word == "\u{1}").ok_or(Phrase::new(missing))?;
    let mut after = all.split_off(sign).into_iter().skip(1);
    all.pop_if(|(word, _)| word.chars().all(char::is_alphabetic));
    let last = after.next().ok_or(Phrase::new(missing))?;
    after
        .next()
        .map_or(Ok((all, last)), |(word, line)| Err(unexpected(word.replace('\u{1}', "="), line)))
}

/// Where a cell goes in one of the eight turns and flips of its grid.
pub fn turned([row, col]: [i32; 2], [rows, cols]: [i32; 2], way: u8) -> [i32; 2] {
    let flipped = [
        if way & 1 == 1 { rows - 1 - row } else { row },
        if way & 2 == 2 { cols - 1 - col } else { col },
    ];
    if way & 4 == 4 { [flipped[1], flipped[0]] } else { flipped }
}
