//! Cuts the text into lines.

/// Turns the numbers that NumPy prints and saves into plain ones.
pub fn with_plain_numbers(text: String) -> String {
    without_exponents(without_numpy_types(text))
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

/// Whether it has a word in it. `QQ`, `xxxx` and a board of `口` and `后` have none.
pub fn is_prose(line: &str) -> bool {
    line.split(|c: char| !c.is_alphabetic()).any(|word| {
        let first = word.chars().next();
        let second = word.chars().find(|it| Some(*it) != first);
        let has_third = word.chars().any(|it| Some(it) != first && Some(it) != second);
        let is_short = second.is_some() && word.chars().count() < 4;
        (has_third || is_short) && !["True", "False", "true", "false"].contains(&word)
    })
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
