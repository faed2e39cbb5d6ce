//! tree-sitter's Pascal is Delphi's, and lacks much that a classroom uses. Each such thing is written
//! over, for the parser's eyes only, with something of the same length that it knows.

use std::ops::Range;

/// Words, numbers and signs, without comments. A string is one token.
fn tokens(text: &[u8]) -> Vec<Range<usize>> {
    let (mut tokens, mut at) = (Vec::new(), 0);
    let is_word = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'_';
    while let rest @ [first, ..] = &text[at..] {
        let up_to = |end: &[u8]| {
            rest[1..]
                .windows(end.len())
                .position(|part| part == end)
                .map_or(rest.len(), |at| 1 + at + end.len())
        };
        let (length, is_token) = match rest {
            [b'{', ..] => (up_to(b"}"), false),
            [b'(', b'*', ..] => (up_to(b"*)"), false),
            [b'/', b'/', ..] => (up_to(b"\n"), false),
            [b'\'', ..] => (up_to(b"'"), true),
            [b'.', b'.', ..] | [b':', b'=', ..] => (2, true),
            _ if is_word(first) => (rest.iter().take_while(|byte| is_word(byte)).count(), true),
            _ => (1, first.is_ascii_graphic()),
        };
        tokens.extend(is_token.then_some(at..at + length));
        at += length;
    }
    tokens
}

pub fn masked(source: &str) -> Vec<u8> {
    let lower = source.to_ascii_lowercase();
    let (ranges, mut text) = (tokens(source.as_bytes()), source.as_bytes().to_vec());
    let words =
        Vec::from_iter(ranges.iter().map(|range| lower.get(range.clone()).unwrap_or_default()));
    let mut write = |tokens: Range<usize>, first: u8| {
        let bytes = &mut text[ranges[tokens.start].start..ranges[tokens.end - 1].end];
        bytes.iter_mut().filter(|byte| **byte != b'\n').for_each(|byte| *byte = b' ');
        bytes[0] = first;
    };
    let next = |from: usize, ends: &[&str]| {
        (from..words.len()).take(40).find(|at| ends.contains(&words[*at]))
    };
    let names_try = words.windows(2).any(|pair| matches!(pair, ["procedure" | "function", "try"]));
    let mut brackets = 0;
    let mut renamed = Vec::new();
    let mut skipped = 0;
    for (at, word) in words.iter().enumerate() {
        let (before, after) =
            (words[at.saturating_sub(1)], words.get(at + 1).copied().unwrap_or_default());
        match *word {
            _ if at < skipped => {}
            "[" => brackets += 1,
            "]" => brackets -= 1,
            // With no heading and no full stop, a program is a list of definitions and a block.
            "program" if at == 0 => write(0..next(0, &[";"]).unwrap_or(0) + 1, b' '),
            "." if before == "end" && words[0] != "unit" => {
                write(at..words.len(), b' ');
                break;
            }
            // A subrange as a type, and not among the labels of a `case`.
            ".." if brackets == 0 => {
                let end = next(at, &[";", "=", "end", ":"]).filter(|end| words[*end] != ":");
                let start =
                    (0..at).rev().take(40).find(|start| [":", "=", "of"].contains(&words[*start]));
                start.zip(end).inspect(|(start, end)| write(start + 1..*end, b't'));
            }
            // A record whose type has no name.
            "record" if [":", "of"].contains(&before) => {
                let mut open = 0;
                let closes = |end: &usize| {
                    open += i32::from(words[*end] == "record") - i32::from(words[*end] == "end");
                    open == 0
                };
                skipped = (at..words.len()).find(closes).unwrap_or(words.len() - 1) + 1;
                write(at..skipped, b't');
            }
            // Labels may be numbers.
            "label" => next(at, &[";"]).into_iter().for_each(|end| write(at..end + 1, b' ')),
            _ if word.starts_with(|letter: char| letter.is_ascii_digit()) => {
                renamed.extend(
                    (before == "goto"
                        || (after == ":" && [";", "begin", "repeat"].contains(&before)))
                    .then_some(at),
                );
            }
            // Wirth's own name for the search.
            "try" if names_try => renamed.push(at),
            _ => {}
        }
    }
    renamed.into_iter().for_each(|at| text[ranges[at].start] = b'L');
    text
}
