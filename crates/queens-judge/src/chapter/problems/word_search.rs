//! Word search. Most programs say only whether the word is there.

use super::squares;
use crate::chapter::followed::Followed;
use crate::chapter::holes::Holes;
use crate::chapter::rows::Row;
use crate::chapter::subject::{About, For, Form, Moves, Reading, Subject, Variant, listed, opened};
use crate::chapter::ways::{Held, Variable, table};
use crate::task::Part;
use queens_present::problems::{Cuts, Instance, ProblemName};
use serde_json::{Value, json};

pub static ABOUT: About = About {
    problem: ProblemName::WordSearch,
    names: "word+search word+find word+exist",
    lookalikes: "",
    parts: &[Part::Exists, Part::Count, Part::Any(1), Part::All],
    forms: &[Form {
        variants: &[Variant::Plain],
        entries: &[("exist", Variant::Plain)],
        calls: &["{grid}, {word}", "{lines}, {word}"],
        inputs: &[
            "{rows} {cols}\n{lines}\n{word}",
            "{rows} {cols}\n{grid}\n{word}",
            "{rows}\n{cols}\n{grid}\n{word}",
        ],
        tests: &[
            (For::All, "TRAC/CATK/ARTS = TRACK"),
            (For::All, "A = A"),
            (For::All, "A = B"),
            // A square is not to be used twice, a corner is no neighbour, and a row does not go round.
            (For::All, "AB/CD = ABA"),
            (For::All, "AA = AAA"),
            (For::All, "AB/CD = AD"),
            (For::All, "ABC/DEF/GHI = AC"),
            (For::All, "ABC/DEF/GHI = AG"),
            (For::All, "ABC/DEF = ABCX"),
            (For::All, "ABC/DEF = XBC"),
            // Every direction, from the last square.
            (For::All, "EDC/FIB/GHA = ABCDEFGHI"),
            (For::All, "A/B/C = CB"),
            // The first try must be undone: of a start, and of two squares.
            (For::All, "AAB = AAB"),
            (For::All, "BAA = AAB"),
            (For::All, "CAA/AAA/BCD = AAB"),
            (For::All, "AAA/AAA/BAA = AAAAAAAAB"),
            (For::All, "ABCE/SFES/ADEE = ABCESEEEFS"),
        ],
    }],
    fills_in: false,
    open: |text, _| {
        let instance = opened(ProblemName::WordSearch, text, Cuts::NONE)?;
        let mut rows = Vec::from_iter(
            instance
                .written()
                .lines()
                .map(|row| Vec::from_iter(row.trim_start_matches("= ").chars())),
        );
        Ok(Box::new(Letters { word: rows.pop().unwrap_or_default(), rows, instance }))
    },
    of_size: |_| None,
    held_in,
};

fn held_in(variables: &[Variable]) -> Vec<String> {
    let is_letters = |text: &str| !text.is_empty() && text.chars().all(char::is_alphabetic);
    let grids = variables
        .iter()
        .filter_map(|variable| table(&variable.value))
        .filter(|rows| is_letters(&rows.concat().concat()));
    let words = || {
        variables
            .iter()
            .filter_map(|variable| variable.value.as_str())
            .filter(|word| is_letters(word))
    };
    let with_words = |rows: Vec<Vec<String>>| {
        let grid = Vec::from_iter(rows.iter().map(|row| row.concat())).join("/");
        words().map(move |word| format!("{grid} = {word}"))
    };
    grids.flat_map(with_words).collect()
}

struct Letters {
    instance: Instance,
    rows: Vec<Vec<char>>,
    word: Vec<char>,
}

impl Subject for Letters {
    fn instance(&self) -> &Instance {
        &self.instance
    }

    fn holes(&self) -> Holes {
        Holes(vec![
            (
                "grid",
                self.rows
                    .iter()
                    .map(|row| Value::from_iter(row.iter().map(char::to_string)))
                    .collect(),
            ),
            ("lines", self.rows.iter().map(String::from_iter).collect()),
            ("word", json!(String::from_iter(&self.word))),
            ("rows", json!(self.rows.len())),
            ("cols", json!(self.rows[0].len())),
        ])
    }

    fn cells(&self, word: &str) -> Option<Vec<String>> {
        squares::cells(word)
    }

    fn readings(&self, rows: &[Row]) -> Vec<Reading> {
        let unread = Reading { answers: Vec::new(), unread: rows.len() };
        squares::as_pairs(rows, |path, _| path.len() == self.word.len())
            .into_iter()
            .chain([unread])
            .collect()
    }

    fn path(&self, held: Held, reading: usize) -> Option<Moves> {
        squares::path(held, reading).filter(|_| reading == 0)
    }

    /// A call past the word's end only finds that it has ended.
    fn follow(&self, moves: &[usize]) -> Followed {
        let size = [self.rows.len(), self.rows[0].len()].map(|side| side as i32);
        Followed::of(
            self.instance.start(),
            moves.iter().take(self.word.len()).map(|single| squares::index(*single, size)),
        )
    }

    fn key(&self, moves: &[usize]) -> Moves {
        moves.iter().take(self.word.len()).copied().collect()
    }

    fn written(&self, moves: &[usize]) -> String {
        squares::written(moves)
    }

    /// Without a row, a column or a letter at one of the ends.
    fn smaller(&self) -> Vec<String> {
        let (height, width, length) = (self.rows.len(), self.rows[0].len(), self.word.len());
        let text = |rows: &[Vec<char>], cols: std::ops::Range<usize>, word: &[char]| {
            let lines =
                Vec::from_iter(rows.iter().map(|row| String::from_iter(&row[cols.clone()])));
            (!rows.is_empty() && !cols.is_empty() && !word.is_empty())
                .then(|| format!("{} = {}", lines.join("/"), String::from_iter(word)))
        };
        let (rows, word) = (&self.rows[..], &self.word[..]);
        let all = [
            text(&rows[..height - 1], 0..width, word),
            text(&rows[1..], 0..width, word),
            text(rows, 0..width - 1, word),
            text(rows, 1..width, word),
            text(rows, 0..width, &word[..length - 1]),
            text(rows, 0..width, &word[1..]),
        ];
        all.into_iter().flatten().collect()
    }

    fn solutions(&self, most: usize) -> (Vec<Moves>, bool) {
        let read = |line: &str| {
            squares::as_pairs(&Row::of_line(line, &squares::cells), |_, _| false)
                .pop()?
                .answers
                .pop()?
                .moves
        };
        listed(&self.instance, most, read)
    }
}
