//! Works out the two symbols in which a file draws its boards, and reads chess's FEN.

use super::{lines, pieces};
use queens_present::grid::{cells, label};
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

/// Stands for the queen where each is drawn as her number.
const ANY_NUMBER: &str = "1…N";
const MOST_PROPOSED: usize = 3;
/// A wider board would not fit in a file.
const WIDEST: usize = 1 << 15;
const LONGEST_FEN: usize = 1 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Symbols<'a> {
    pub empty: &'a str,
    /// A second way of drawing it, as where a lifted queen leaves another symbol.
    pub other_empty: Option<&'a str>,
    pub queen: &'a str,
    pub width: usize,
    /// Whether each row begins with its number.
    pub has_labels: bool,
}

#[derive(Default)]
pub struct Row<'a> {
    pub width: usize,
    /// Counted from 0.
    pub queens: Vec<i32>,
    pub stray: Option<&'a str>,
}

/// A symbol may be a word, such as `False`, so only a row that is one word is cut into characters.
fn split_row<'a>(text: &'a str, row: &mut Vec<&'a str>) {
    row.clear();
    row.extend(cells(text));
    // A bar at one end only is a border, and so is a separator after the one empty cell.
    let [opens, closes] = [text.trim().starts_with('|'), text.trim().ends_with('|')];
    if opens && !closes && row.first() == Some(&"") {
        row.remove(0);
    }
    let is_alone = || !text.contains('|') && row.iter().filter(|cell| cell.is_empty()).count() == 1;
    if (closes && !opens) || is_alone() {
        row.pop_if(|cell| cell.is_empty());
    }
    if let [.., word] = row[..]
        && (row.len() == 1 || (row.len() == 2 && label(row[0]).is_some()))
    {
        row.pop();
        row.extend(word.split_inclusive(|_| true));
    }
}

/// Each character that might be a square, for boards whose lines say nothing about their rows.
pub fn squares_in(line: &str) -> impl Iterator<Item = &str> {
    cells(line).flat_map(|cell| cell.split_inclusive(|_| true))
}

impl<'a> Symbols<'a> {
    /// The pairs of symbols of which the most rows have one of the second and the rest of the first.
    pub fn all_in(text: &'a str) -> Vec<Self> {
        let (mut votes, mut row) = (BTreeMap::<Self, usize>::new(), Vec::new());
        let mut mixed = votes.clone();
        for (_, line) in lines::lines(text) {
            pieces::cut(line, &mut |piece| {
                split_row(piece.text, &mut row);
                Self::in_mixed_row(&row).for_each(|it| *mixed.entry(it).or_default() += 1);
                let found = Self::in_row(&row).or_else(|| Self::in_labelled_row(&row));
                let found =
                    found.or_else(|| Self::in_empty_row(&row).filter(|_| piece.is_bracketed));
                let numbered = found
                    .filter(|it| it.queen.parse::<u8>().is_ok())
                    .map(|it| Self { queen: ANY_NUMBER, ..it });
                found.into_iter().chain(numbered).for_each(|it| *votes.entry(it).or_default() += 1);
            });
        }
        // Half a board shows that they are no accident, and so does a Q.
        votes.retain(|it, count| {
            it.width <= WIDEST && (it.queen == "Q" || 2 * *count > it.width.min(32))
        });
        let mut all = Vec::from_iter(votes);
        all.sort_by_key(|(it, count)| (Reverse(*count), it.queen == ANY_NUMBER));
        // One row with a third symbol is damaged.
        let mut mixed = Vec::from_iter(mixed.into_iter().filter(|(_, count)| *count > 1));
        mixed.sort_by_key(|(_, count)| Reverse(*count));
        let proposed = [all, mixed].into_iter().flat_map(|all| all.into_iter().take(MOST_PROPOSED));
        proposed.map(|(symbols, _)| symbols).collect()
    }

