//! How a command ends.

use queens_core::{Cursor, Position};
use queens_present::{Fill, Language, Phrase, Words, printable};
use std::{fmt::Display, io, path::Path};

pub enum Outcome {
    Success,
    /// Says what has none.
    NoSolution(String),
    /// A check, whose report has said why.
    Failed,
}

impl Outcome {
    pub fn none_for(position: &Position) -> Self {
        let size = format!("N = {}", position.size());
        Self::NoSolution(if position.is_empty() { size } else { "this position".into() })
    }

    /// The outcome of a search that stopped at `cursor`.
    pub fn at(cursor: &Cursor) -> Self {
        let has_none = cursor.is_done() && cursor.counters().solutions == 0;
        if has_none { Self::none_for(cursor.position()) } else { Self::Success }
    }
}

pub enum Failure {
    Input(String),
    Output(io::Error),
}

impl Failure {
    pub fn in_file(path: &Path, why: impl Display) -> Self {
        Self::Input(format!("{}: {why}", shown(path)))
    }
}

/// A student chooses a file's name, so it is no safer to print than what is in the file.
pub fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy(), usize::MAX)
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

impl From<Phrase> for Failure {
    fn from(fault: Phrase) -> Self {
        Self::Input(fault.text(&english()))
    }
}

/// The command line's own messages are in English.
pub fn english() -> Words {
    Words::new(Language::English, Fill::Columns)
}
