//! Collects everything in the text that might be a solution, without yet knowing the size.

use super::grid::{self, Row, Symbols};
use super::lines::{self, Span};
use super::numbers::{self, Run};
use super::pieces::{self, Piece};
use super::{Layout, MOST_ANSWERS};
use crate::Phrase;
use std::ops::Range;

/// A string of digits can be a solution only while each row is one digit.
const LONGEST_DIGIT_STRING: usize = 10;

/// A line, or a block of lines, that might be a solution.
#[derive(Clone)]
pub struct Candidate<'a> {
    pub lines: Span,
    pub layout: Layout,
    /// As [`Run::label`].
    pub label: u32,
    pub is_bracketed: bool,
    /// Its place in [`Gathered::values`]: a row for each column or, for pairs and drawn boards,
    /// the row and column of each queen.
    pub values: Range<usize>,
    /// The size of board that it is written for.
    pub size: usize,
    pub flaw: Option<Box<Flaw<'a>>>,
}

/// Damage that shows before the size is known.
#[derive(Clone)]
pub enum Flaw<'a> {
    /// A word on a line of numbers, and the counts of [`Run`] from it on.
    Word {
        text: &'a str,
        words: usize,
        numbers: usize,
        prose: usize,
    },
    Symbol {
        text: &'a str,
        line: u32,
    },
    RowLength {
        found: usize,
        line: u32,
    },
    RowCount(usize),
}

#[derive(Default)]
pub struct Gathered<'a> {
    pub candidates: Vec<Candidate<'a>>,
    pub values: Vec<i32>,
    pub symbols: Option<Symbols<'a>>,
    /// Whether a CSV header says that the first number of each line only counts the lines.
    pub has_index_header: bool,
}

#[derive(Default)]
struct Gatherer<'a> {
    found: Gathered<'a>,
    lines: Span,
    /// The board or list of pairs that the next piece may continue, and its rows so far.
    open: Option<(Candidate<'a>, usize)>,
    pairs_on_line: usize,
    /// The line of the latest rule between two boards.
    rule: Option<u32>,
    cells: Vec<&'a str>,
    row: Row<'a>,
}

pub fn gather(text: &str) -> Result<Gathered<'_>, Phrase> {
    let mut gatherer = Gatherer::default();
    gatherer.found.symbols = Symbols::of(text);
    for (span, line) in lines::lines(text) {
        gatherer.line(span, line);
        if gatherer.is_full() {
            return Err(Phrase::new("check-too-many"));
        }
    }
    gatherer.close();
    Ok(gatherer.found)
}

impl<'a> Gatherer<'a> {
    fn is_full(&self) -> bool {
        self.found.candidates.len() > MOST_ANSWERS
    }

    fn line(&mut self, span: Span, line: &'a str) {
        (self.lines, self.pairs_on_line) = (span, 0);
        if let Some(symbols) = self.found.symbols
            && let Some(col) = symbols.queen_in_plain(line)
        {
            let mut row = std::mem::take(&mut self.row);
            (row.width, row.stray) = (symbols.width, None);
            row.queens.splice(.., [col]);
            self.add_row(&row, Layout::Grid, symbols.width);
            self.row = row;
            return;
        }
        if line.trim().is_empty() && self.is_double_spaced() {
            return;
        }
        let header = line.trim_start_matches('"').get(..5);
        self.found.has_index_header |= header.is_some_and(|it| it.eq_ignore_ascii_case("index"))
            && line.contains(['c', 'C'])
            && !line.contains(':');
        if let Some(rows) = grid::fen_rows(line.trim()) {
            self.close();
            let rows: Vec<Row> = rows.collect();
            rows.iter().for_each(|row| self.add_row(row, Layout::Fen, rows.len()));
            return self.close();
        }
        // Trimming would lose the empty cells at the ends of a spreadsheet's row.
        if self.found.symbols.is_some_and(|it| it.empty.is_empty()) && self.try_row(line) {
            return;
        }
        pieces::cut(line, &mut |piece| {
            if !self.is_full() {
                self.piece(piece);
            }
        });
        if self.pairs_on_line > 1 && !line.trim_end().ends_with(',') {
            self.close();
        }
    }