    /// The ways to read a row of three symbols, of which the queen stands once. Digits are rather a list.
    fn in_mixed_row(row: &[&'a str]) -> impl Iterator<Item = Self> {
        let is_symbol =
            |cell: &&str| cell.chars().count() == 1 && !cell.starts_with(char::is_numeric);
        let is_fit = (4..=32).contains(&row.len()) && row.iter().all(is_symbol);
        let symbols = Vec::from_iter(BTreeSet::from_iter(row.iter().copied().filter(|_| is_fit)));
        let ways = match symbols[..] {
            [a, b, c] => vec![[a, b, c], [b, a, c], [c, a, b]],
            _ => Vec::new(),
        };
        let ways = ways
            .into_iter()
            .filter(|[queen, ..]| row.iter().filter(|cell| *cell == queen).count() == 1);
        ways.map(|[queen, empty, other]| Self {
            empty,
            other_empty: Some(other),
            queen,
            width: row.len(),
            has_labels: false,
        })
    }

    /// A board that is stored without a copy ends with no queen on it.
    fn in_empty_row(row: &[&'a str]) -> Option<Self> {
        let [empty, _, _, _, ..] = *row else { return None };
        let is_empty = row.iter().all(|cell| *cell == empty) && empty.parse::<i64>().is_err();
        is_empty.then_some(Self {
            empty,
            queen: "Q",
            width: row.len(),
            has_labels: false,
            other_empty: None,
        })
    }

    fn is_queen(&self, cell: &str) -> bool {
        cell == self.queen
            || (self.queen == ANY_NUMBER && cell != self.empty && cell.parse::<u8>().is_ok())
    }

    fn in_labelled_row(row: &[&'a str]) -> Option<Self> {
        let (_, rest) = row.split_first().filter(|(first, _)| label(first).is_some())?;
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
        let symbols = Self { empty, queen, width: row.len(), has_labels: false, other_empty: None };
        (!queen.is_empty() && empty.len() <= 8).then_some(symbols)
    }

    /// Reads `text` into `row`, if it is mostly made of these symbols. A label such as the 3 before
    /// the third row is dropped.
    pub fn read(&self, text: &'a str, scratch: &mut Vec<&'a str>, row: &mut Row<'a>) -> bool {
        // Taking apart a line of millions of numbers would cost gigabytes.
        if text.len() > 4096 + 32 * self.width {
            return false;
        }
        split_row(text, scratch);
        let is_symbol = |cell: &&&str| {
            **cell == self.empty || Some(**cell) == self.other_empty || self.is_queen(cell)
        };
        let cells = match scratch.split_first() {
            Some((first, rest)) if rest.len() == self.width && label(first).is_some() => {
                if is_symbol(&first) && !self.has_labels {
                    &scratch[..]
                } else {
                    rest
                }
            }
            _ => &scratch[..],
        };
        let known = cells.iter().filter(is_symbol).count();
        row.width = cells.len();
        row.stray = cells.iter().find(|cell| !is_symbol(cell)).copied();
        row.queens.clear();
        row.queens.extend((0..).zip(cells).filter(|(_, cell)| self.is_queen(cell)).map(|it| it.0));
        // The list 1 3 0 2 has both symbols of a matrix in it, and is no row of one.
        let is_a_list = self.queen == ANY_NUMBER && 2 * row.queens.len() > cells.len();
        3 * known > 2 * cells.len() && 2 * cells.len() > self.width.min(4) && !is_a_list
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
        let col = cells().position(|cell| cell != empty)?;
        let is_sound =
            cells().count() == self.width && cells().filter(|it| *it != empty).eq([queen]);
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

/// The rows of a FEN, such as `2Q1/Q3/3Q/1Q2 w - - 0 1`, from the top.
pub fn fen_rows(line: &str) -> Option<impl Iterator<Item = Row<'_>>> {
    let (board, rest) = line.split_once(' ').unwrap_or((line, ""));
    let has_counts = board.contains(|c: char| c.is_ascii_digit()) && board.contains('/');
    let is_fen = board.contains(['Q', 'q']) && (has_counts || rest.starts_with("w - "));
    let is_a_path = board.split('/').any(|rank| rank.matches(char::is_alphabetic).nth(2).is_some());
    (is_fen && !is_a_path && board.len() <= LONGEST_FEN).then(|| board.split('/').map(fen_row))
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
