//! Boards drawn in two symbols, and in chess's FEN.

use super::{lines, pieces};
use std::collections::BTreeMap;

/// The symbols are chosen from the start of the file, so that the file is read only once.
const SAMPLE_BYTES: usize = 1 << 20;

/// How one file draws its boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Symbols<'a> {
    pub empty: &'a str,
    pub queen: &'a str,
    pub width: usize,
    /// Whether each row begins with its number.
    pub has_labels: bool,
}

/// One row of a grid.
#[derive(Default)]
pub struct Row<'a> {
    pub width: usize,
    /// Counted from 0.
    pub queens: Vec<i32>,
    pub stray: Option<&'a str>,
}

fn cells<'a>(text: &'a str, cells: &mut Vec<&'a str>) {
    cells.clear();
    let has = |by: char, times: usize| text.matches(by).nth(times - 1).is_some();
    let bare = |cell: &'a str| cell.trim().trim_matches(['"', '\'', '[', ']', '(', ')']).trim();
    if let Some(bar) = ['|', ']'].into_iter().find(|bar| has(*bar, 3)) {
        let inside = text.strip_prefix('|').unwrap_or(text);
        cells.extend(inside.split_terminator(bar).map(bare));
    } else if let Some(separator) = [',', ';', '\t'].into_iter().find(|by| has(*by, 2)) {
        cells.extend(text.split(separator).map(bare));
        // One empty cell alone is only a separator that ends the row.
        if cells.iter().filter(|cell| cell.is_empty()).count() == 1 {
            cells.pop_if(|cell| cell.is_empty());
        }
    } else {
        let text = bare(text.trim_end_matches(','));
        let characters = |word: &'a str| word.split_inclusive(|_| true);
        cells.extend(text.split_whitespace().filter(|word| *word != "|"));
        if let [.., row] = cells[..]
            && (cells.len() == 1 || (cells.len() == 2 && is_a_label(cells[0])))
        {
            cells.pop();
            cells.extend(characters(row.trim_matches('|')));
        }
    }
}

impl<'a> Symbols<'a> {
    /// The two symbols of which most rows have one of the second and the rest of the first.
    pub fn of(text: &'a str) -> Option<Self> {
        let mut votes: BTreeMap<Self, usize> = BTreeMap::new();
        let (mut row, mut others) = (Vec::new(), 0);
        for (_, line) in lines::lines(&text[..text.floor_char_boundary(SAMPLE_BYTES)]) {
            pieces::cut(line, &mut |piece| {
                cells(piece.text, &mut row);
                match Self::in_row(&row).or_else(|| Self::in_labelled_row(&row)) {
                    Some(symbols) => *votes.entry(symbols).or_default() += 1,
                    None => others += 1,
                }
            });
        }
        let (symbols, count) = votes.into_iter().max_by_key(|(_, count)| *count)?;
        // A program that tests nothing prints lists such as 1 1 1 2 among its others.
        let is_numeric = symbols.empty.parse::<u8>().is_ok() && symbols.queen != "1";
        let is_enough = symbols.queen == "Q" || 2 * count > symbols.width.min(32);
        (is_enough && (!is_numeric || count > others)).then_some(symbols)
    }

