//! Reads boards that are drawn in characters: their cells, rules and labels. Positions and `check`
//! both read by this, and differ in what they take a cell to mean.

use crate::text::narrow;

/// Around the rows of a list in a programming language, or a spreadsheet's cells.
const PUNCTUATION: [char; 8] = ['"', '\'', '[', ']', '(', ')', '{', '}'];
const SEPARATORS: [char; 3] = [';', ',', '|'];

/// Leaves one kind of line ending, no full-width forms, no colour codes and nothing invisible.
pub fn tidy(text: String) -> String {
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

/// The cells of one line of a [`tidy`] text, as slices of it. Spaces divide cells too, but only
/// separators or boxes can show an empty one: `Q,,` and `[Q][ ][ ]` are three cells each.
pub fn cells(line: &str) -> impl Iterator<Item = &str> {
    let is_padding = |c: char| c.is_whitespace() || PUNCTUATION.contains(&c);
    let inside = between_outer_bars(line).unwrap_or(line);
    // Tabs may only line up cells that something else divides.
    let has_tabs = line.contains('\t') && inside.matches(SEPARATORS).nth(1).is_none();
    let has_boxes = !line.contains(SEPARATORS) && !has_tabs && line.matches(']').nth(2).is_some();
    let divides =
        move |c| SEPARATORS.contains(&c) || (has_tabs && c == '\t') || (has_boxes && c == ']');
    let inside = if has_boxes { line.trim_end().trim_end_matches(']') } else { inside };
    let is_divided = line.contains(divides);
    let words = move |text| str::split(text, is_padding).filter(|word| !word.is_empty());
    inside.split(divides).flat_map(move |cell| {
        // In `1: [ , Q]` the label does not take the place of the first cell.
        let (label, cell) = cell.split_once(['[', '(', '{']).unwrap_or(("", cell));
        let is_empty = is_divided && words(cell).next().is_none();
        words(label).chain(is_empty.then_some(&cell[..0])).chain(words(cell))
    })
}

/// A table drawn with bars has one at each end, perhaps inside a quote. `""` or `[ ` there is a cell.
fn between_outer_bars(line: &str) -> Option<&str> {
    let (before, rest) = line.split_once('|')?;
    let (inside, after) = rest.rsplit_once('|')?;
    let is_edge = |text: &str| text.len() < 2 && text.trim_matches(PUNCTUATION).is_empty();
    (is_edge(before.trim_start()) && is_edge(after.trim_end())).then_some(inside)
}

/// Whether a ruled line, such as `+===+` or `├───┼───┤`, is made of this. A dash may be a square too.
pub fn is_stroke(character: char) -> bool {
    "+=:".contains(character) || ('─'..='╿').contains(&character)
}

/// The number or letter in a cell that may name a row or a column: `r3:` and `第3行` are `3`.
pub fn label(cell: &str) -> Option<&str> {
    let name = cell.trim_end_matches([':', '.', '列', '行', '欄']);
    let (word, number) = name.split_at(name.find(|c: char| c.is_ascii_digit()).unwrap_or(0));
    let is_prefix =
        ["", "row", "col", "r", "c", "第"].iter().any(|it| it.eq_ignore_ascii_case(word));
    let is_letter = name.len() == 1 && name.starts_with(char::is_alphabetic);
    (is_prefix && (is_letter || number.parse::<u16>().is_ok())).then_some(number)
}