    /// Whether the open grid has had an empty line after each of its rows, and is due another.
    fn is_double_spaced(&self) -> bool {
        self.open.as_ref().is_some_and(|(block, rows)| {
            block.layout == Layout::Grid && self.lines[0] - block.lines[0] + 1 == 2 * *rows as u32
        })
    }

    fn piece(&mut self, piece: Piece<'a>) {
        if !self.try_row(piece.text) && !self.is_inside_a_frame(piece.text) {
            self.numbers(piece);
        }
        if piece.ends_block {
            self.close();
        }
    }

    fn try_row(&mut self, text: &'a str) -> bool {
        let Some(symbols) = self.found.symbols else { return false };
        let mut row = std::mem::take(&mut self.row);
        let mut read = |text: &'a str, row: &mut Row<'a>| {
            symbols.read(text.trim_start_matches(' '), &mut self.cells, row)
        };
        let is_whole = |row: &Row| row.stray.is_none() && row.width == symbols.width;
        // A prompt stays on the line of the first row, because what was typed is not in the file.
        let after_prompt = text.rsplit_once([':', '?', '=', '>']).filter(|_| self.open.is_none());
        let mut is_row = after_prompt
            .is_some_and(|(_, rest)| read(rest, &mut row) && is_whole(&row))
            || read(text, &mut row);
        let follows_a_rule = self.rule == Some(self.lines[0] - 1);
        if is_row && self.open.is_none() && symbols.is_no_first_row(&row, follows_a_rule) {
            (is_row, self.rule) = (false, Some(self.lines[0]));
        }
        if is_row {
            self.add_row(&row, Layout::Grid, symbols.width);
        }
        self.row = row;
        is_row
    }

    /// `+---+---+` between the rows of a board, or the `[` that opens a row of pretty JSON.
    fn is_inside_a_frame(&self, text: &str) -> bool {
        let is_drawn = |c: char| "+-=|[{ ".contains(c) || ('─'..='╿').contains(&c);
        self.open.is_some()
            && text.contains(['+', '|', '[', '{', '┼', '╬', '╋'])
            && text.chars().all(is_drawn)
    }

    fn add_row(&mut self, row: &Row<'a>, layout: Layout, size: usize) {
        let line = self.lines[0];
        let (board, rows) = self.block(layout);
        let index = *rows as i32;
        board.size = size;
        if board.flaw.is_none() {
            let short = (row.width != size).then_some(Flaw::RowLength { found: row.width, line });
            board.flaw = row.stray.map(|text| Flaw::Symbol { text, line }).or(short).map(Box::new);
        }
        self.found.values.extend(row.queens.iter().flat_map(|col| [index, *col]));
        if self.grow() == size {
            self.close();
        }
    }

    fn add_pair(&mut self, pair: [i32; 2]) {
        self.block(Layout::Pairs);
        self.found.values.extend(pair);
        self.pairs_on_line += 1;
        self.grow();
    }

    /// The open block, which is begun anew if it is of another kind.
    fn block(&mut self, layout: Layout) -> &mut (Candidate<'a>, usize) {
        if self.open.as_ref().is_some_and(|(block, _)| block.layout != layout) {
            self.close();
        }
        let new = self.candidate(layout, self.found.values.len());
        self.open.get_or_insert((new, 0))
    }

    fn grow(&mut self) -> usize {
        let Some((block, rows)) = &mut self.open else { return 0 };
        (block.lines[1], block.values.end) = (self.lines[1], self.found.values.len());
        *rows += 1;
        *rows
    }

    fn close(&mut self) {
        let Some((mut block, rows)) = self.open.take() else { return };
        match block.layout {
            Layout::Pairs if rows == 1 => (block.layout, block.size) = (Layout::List, 2),
            Layout::Pairs => block.size = rows,
            _ if rows != block.size => _ = block.flaw.get_or_insert(Box::new(Flaw::RowCount(rows))),
            _ => {}
        }
        self.found.candidates.push(block);
    }

