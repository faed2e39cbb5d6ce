//! Cuts a student's long lines into rows, so that all of each is in view.

use queens_present::Token;
use std::ops::Range;

pub struct Row {
    /// The index of its line, and which characters of that it has.
    pub line: usize,
    pub letters: Range<usize>,
    /// The blank columns before it.
    pub indent: usize,
    pub is_last: bool,
}

impl Row {
    pub fn tokens(&self, line: &[Token]) -> Vec<Token> {
        let mut done = 0;
        let part = |token: &Token| {
            let text = String::from_iter(
                token
                    .text
                    .chars()
                    .zip(done..)
                    .filter(|(_, at)| self.letters.contains(at))
                    .map(|(letter, _)| letter),
            );
            done += token.text.chars().count();
            Token { text, kind: token.kind }
        };
        line.iter().map(part).filter(|token| !token.text.is_empty()).collect()
    }
}

/// With no `columns`, each line is one row.
pub fn rows(lines: &[Vec<Token>], columns: Option<usize>) -> Vec<Row> {
    let mut rows = Vec::with_capacity(lines.len());
    for (line, tokens) in lines.iter().enumerate() {
        let letters = || tokens.iter().flat_map(|token| token.text.chars());
        let (length, mut start, mut indent) = (letters().count(), 0, 0);
        if let Some(columns) = columns.filter(|columns| length > *columns) {
            let letters = Vec::from_iter(letters());
            let margin = letters.iter().take_while(|letter| **letter == ' ').count();
            while length - start + indent > columns {
                let end = start
                    + cut(&letters[start..start + columns - indent], margin.saturating_sub(start));
                rows.push(Row { line, letters: start..end, indent, is_last: false });
                (start, indent) = (end, (margin + 4).min(columns / 2));
            }
        }
        rows.push(Row { line, letters: start..length, indent, is_last: true });
    }
    rows
}

/// How many of those letters stay in their row: up to the last space that is inside the fewest brackets.
fn cut(letters: &[char], margin: usize) -> usize {
    let depths = letters.iter().scan(0, |depth, letter| {
        *depth += i32::from("([{".contains(*letter)) - i32::from(")]}".contains(*letter));
        Some(*depth)
    });
    let spaces = (1..)
        .zip(letters)
        .zip(depths)
        .filter(|((end, letter), _)| **letter == ' ' && 2 * end > letters.len() + margin);
    spaces.max_by_key(|((end, _), depth)| (-depth, *end)).map_or(letters.len(), |((end, _), _)| end)
}

#[test]
fn a_long_line_is_cut_outside_its_brackets_and_loses_nothing() {
    let listing = queens_present::Listing::of_source(
        "  if free[row] and rising[row + col] and falling[row - col]:\n",
        "#",
    );
    let text = |row: &Row| {
        " ".repeat(row.indent)
            + &String::from_iter(
                row.tokens(&listing.lines()[0]).into_iter().map(|token| token.text),
            )
    };
    let shown = Vec::from_iter(rows(&listing.lines()[..1], Some(32)).iter().map(text));
    assert_eq!(
        shown,
        ["  if free[row] and ", "      rising[row + col] and ", "      falling[row - col]:"]
    );
}