    fn in_labelled_row(row: &[&'a str]) -> Option<Self> {
        let (_, rest) = row.split_first().filter(|(label, _)| is_a_label(label))?;
        Some(Self { has_labels: true, ..Self::in_row(rest)? })
    }

    fn in_row(row: &[&'a str]) -> Option<Self> {
        let [a, b, c, ..] = *row else { return None };
        let empty = if a == b || a == c { a } else { b };
        let mut others = row.iter().filter(|cell| **cell != empty);
        let mut usual = [[".", "Q"], ["0", "1"], [empty, "Q"]]
            .into_iter()
            .take(2 + usize::from(row.contains(&"Q")));
        let usual = usual.find(|usual| row.iter().all(|cell| usual.contains(cell)));
        let [empty, queen] = match (others.next(), others.next()) {
            (Some(queen), None) => [empty, queen],
            // With no queen, or several, only the usual symbols can be told apart.
            _ => usual?,
        };
        // Our boards have no border, but others have: `+---+---+`, `|-------|`.
        (!queen.is_empty() && empty.len() <= 8).then_some(Self {
            empty,
            queen,
            width: row.len(),
            has_labels: false,
        })
    }

    /// Reads `text` into `row`, if it is mostly made of these symbols. A label such as the 3 before
    /// the third row is dropped.
    pub fn read(&self, text: &'a str, scratch: &mut Vec<&'a str>, row: &mut Row<'a>) -> bool {
        // Taking apart a line of millions of numbers would cost gigabytes.
        if text.len() > 4096 + 32 * self.width {
            return false;
        }
        cells(text, scratch);
        let is_symbol = |cell: &&&str| **cell == self.empty || **cell == self.queen;
        let cells = match scratch.split_first() {
            Some((label, rest)) if rest.len() == self.width && is_a_label(label) => {
                if is_symbol(&label) && !self.has_labels { &scratch[..] } else { rest }
            }
            _ => &scratch[..],
        };
        let known = cells.iter().filter(is_symbol).count();
        row.width = cells.len();
        row.stray = cells.iter().find(|cell| !is_symbol(cell)).copied();
        row.queens.clear();
        row.queens.extend((0..).zip(cells).filter(|(_, cell)| **cell == self.queen).map(|it| it.0));
        // The list 1 3 0 2 has both symbols of a matrix in it, and is no row of one.
        3 * known > 2 * cells.len() && 2 * cells.len() > self.width.min(4)
    }

    /// The column of the queen, in a line that is a sound row and nothing else. A file may have tens
    /// of millions, and this is ten times as quick as taking each apart.
    pub fn queen_in_plain(&self, line: &str) -> Option<i32> {
        let (&[empty], &[queen], false) =
            (self.empty.as_bytes(), self.queen.as_bytes(), self.has_labels)
        else {
            return None;
        };
        let cells = || line.bytes().filter(|byte| *byte != b' ');
        let col = cells()
            .position(|cell| cell != empty)
            .filter(|col| cells().nth(*col) == Some(queen))?;
        let is_sound =
            cells().count() == self.width && cells().skip(col + 1).all(|cell| cell == empty);
        is_sound.then_some(col as i32)
    }

    /// Whether `row`, which follows no other, is rather a line drawn between two boards, or a
    /// sentence that ends in dots.
    pub fn is_no_first_row(&self, row: &Row, follows_a_rule: bool) -> bool {
        let symbol = match row.queens.len() {
            0 => self.empty,
            queens if queens == row.width => self.queen,
            _ => return false,
        };
        let is_ruled = ["-", "=", "*", "#", "_", "~", "+"].contains(&symbol);
        let is_a_sentence = row.stray.is_some_and(|word| word.chars().count() > 1);
        is_a_sentence
            || row.width.abs_diff(self.width) > 1
            || (is_ruled && !(follows_a_rule && row.width == self.width))
    }
}

fn is_a_label(cell: &str) -> bool {
    let name = cell.trim_end_matches([':', '.']);
    name.parse::<u16>().is_ok() || (name.len() == 1 && name.as_bytes()[0].is_ascii_lowercase())
}

/// The rows of a FEN, such as `2Q1/Q3/3Q/1Q2 w - - 0 1`, from the top.
pub fn fen_rows(line: &str) -> Option<impl Iterator<Item = Row<'_>>> {
    let (board, rest) = line.split_once(' ').unwrap_or((line, ""));
    let has_counts = board.contains(|c: char| c.is_ascii_digit()) && board.contains('/');
    let is_fen = board.contains(['Q', 'q']) && (has_counts || rest.starts_with("w - "));
    let is_a_path = board.split('/').any(|rank| rank.matches(char::is_alphabetic).nth(2).is_some());
    (is_fen && !is_a_path && board.len() <= SAMPLE_BYTES).then(|| board.split('/').map(fen_row))
}

fn fen_row(rank: &str) -> Row<'_> {
    let mut row = Row::default();
    for part in rank.split_inclusive(|c: char| !c.is_ascii_digit()) {
        let piece = part.trim_start_matches(|c: char| c.is_ascii_digit());
        let gap = &part[..part.len() - piece.len()];
        row.width += if gap.is_empty() { 0 } else { usize::from(gap.parse().unwrap_or(u16::MAX)) };
        match piece {
            "" => continue,
            "Q" | "q" => row.queens.push(row.width as i32),
            other => row.stray = row.stray.or(Some(other)),
        }
        row.width += 1;
    }
    row
}
