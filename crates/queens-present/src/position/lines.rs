//! Splits one line of a position file into words and squares.

use crate::narrow;
use queens_core::Content;

const SEPARATORS: [char; 4] = [';', ',', '\t', '|'];
/// Around the rows of a list in a programming language, or a spreadsheet's cells.
const PUNCTUATION: &str = "\"'[](){}“”‘’";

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
        let text = self.text.to_lowercase();
        let text = text.trim_end_matches([':', '.', '列', '行', '欄']);
        let number =
            ["row", "col", "r", "c", "第"].iter().find_map(|prefix| text.strip_prefix(prefix));
        number.filter(|number| number.parse::<u8>().is_ok()).unwrap_or(text).into()
    }
}

pub struct Line {
    pub number: usize,
    pub words: Vec<Word>,
}

impl Line {
    pub fn new(number: usize, text: &str) -> Self {
        let tidy = |c: char| match narrow(c) {
            '│' | '┃' => '|',
            // Invisible characters, such as the selector that a phone's keyboard adds to ♛.
            '\u{fe0e}' | '\u{fe0f}' | '\u{feff}' | '\u{200b}' => ' ',
            c if PUNCTUATION.contains(c) => ' ',
            c => c,
        };
        // Word processors turn three dots into one character.
        let text: String = text.replace('…', "...").chars().map(tidy).collect();
        let has_cells = text.contains(SEPARATORS);
        let (mut words, mut column) = (Vec::new(), 1);
        for cell in text.split(SEPARATORS) {
            if has_cells && cell.trim().is_empty() {
                words.push(Word { text: String::new(), column });
            }
            for text in cell.split(char::is_whitespace) {
                words.extend((!text.is_empty()).then(|| Word { text: text.into(), column }));
                column += text.chars().count() + 1;
            }
        }
        // A row's number may touch its squares: `2..Q.`.
        if let Some(first) = words.first_mut() {
            let digits = first.text.bytes().take_while(u8::is_ascii_digit).count();
            if digits > 0 && first.text[digits..].chars().count() > 1 {
                let rest =
                    Word { text: first.text.split_off(digits), column: first.column + digits };
                words.insert(1, rest);
            }
        }
        // A table drawn with bars has one at each end.
        if text.trim().starts_with('|') && text.trim().ends_with('|') && words.len() > 2 {
            words.pop();
            words.remove(0);
        }
        Self { number, words }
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
        let has_label =
            |first: &Word| first.as_label().len() == 1 || first.as_label().parse::<u8>().is_ok();
        is_mostly_squares(&self.words)
            || self
                .words
                .split_first()
                .is_some_and(|(first, rest)| has_label(first) && is_mostly_squares(rest))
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
