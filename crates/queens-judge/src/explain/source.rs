//! What the words of a program suggest. None of it is proof.

use super::program::Program;

const KEYWORDS: &str = "if elif else then do return while until for in not and or is True False \
    true false None int abs len range begin end exit break continue";

pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}

pub fn has_word(text: &str, wanted: &str) -> bool {
    words(text).any(|word| wanted.split(' ').any(|it| it.eq_ignore_ascii_case(word)))
}

/// With what `other` gives in the place of each word that is a number.
pub fn with_numbers(text: &str, other: impl Fn(usize) -> Option<String>) -> String {
    let is_break = |c: char| !c.is_alphanumeric() && c != '_';
    let piece = |piece: &str| {
        let word = piece.trim_end_matches(is_break);
        word.parse()
            .ok()
            .and_then(&other)
            .map_or(piece.to_owned(), |new| new + &piece[word.len()..])
    };
    text.split_inclusive(is_break).map(piece).collect()
}

/// A call with that in the place of each `N`.
pub fn with_size(call: &str, size: &str) -> String {
    let is_break = |c: char| !c.is_alphanumeric() && c != '_';
    let piece = |piece: &str| {
        if piece.trim_end_matches(is_break) == "N" {
            piece.replace('N', size)
        } else {
            piece.into()
        }
    };
    call.split_inclusive(is_break).map(piece).collect()
}

impl Program {
    /// Counted from 1, without its comment.
    pub(super) fn code(&self) -> Vec<&str> {
        let comment = self.language.comment_mark();
        let code = |line| str::split(line, comment).next().unwrap_or(line).trim();
        [""].into_iter().chain(self.source.lines().map(code)).collect()
    }
}

/// Whether the line compares things, as a test of a square does. `if safe:` only passes a result on.
pub fn is_test(line: &str) -> bool {
    let is_name = |word: &&str| !has_word(word, KEYWORDS) && !word.starts_with(char::is_numeric);
    let mut names = words(line).filter(is_name);
    let has_two_names = names.next().is_some_and(|first| names.any(|other| other != first));
    let is_condition = has_word(line, "if elif return and or") || line.contains(['|', '&']);
    let compares = ["==", "!=", "<>", " in "].iter().any(|sign| line.contains(sign))
        || (is_condition && line.contains(['[', '=', '&']));
    let is_loop = words(line).next().is_some_and(|it| has_word(it, "for def"));
    has_word(line, "any all") || (has_two_names && compares && (!is_loop || has_word(line, "if")))
}

pub fn leaves(line: &str) -> bool {
    has_word(line, "return break exit quit halt")
}
