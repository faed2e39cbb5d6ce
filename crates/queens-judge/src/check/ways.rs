//! The ways in which a file might draw its boards. Lists and pairs are read in every one.

use super::grid::{Symbols, squares_in};
use super::lines::is_prose;
use super::places::Places;
use std::cmp::Reverse;
use std::collections::BTreeMap;

#[derive(Clone, Debug, PartialEq)]
pub enum Way<'a> {
    /// It draws none.
    Numbers,
    /// Nor here, and a list has one number to a line.
    Column,
    /// A row to a line, in two symbols. Every square is checked.
    Cells(Symbols<'a>),
    /// Two symbols, with the lines broken anywhere or nowhere.
    Stream(Symbols<'a>),
    Places(Places),
    /// A sentence for each queen, such as `Queen 1 is in column 3`.
    Sentences,
}

impl<'a> Way<'a> {
    /// All that the start of a file gives some ground for, the strictest first.
    pub fn all_for(start: &'a str) -> Vec<Self> {
        let lone = start
            .lines()
            .filter(|line| line.trim().len() == 1 && line.trim().parse::<u8>().is_ok());
        let mut all = vec![Self::Numbers];
        all.extend((lone.count() >= 4).then_some(Self::Column));
        all.extend(Symbols::all_in(start).into_iter().map(Self::Cells));
        all.extend(stream_in(start).map(Self::Stream));
        all.extend(Places::all_in(start).into_iter().map(Self::Places));
        all.extend(start.lines().filter_map(square_in_words).nth(3).map(|_| Self::Sentences));
        all
    }

    /// Whether it can overlook damage, or find boards where none were meant.
    pub fn is_loose(&self) -> bool {
        matches!(self, Self::Stream(_) | Self::Places(_) | Self::Sentences)
    }

    pub fn two_empties(&self) -> Option<[&str; 2]> {
        let Self::Cells(symbols) = self else { return None };
        Some([symbols.empty, symbols.other_empty?])
    }

    /// The empty square and the queen.
    pub fn symbols(&self) -> [String; 2] {
        match self {
            Self::Cells(it) | Self::Stream(it) => [it.empty, it.queen].map(String::from),
            Self::Places(it) => [String::new(), it.queen.into()],
            Self::Numbers | Self::Column | Self::Sentences => [".", "Q"].map(String::from),
        }
    }
}

/// The last two numbers of a sentence that has two or three.
pub fn square_in_words(line: &str) -> Option<[i32; 2]> {
    let numbers = line.split(|c: char| !c.is_ascii_digit()).filter_map(|it| it.parse::<u8>().ok());
    match Vec::from_iter(numbers.take(4))[..] {
        [row, col] | [_, row, col] if is_prose(line) => Some([row, col].map(i32::from)),
        _ => None,
    }
}

/// The two commonest symbols. One square in N has a queen.
fn stream_in(start: &str) -> Option<Symbols<'_>> {
    let lines = start
        .lines()
        .map(|line| line.rsplit(':').next().unwrap_or(line))
        .filter(|it| !is_prose(it));
    let mut counts: BTreeMap<&str, usize> = BTreeMap::new();
    lines
        .flat_map(squares_in)
        .take(100_000)
        .for_each(|symbol| *counts.entry(symbol).or_default() += 1);
    let mut counts = Vec::from_iter(counts);
    counts.sort_by_key(|(_, count)| Reverse(*count));
    let [(empty, empties), (queen, queens), ..] = counts[..] else { return None };
    let width = (empties + queens + queens / 2) / queens;
    (4..=32).contains(&width).then_some(Symbols {
        empty,
        queen,
        width,
        has_labels: false,
        other_empty: None,
    })
}
