//! Text that is not ours: made safe to show, and plain to read.

/// At most `longest` characters of `text`, with nothing that could command a terminal or turn the
/// direction of what follows.
pub fn printable(text: &str, longest: usize) -> String {
    let is_harmful = |c: char| {
        c.is_control()
            || matches!(c, '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
            // XML has no way to write these.
            || matches!(c, '\u{fffe}' | '\u{ffff}')
    };
    text.chars().take(longest).map(|c| if is_harmful(c) { ' ' } else { c }).collect()
}

/// [`printable`], for a whole message.
pub fn printable_lines(text: &str) -> String {
    Vec::from_iter(text.split('\n').map(|line| printable(line, usize::MAX))).join("\n")
}

/// ASCII for what a Chinese input method types in its place.
pub fn narrow(character: char) -> char {
    match character {
        '！'..='～' => char::from_u32(character as u32 - 0xFEE0).unwrap_or(character),
        '\u{3000}' | '\u{a0}' => ' ',
        '、' => ',',
        _ => character,
    }
}
