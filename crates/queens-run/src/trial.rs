//! What is to be run, and within which limits.

use serde::Serialize;

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Trial {
    /// The file that is started, and its text.
    pub name: String,
    pub source: String,
    /// Whether it is only read or compiled, for its [`crate::Facts`]. The first trial must be.
    pub surveys: bool,
    pub size: Option<usize>,
    pub input: String,
    /// Whether the input stays open, as a keyboard does. The run then ends if it asks for more.
    pub holds_input: bool,
    pub arguments: Vec<String>,
    pub call: Option<String>,
    /// Functions that are known to start a program, the likeliest first.
    pub entries: &'static [&'static str],
    /// Whether only the file's definitions are run before the call.
    pub alone: bool,
    /// The file to record, how many lines, and whether the run ends there. A plain run has none.
    pub recorded: String,
    pub lines: u32,
    pub stops: bool,
    /// Of processor time.
    pub seconds: u32,
    /// Whether it may sleep for longer than that. Python's pauses are then left out.
    pub patient: bool,
    /// Bytes.
    pub output: usize,
}

/// Another file of the same submission.
#[derive(Clone, Debug, PartialEq)]
pub struct File {
    /// Its path in the submission, with `/` between folders.
    pub name: String,
    pub bytes: Vec<u8>,
    /// Whether it is a module, a unit or a source file of this program.
    pub is_part: bool,
}
