//! What ends a command with exit status 2.

use crate::output::english;
use queens_present::Phrase;
use std::io;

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