    /// One with the values from `start` on.
    fn candidate(&self, layout: Layout, start: usize) -> Candidate<'a> {
        let values = start..self.found.values.len();
        let (lines, size) = (self.lines, values.len());
        Candidate { lines, layout, label: 0, is_bracketed: false, values, size, flaw: None }
    }

    fn numbers(&mut self, piece: Piece<'a>) {
        if is_lone_queen(piece.text) && self.found.symbols.is_none() {
            return self.add_row(&Row { width: 1, queens: vec![0], stray: None }, Layout::Grid, 1);
        }
        if let Some(pairs) = numbers::pairs(piece.text) {
            let is_whole = pairs.len() > 1;
            pairs.into_iter().for_each(|pair| self.add_pair(pair));
            if is_whole {
                self.close();
            }
            return;
        }
        let start = self.found.values.len();
        let run = numbers::read(piece.text, !piece.is_bracketed, &mut self.found.values);
        if let (&[row, col], None) = (&self.found.values[start..], run.stray)
            && !run.body.contains(['.', '/'])
            && (run.label == 0 || piece.is_bracketed)
            && !is_digit_strings(&run, &[row, col])
        {
            self.found.values.truncate(start);
            return self.add_pair([row, col]);
        }
        self.close();
        if is_a_date_or_decimal(run.body, &self.found.values[start..]) {
            return self.found.values.truncate(start);
        }
        if piece.text.ends_with("[]") && !piece.text.contains('"') {
            self.found.values.truncate(start);
            let empty = self.candidate(Layout::List, start);
            return self.found.candidates.push(Candidate { is_bracketed: true, ..empty });
        }
        let is_bracketed = piece.is_bracketed || is_one_in_brackets(piece.text);
        if is_digit_strings(&run, &self.found.values[start..]) {
            self.found.values.truncate(start);
            self.digit_strings(&run, is_bracketed);
        } else if run.label != 0 || run.stray.is_some() || self.found.values.len() > start {
            let (words, numbers, prose) = (run.later_words, run.later_numbers, run.prose);
            let flaw = run.stray.map(|text| Box::new(Flaw::Word { text, words, numbers, prose }));
            let list = self.candidate(Layout::List, start);
            self.found.candidates.push(Candidate { label: run.label, is_bracketed, flaw, ..list });
        }
    }

    fn digit_strings(&mut self, run: &Run<'a>, is_bracketed: bool) {
        let is_digits =
            |text: &&str| numbers::number(text).is_some() || numbers::is_mostly_digits(text);
        for text in numbers::tokens(run.body).map(|(_, text)| text).take_while(is_digits) {
            let start = self.found.values.len();
            let digits = text.bytes().filter(u8::is_ascii_digit).take(2 * LONGEST_DIGIT_STRING);
            self.found.values.extend(digits.map(|digit| i32::from(digit - b'0')));
            let is_sound = text.bytes().all(|byte| byte.is_ascii_digit());
            let flaw = (!is_sound).then(|| Box::new(Flaw::Symbol { text, line: self.lines[0] }));
            let digits = self.candidate(Layout::Digits, start);
            // A name after a student's number sets it apart as a label before it would.
            let (size, label) = (text.len(), run.label | u32::from(run.prose > 0));
            self.found.candidates.push(Candidate { label, is_bracketed, size, flaw, ..digits });
        }
    }
}

/// A number alone, or several that are far too large to be the rows of one solution.
fn is_digit_strings(run: &Run, values: &[i32]) -> bool {
    let is_long = |value: &&i32| **value >= 123 && **value as usize > 2 * values.len();
    match (values, run.stray) {
        ([], Some(word)) => numbers::is_mostly_digits(word) && run.later_words == 1,
        ([], None) => false,
        ([_], stray) => stray.is_none() || (values[0] >= 123 && run.later_numbers == 0),
        _ => 4 * values.iter().filter(is_long).count() > 3 * values.len(),
    }
}

fn is_a_date_or_decimal(text: &str, values: &[i32]) -> bool {
    let is_date = |word: &str| {
        let parts =
            || word.trim_end_matches([',', '.']).split(['-', '/', '.']).map(str::parse::<u16>);
        parts().count() == 3
            && parts().all(|part| part.is_ok())
            && parts().flatten().any(|part| part > 31)
    };
    match values.len() {
        2 => text.trim_end_matches('.').contains(['.', '/']),
        3..=7 => text.split(' ').any(is_date),
        _ => false,
    }
}

/// The solution of N = 1, as `[1]` or `{1}`.
fn is_one_in_brackets(text: &str) -> bool {
    ["[0]", "[1]", "{1}"].iter().any(|list| text.contains(list))
}

fn is_lone_queen(text: &str) -> bool {
    text.trim_matches(['[', ']', '"', '\'']) == "Q"
}
