//! Reads the numbers in one piece of a line.

use std::hash::{DefaultHasher, Hash, Hasher};

/// A label, some numbers, and perhaps more after them.
#[derive(Default)]
pub struct Run<'a> {
    /// The same for labels that differ only in their numbers, and 0 if there is none.
    pub label: u32,
    /// Whether the label calls what follows a solution.
    pub is_claimed: bool,
    /// What the numbers are in, after the label.
    pub body: &'a str,
    /// The first word after the label.
    pub stray: Option<&'a str>,
    /// How many words there are from the stray one on, and how many numbers.
    pub later_words: usize,
    pub later_numbers: usize,
    /// How many of those words are language, and not a slip or a stand-in for a number.
    pub prose: usize,
}

fn is_separator(byte: u8) -> bool {
    matches!(byte, b'\t'..=b'\r' | b' ' | b',' | b';' | b':' | b'|' | b'/' | b'-' | b'.' | b'&')
        || matches!(byte, b'[' | b']' | b'(' | b')' | b'{' | b'}' | b'<' | b'>' | b'"' | b'\'')
}

/// The words and numbers of `text`, each with the place at which it begins.
pub fn tokens(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let (bytes, mut at) = (text.as_bytes(), 0);
    std::iter::from_fn(move || {
        let before = |at: usize, by: usize| at.checked_sub(by).map(|at| bytes[at]);
        let mut start = at + bytes[at..].iter().position(|byte| !is_separator(*byte))?;
        let rest = &bytes[start..];
        // Chinese needs no space before or after a number.
        let ends = |byte: &u8| is_separator(*byte) || byte.is_ascii() != rest[0].is_ascii();
        let end = start + rest.iter().position(ends).unwrap_or(rest.len());
        // A whole number may be printed as 3.0, unless dots are what separates the numbers.
        let zeros = bytes[end..].iter().skip(1).take_while(|byte| **byte == b'0').count();
        let is_float = bytes[end..].starts_with(b".0")
            && bytes.get(end + 1 + zeros).is_none_or(|byte| *byte != b'.' && is_separator(*byte))
            && before(start, 1) != Some(b'.');
        at = if is_float { end + 1 + zeros } else { end };
        if before(start, 1) == Some(b'-')
            && before(start, 2).is_none_or(|byte| is_separator(byte) && byte != b'-')
        {
            start -= 1;
        }
        Some((start, &text[start..end]))
    })
}

/// Numbers too large for any board all read as the largest that can be held.
pub fn number(token: &str) -> Option<i32> {
    let (sign, digits) = token.strip_prefix('-').map_or((1, token), |digits| (-1, digits));
    let add = |value: i32, byte: u8| {
        byte.is_ascii_digit().then(|| value.saturating_mul(10).saturating_add((byte - b'0').into()))
    };
    Some(sign * digits.bytes().try_fold(0, add).filter(|_| !digits.is_empty())?)
}

/// Adds the numbers between the label and the first word after it to `values`.
pub fn read<'a>(text: &'a str, may_have_label: bool, values: &mut Vec<i32>) -> Run<'a> {
    let start = after_colon(text);
    let (label, body) =
        text.split_at(if may_have_label || start > 0 { label_length(text, start) } else { 0 });
    // In "Solution 2: None", the label is that of the other solutions.
    let label = if start > 0 { &text[..start] } else { label };
    let mut run =
        Run { label: fingerprint(label), is_claimed: claims(label), body, ..Run::default() };
    for (_, token) in tokens(body) {
        match (number(token), run.stray) {
            (Some(value), None) => values.push(value),
            (Some(_), Some(_)) => run.later_numbers += 1,
            (None, _) => {
                run.stray.get_or_insert(token);
                run.later_words += 1;
                run.prose += usize::from(is_prose(token));
            }
        }
    }
    run
}

fn is_prose(word: &str) -> bool {
    let is_stand_in =
        ["none", "null", "nil", "nan", "undefined"].iter().any(|it| it.eq_ignore_ascii_case(word));
    word.len() > 1 && word.chars().all(char::is_alphabetic) && !is_stand_in
}

fn label_length(text: &str, start: usize) -> usize {
    let mut tokens = tokens(&text[start..]).map(|(at, token)| (start + at, token)).peekable();
    let is_word = |(_, token): &(usize, &str)| number(token).is_none() && !is_mostly_digits(token);
    // "Solution", "第 3 組解": words, with no more than one number in a row among them.
    let mut length = start;
    while let Some((at, word)) = tokens.next_if(is_word) {
        length = at + word.len();
        tokens.next_if(|token| !is_word(token));
    }
    length + numbering_length(&text[length..])
}

/// The start of the part, among those that colons and equals signs divide, with the most numbers.
fn after_colon(text: &str) -> usize {
    let colons = text.bytes().filter(|byte| matches!(byte, b':' | b'=')).count();
    if colons == 0 || (colons > 2 && tokens(text).all(|(_, token)| number(token).is_some())) {
        return 0;
    }
    let mut end = 0;
    let parts = text.split([':', '=']).map(|part| {
        let numbers = tokens(part).filter(|(_, token)| number(token).is_some()).count();
        end += part.len() + 1;
        (numbers.max(1), end - part.len() - 1)
    });
    parts.max().map_or(0, |(_, start)| start)
}

