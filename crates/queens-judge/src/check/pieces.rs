//! Cuts a line into pieces, each of which may be a list, a pair or a row of a grid.

/// Some text with no brackets inside it.
#[derive(Clone, Copy)]
pub struct Piece<'a> {
    pub text: &'a str,
    pub is_bracketed: bool,
    /// Whether a board, or a list of pairs, cannot go on after it.
    pub ends_block: bool,
}

const OPENERS: [char; 3] = ['[', '(', '{'];
const CLOSERS: [char; 3] = [']', ')', '}'];

pub fn cut<'a>(line: &'a str, take: &mut impl FnMut(Piece<'a>)) {
    let line = line.trim();
    if is_markup(line) {
        return take(Piece { text: "", is_bracketed: false, ends_block: true });
    }
    let mut has_groups = false;
    // The answer for N = 1, left in a list of solutions from an earlier call.
    let is_left_over = |text, after: &str| {
        ["0", "1", "'Q'", "\"Q\""].contains(&text)
            && after.starts_with([',', ']'])
            && line.contains("[[")
            && line.contains(',')
    };
    for (text, after) in innermost_groups(line)
        .filter(|(text, after)| holds_a_sequence(text) || is_left_over(*text, after))
    {
        let ends_block = after.trim_start().starts_with(CLOSERS);
        cut_rows(Piece { text, is_bracketed: true, ends_block }, take);
        has_groups = true;
    }
    let bare = |text: &'a str| Piece { text: text.trim(), is_bracketed: false, ends_block: false };
    if has_groups {
        // The output may have been cut short in the middle of its last list.
        let unclosed = line.rfind(['[', '(']).map(|at| &line[at + 1..]);
        let unclosed = unclosed.filter(|text| !text.contains(CLOSERS) && holds_a_sequence(text));
        return unclosed.into_iter().for_each(|text| cut_rows(bare(text), take));
    }
    if let Some((divider, _)) =
        [(';', 2), (':', 4)].into_iter().find(|(by, least)| has_several_lists(line, *by, *least))
    {
        return line.split(divider).filter(|text| !text.trim().is_empty()).map(bare).for_each(take);
    }
    let closes = line.trim_end_matches(',').ends_with(CLOSERS) && !line.contains(OPENERS);
    cut_rows(Piece { text: line, is_bracketed: false, ends_block: closes }, take);
}

/// The lines of our LaTeX, and of a trace in JSON, that have numbers in them but no solution.
fn is_markup(line: &str) -> bool {
    let is_command = line.strip_prefix('\\').is_some_and(|it| it.starts_with(char::is_alphabetic));
    (is_command && !line.starts_with("\\queens{"))
        || line.starts_with("% ") && !line.contains(|c: char| c.is_ascii_digit())
        || (line.starts_with("{\"step\"") && !line.contains("\"rows\""))
}

/// What is inside each pair of brackets that has none inside it, and the text that follows.
fn innermost_groups(line: &str) -> impl Iterator<Item = (&str, &str)> {
    let mut start = None;
    line.bytes().enumerate().filter_map(move |(at, byte)| {
        match byte {
            b'[' | b'(' | b'{' => start = Some(at + 1),
            b']' | b')' | b'}' => return Some((line[start.take()?..at].trim(), &line[at + 1..])),
            _ => {}
        }
        None
    })
}

/// Not `(3)`, `[Q]` or a remark.
fn holds_a_sequence(text: &str) -> bool {
    let numbers = text.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty());
    let is_remark =
        text.split(' ').any(|word| word.len() > 1 && word.chars().all(char::is_alphabetic));
    // As in the prompt "N (4-12):".
    let is_range =
        !text.contains(',') && text.contains(['-', '~', '<', '≤']) && numbers.clone().count() == 2;
    (text.contains(',') || !is_remark)
        && !is_range
        && (numbers.take(2).count() == 2
            || text.matches(',').nth(1).is_some()
            || rows_in(text)
                .next()
                .is_some_and(|row| row.chars().nth(3).is_some() && is_a_row(row)))
}

/// `2 4 1 3; 3 1 4 2` or `A: 2 4 1 3  B: 3 1 4 2`, but not `2; 4; 1; 3`.
fn has_several_lists(line: &str, divider: char, least_numbers: usize) -> bool {
    let is_a_list = |text: &&str| {
        let mut words = text.split([' ', ',']).filter(|word| !word.is_empty());
        (0..least_numbers).all(|_| words.next().is_some_and(|word| word.parse::<u32>().is_ok()))
    };
    let labelled = || line.split(':').nth(1).and_then(|body| body.split(divider).next());
    let lists =
        || line.split(divider).chain(labelled().filter(|_| divider != ':')).filter(is_a_list);
    line.contains(divider) && lists().nth(1).is_some()
}

/// A whole board may be one piece: `".Q..", "...Q", "Q...", "..Q."`.
fn cut_rows<'a>(piece: Piece<'a>, take: &mut impl FnMut(Piece<'a>)) {
    let mut rows = rows_in(piece.text);
    if rows.next().is_none_or(|first| first.len() < 3) || rows.next().is_none() {
        return take(piece);
    }
    let count = rows_in(piece.text).count();
    if 2 * rows_in(piece.text).filter(|row| is_a_row(row)).count() <= count {
        return take(piece);
    }
    for (index, text) in rows_in(piece.text).enumerate() {
        let ends_block = index + 1 == count && (piece.is_bracketed || piece.ends_block);
        take(Piece { text, ends_block, ..piece });
    }
}

fn rows_in(text: &str) -> impl Iterator<Item = &str> {
    let quote = text.chars().next().filter(|c| "\"'".contains(*c));
    // Between quotes, a row may have spaces in it.
    let is_between = move |c: char| c == ',' || c == '/' || (quote.is_none() && c == ' ');
    let rows = text.split(is_between).map(|row| row.trim().trim_matches(['"', '\'', '[', ']']));
    rows.filter(|row| !row.is_empty())
}

/// At least three characters, of no more than two kinds: or of three, if it is no word or number.
fn is_a_row(text: &str) -> bool {
    let symbols = text.chars().filter(|c| *c != ' ');
    let mut kinds = Vec::new();
    for symbol in symbols.clone() {
        kinds.extend((!kinds.contains(&symbol)).then_some(symbol));
        if kinds.len() > 3 || (kinds.len() == 3 && kinds.iter().any(char::is_ascii_digit)) {
            return false;
        }
    }
    let is_word = kinds.len() == 3
        && (kinds.iter().all(|kind| kind.is_alphabetic()) || symbols.clone().nth(3).is_none());
    symbols.clone().nth(2).is_some() && !is_word
}
