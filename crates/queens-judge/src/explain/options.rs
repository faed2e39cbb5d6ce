//! What the user may say about a program.

use super::topic::Topic;
use crate::chapter::Variant;
use crate::check::Expect;
use queens_present::Phrase;

pub const LARGEST_SIZE: usize = 12;
pub const USUAL_SECONDS: u32 = 5;

#[derive(Clone, Debug)]
pub struct Options {
    /// Without one, it is told from the program.
    pub problem: Option<Topic>,
    /// The only one to try, and the way in which the problem was set.
    pub instance: Option<String>,
    pub variant: Option<Variant>,
    pub size: Option<usize>,
    pub call: Option<String>,
    pub input: Option<String>,
    /// What builds and starts it, whatever its language.
    pub command: Option<String>,
    pub board: Option<String>,
    pub expect: Option<Expect>,
    /// The number of the first row in its lists.
    pub base: Option<i32>,
    /// Of processor time, for each plain run.
    pub seconds: Option<u32>,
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
    /// It is only to be proved right, so nothing is remarked on either.
    None,
    OfFailures,
    /// Of a right program too, enough to name its board.
    Some,
    /// It is to be watched.
    All,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            problem: None,
            instance: None,
            variant: None,
            size: None,
            call: None,
            input: None,
            command: None,
            board: None,
            expect: None,
            base: None,
            seconds: None,
            memory: 1024,
            confinement: Confinement::WherePossible,
            steps: Steps::Some,
            doubt: None,
        }
    }
}
