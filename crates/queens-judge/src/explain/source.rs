//! What the words of a program suggest. Nothing here parses a language, so none of it is proof.

use super::program::Program;

const KEYWORDS: &str = "if elif else then do return while until for in not and or is True False \
    true false None int abs len range begin end exit break continue";
const SIZE_NAMES: &str = "n size num queens queen board_size boardsize num_queens n_queens max dim";
pub const LEETCODE: [&str; 2] = ["solveNQueens", "totalNQueens"];

pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}

pub fn has_word(text: &str, wanted: &str) -> bool {
    words(text).any(|word| wanted.split(' ').any(|it| it.eq_ignore_ascii_case(word)))
}

impl Program {
    /// Counted from 1, without its comment.
    pub(super) fn code(&self) -> Vec<&str> {
        let comment = self.language.comment_mark();
        let code = |line| str::split(line, comment).next().unwrap_or(line).trim();
        [""].into_iter().chain(self.source.lines().map(code)).collect()
    }

    fn uses(&self, names: &str) -> bool {
        self.code().iter().any(|line| has_word(line, names))
    }

    /// The size that is written into it.
    pub(super) fn fixed_size(&self) -> Option<usize> {
        let code = self.code();
        let named = code.iter().find_map(|line| {
            let all = Vec::from_iter(words(line));
            let at = all.iter().position(|word| has_word(word, SIZE_NAMES))?;
            let is_plain = all.len() == at + 2 && !line.contains(['<', '>', '[', '(', '+']);
            all.get(at + 1)?.parse().ok().filter(|n| is_plain && (4..=16).contains(n))
        });
        let called = code.iter().rev().filter(|line| !has_word(line, "range sleep setw"));
        let called = called.flat_map(|line| line.split('(').skip(1)).find_map(|after| {
            after.split_once(')')?.0.trim().parse().ok().filter(|n| (4..=16).contains(n))
        });
        named.or(self.uses("8").then_some(8)).or(called)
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
