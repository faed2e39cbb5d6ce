//! How a command ends.

use queens_core::{Cursor, Position};
use queens_present::{Fill, Language, Phrase, Words};
use std::io;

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

/// What ends a command with exit status 2.
pub enum Failure {
    /// What is wrong with the arguments or the input.
    Input(String),
    Output(io::Error),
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
