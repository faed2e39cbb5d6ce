//! What the user may say about a program.

use crate::check::Expect;
use queens_present::Phrase;

pub const LARGEST_SIZE: usize = 12;

#[derive(Clone, Debug)]
pub struct Options {
    pub size: Option<usize>,
    pub call: Option<String>,
    pub input: Option<String>,
    /// What builds and starts it, whatever its language.
    pub command: Option<String>,
    pub board: Option<String>,
    pub expect: Option<Expect>,
    /// Of processor time, for each plain run.
    pub seconds: u32,
    /// MiB.
    pub memory: u32,
    pub confinement: Confinement,
    pub steps: Steps,
    /// It says that the source's encoding is a guess.
    pub doubt: Option<Phrase>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Confinement {
    Required,
    WherePossible,
    None,
}

/// What is worth recording.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Steps {
    OfFailures,
    /// Of a right program too, enough to name its board.
    Some,
    /// It is to be watched.
    All,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            size: None,
            call: None,
            input: None,
            command: None,
            board: None,
            expect: None,
            seconds: 5,
            memory: 1024,
            confinement: Confinement::WherePossible,
            steps: Steps::Some,
            doubt: None,
        }
    }
}
