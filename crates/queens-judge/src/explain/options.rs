//! What the user may say about a program.

use crate::check::Expect;
use queens_present::Phrase;

#[derive(Clone, Debug)]
pub struct Options {
    pub size: Option<usize>,
    pub call: Option<String>,
    pub input: Option<String>,
    pub board: Option<String>,
    pub expect: Option<Expect>,
    /// For each plain run.
    pub seconds: u32,
    /// Whether the recording is to be watched, and so should go to the end.
    pub wants_whole: bool,
    /// It says that the source's encoding is a guess.
    pub doubt: Option<Phrase>,
}

impl Default for Options {
    fn default() -> Self {
        let (size, call, input, board, expect) = Default::default();
        Self { size, call, input, board, expect, seconds: 5, wants_whole: false, doubt: None }
    }
}
