//! Finds the teacher's words in a line of output.

use queens_present::grid::tidy;

fn plain(text: &str) -> String {
    Vec::from_iter(tidy(text.to_lowercase()).split_whitespace()).join(" ")
}

pub fn same_words(line: &str, words: &str) -> bool {
    let [line, words] = [line, words].map(plain);
    line.trim_end_matches(['.', '!', '。']) == words.trim_end_matches(['.', '!', '。'])
}

/// What follows those words in the line. Their case, and a full stop after them, do not matter.
pub fn find_words(line: &str, words: &str) -> Option<String> {
    let [line, words] = [line, words].map(plain);
    let words = words.trim_end_matches(['.', '!', '。']);
    let joins = |one: Option<char>, other: Option<char>| {
        [one, other].iter().all(|c| c.is_some_and(|c| c.is_ascii_alphanumeric()))
    };
    let mut places =
        line.match_indices(words).map(|(at, _)| (&line[..at], &line[at + words.len()..]));
    let (_, rest) = places.find(|(before, after)| {
        let is_plural = after.starts_with('s') && !joins(Some('s'), after.chars().nth(1));
        !joins(before.chars().next_back(), words.chars().next())
            && (is_plural || !joins(words.chars().next_back(), after.chars().next()))
    })?;
    Some(rest.into())
}