/// The length of the `3.`, `3)`, `[3]` or `3 -` that may stand before a list.
fn numbering_length(text: &str) -> usize {
    let mut tokens = tokens(text);
    let (Some(first), Some(second), Some(third)) = (tokens.next(), tokens.next(), tokens.next())
    else {
        return 0;
    };
    let between =
        |(at, token): (usize, &str), (next, _): (usize, &str)| &text[at + token.len()..next];
    let (mark, separator) = (between(first, second), between(second, third));
    let is_marked = |by: char| mark.contains(by) && !separator.contains(by);
    if number(third.1).is_some() && mark != separator && ".)]->|\t".chars().any(is_marked) {
        second.0
    } else {
        0
    }
}

pub fn is_mostly_digits(token: &str) -> bool {
    let digits = token.bytes().filter(u8::is_ascii_digit).count();
    digits >= 3 && token.starts_with(|c: char| c.is_ascii_digit()) && 3 * digits >= 2 * token.len()
}

/// `Solution 3:` and `第 3 組解`, but not `Solutions:`.
fn claims(label: &str) -> bool {
    let names = ["olution", "OLUTION", "nswer", "解", "答案", "方案"];
    label.contains(|c: char| c.is_ascii_digit()) && names.iter().any(|it| label.contains(it))
}

/// Words in front of a list in brackets, as in `trying [1, 3]`.
pub fn label_before(line: &str) -> u32 {
    let label =
        line.bytes().position(|it| matches!(it, b'[' | b'(' | b'{')).map_or("", |at| &line[..at]);
    if label.contains(char::is_alphabetic) { fingerprint(label) } else { 0 }
}

fn fingerprint(label: &str) -> u32 {
    if label.is_empty() {
        return 0;
    }
    let mut hasher = DefaultHasher::new();
    label.chars().filter(|c| c.is_alphabetic()).for_each(|letter| letter.hash(&mut hasher));
    hasher.finish() as u32 | 1
}

/// Squares written without brackets, each as (row, column): `1,2 2,4`, `r2c1 r4c2`, `a3 b1`,
/// `Q[1]=2 Q[2]=4`, or one alone as `row 1, column 2`.
pub fn pairs(text: &str) -> Option<Vec<[i32; 2]>> {
    let after_label = text.split_once(':').map(|(_, body)| body);
    [Some(text), after_label, after_queen(text)].into_iter().flatten().find_map(|text| {
        let text = text.trim();
        lettered_pairs(text).or_else(|| numbered_pairs(text))
    })
}

/// The square in "Queen 1 is placed at row 1, column 2" or "皇后 1 放在第 1 行第 2 列".
fn after_queen(text: &str) -> Option<&str> {
    let rest = ["Queen", "queen", "皇后"].iter().find_map(|queen| text.strip_prefix(queen));
    let rest = rest.or_else(|| {
        Some(text.strip_prefix('第')?.split_once("皇后").filter(|it| it.0.len() < 8)?.1)
    })?;
    let start =
        ["row", "Row", "col", "Col", "第"].iter().filter_map(|axis| rest.find(axis)).min()?;
    Some(&rest[start..])
}

/// Chess counts its ranks from the bottom; we read them as rows, which only flips the board.
fn lettered_pairs(text: &str) -> Option<Vec<[i32; 2]>> {
    let square = |(_, token): (usize, &str)| {
        let file = token.bytes().next().filter(u8::is_ascii_alphabetic)?.to_ascii_lowercase();
        Some([number(&token[1..])?, i32::from(file - b'a') + 1])
    };
    tokens(text).map(square).collect::<Option<Vec<_>>>().filter(|squares| squares.len() > 2)
}

fn numbered_pairs(text: &str) -> Option<Vec<[i32; 2]>> {
    let is_digit = |c: char| c.is_ascii_digit();
    let body = text.trim_start_matches(|c| !is_digit(c));
    let lead = &text[..text.len() - body.len()];
    let mut gaps =
        body.trim_end_matches(|c| !is_digit(c)).split(is_digit).filter(|gap| !gap.is_empty());
    let within = gaps.next()?;
    let between = gaps.next();
    let is_paired = match between {
        Some(between) => {
            let expected = [within, between].into_iter().cycle();
            ![".", between.trim()].contains(&within.trim())
                && gaps.zip(expected).all(|(gap, it)| gap == it)
        }
        None => names_only_axes(text) && names_an_axis(within),
    };
    if !is_paired {
        return None;
    }
    let values: Vec<i32> = body.split(|c| !is_digit(c)).filter_map(number).collect();
    let (pairs, []) = values.as_chunks::<2>() else { return None };
    let lead = lead.trim_matches(|c: char| !c.is_alphabetic()).to_lowercase();
    let is_column_first =
        ["c", "col", "column", "x", "q"].contains(&&*lead) || within.contains('欄');
    // Two pairs are more likely to be a short list with untidy separators.
    (pairs.len() != 2).then(|| {
        pairs.iter().map(|&[a, b]| if is_column_first { [b, a] } else { [a, b] }).collect()
    })
}

fn names_an_axis(text: &str) -> bool {
    text.contains(char::is_alphabetic) && !text.trim().eq_ignore_ascii_case("x")
}

fn names_only_axes(text: &str) -> bool {
    const AXES: [&str; 8] = ["", "r", "row", "c", "col", "column", "x", "y"];
    let mut words = text.split(|c: char| !c.is_alphabetic() || "第列行欄栏".contains(c));
    words.all(|word| AXES.iter().any(|axis| axis.eq_ignore_ascii_case(word)))
}
