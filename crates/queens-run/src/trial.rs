//! What is to be run, and within which limits.

use crate::screening::variants::Screening;
use serde::Serialize;

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Trial {
    /// The file that is started, and its text.
    pub name: String,
    pub source: String,
    /// Whether it is only read or compiled, for its [`crate::Facts`]. The first trial must be.
    pub surveys: bool,
    /// Whether it is run with checks of its indices, for [`crate::Facts::outside`].
    pub checks_memory: bool,
    /// The variants that are run in its place, each as a plain run would be.
    #[serde(skip)]
    pub screening: Option<Screening>,
    /// What builds and starts it, in a language that we do not know.
    pub command: Option<String>,
    pub size: Option<usize>,
    pub input: String,
    /// Whether the input stays open, as a keyboard does. The run then ends if it asks for more.
    pub holds_input: bool,
    pub arguments: Vec<String>,
    pub call: Option<String>,
    /// For a survey: a call that later trials may make, so that it need not be compiled again.
    pub entry: Option<String>,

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

impl Trial {
    /// For a recorder: the lines to record; 1 if the run ends there; the items kept of a list, and of each
    /// side of a table, since arrays are often far larger than the board; the rows past which a table
    /// that grows gives only its length; the calls recorded; and the calls that show endless recursion.
    pub(crate) fn recording_limits(&self) -> [usize; 7] {
        let n = self.size.unwrap_or(12);
        [self.lines as usize, self.stops.into(), (n * n).max(70), n + 2, 16, 200, 5_000]
    }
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
