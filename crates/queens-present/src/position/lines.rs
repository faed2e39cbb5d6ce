//! One line of a position file: its words, and whether they are squares or labels.

use crate::grid::{cells, label};
use queens_core::Content;

pub fn content_of(symbol: char) -> Option<Content> {
    match symbol {
        'Q' | 'q' | '♛' | '♕' | '1' | '后' => Some(Content::Queen),
        '*' | '#' | '■' => Some(Content::Blocked),
        '.' | '0' | '_' | '-' | '·' | '•' | '‧' | '。' | '□' => Some(Content::Empty),
        _ => None,
    }
}

/// Characters with no space or separator among them. An empty cell is a word with none.
#[derive(Clone)]
pub struct Word {
    pub text: String,
    /// Of its first character, counted from 1.
    pub column: usize,
}

impl Word {
    pub fn is_blank(&self) -> bool {
        self.text.is_empty()
    }

    /// The word without the marks that labels carry: `r3:` is `3`.
    pub fn as_label(&self) -> String {
        label(&self.text).unwrap_or(&self.text).to_lowercase()
    }
}

pub struct Line {
    pub number: usize,
    pub words: Vec<Word>,
    pub had_note: bool,
}

impl Line {
    pub fn new(number: usize, text: &str) -> Self {
        // Word processors turn three dots into one character.
        let line = text.replace('…', "...");
        let (mut read, mut column) = (0, 1);
        let word = |cell: &str| {
            let start = cell.as_ptr().addr() - line.as_ptr().addr();
            column += line[std::mem::replace(&mut read, start)..start].chars().count();
            Word { text: cell.into(), column }
        };
        let mut words: Vec<Word> = cells(&line).map(word).collect();
        // A row's number may touch its squares: `2..Q.`.
        if let Some(first) = words.first_mut() {
            let digits = first.text.bytes().take_while(u8::is_ascii_digit).count();
            if digits > 0 && first.text[digits..].chars().count() > 1 {
                let rest =
                    Word { text: first.text.split_off(digits), column: first.column + digits };
                words.insert(1, rest);
            }
        }
        Self { number, words, had_note: false }
    }

    /// Removes a note that follows the squares. One stray letter is no note: it may be a slip.
    pub fn cut_note(&mut self) {
        let is_prose = |word: &Word| {
            let letters =
                word.text.chars().filter(|c| c.is_alphabetic() && content_of(*c).is_none());
            letters.map(char::len_utf8).sum::<usize>() > 1
        };
        let Some(start) = self.words.iter().position(is_prose) else { return };
        let is_squares = |word: &Word| word.text.chars().all(|c| content_of(c).is_some());
        let end = self.words[..start].iter().rposition(is_squares).map_or(0, |last| last + 1);
        if self.words[..end].iter().map(|it| it.text.chars().count().max(1)).sum::<usize>() > 2 {
            self.words.truncate(end);
            self.had_note = true;
        }
    }

    pub fn characters(&self) -> impl Iterator<Item = char> + Clone {
        self.words.iter().flat_map(|word| word.text.chars())
    }

    /// Separators and nothing else.
    pub fn is_all_blank(&self) -> bool {
        self.words.iter().all(Word::is_blank)
    }

    /// Mostly squares, or a label and squares: not a title or a note.
    pub fn looks_like_a_row(&self) -> bool {
        let is_mostly_squares = |words: &[Word]| {
            let characters = || words.iter().flat_map(|word| word.text.chars());
            !words.is_empty()
                && 2 * characters().filter_map(content_of).count() >= characters().count()
        };
        let after_label =
            self.words.split_first().filter(|(first, _)| label(&first.text).is_some());
        is_mostly_squares(&self.words)
            || after_label.is_some_and(|(_, rest)| is_mostly_squares(rest))
    }

    /// `1 2 3 4`, `0123` or `a b c d`, perhaps after a corner cell.
    pub fn is_column_labels(&self) -> bool {
        let labels: Vec<String> =
            self.words.iter().filter(|word| !word.is_blank()).map(Word::as_label).collect();
        (0..2).filter_map(|corner| labels.get(corner..)).any(|labels| {
            let joined = labels.concat();
            let could_be_squares = joined.chars().all(|c| content_of(c).is_some());
            !could_be_squares
                && sequences()
                    .any(|sequence| (2..=sequence.len()).any(|n| sequence[..n].concat() == joined))
        })
    }
}

/// The ways in which rows and columns are labelled, in rising order.
pub fn sequences() -> impl Iterator<Item = &'static Vec<String>> {
    static SEQUENCES: std::sync::LazyLock<[Vec<String>; 3]> = std::sync::LazyLock::new(|| {
        let numbers = |first: u8| (first..first + 40).map(|number| number.to_string()).collect();
        [numbers(1), numbers(0), ('a'..='z').map(String::from).collect()]
    });
    SEQUENCES.iter()
}
