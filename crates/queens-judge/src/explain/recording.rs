//! What we keep with a recording, and the words for a run or a recording that has failed.

use super::program::Program;
use crate::check::Expect;
use queens_present::{Phrase, grouped};
use queens_run::{Failure, ProgramLanguage};
use serde::{Deserialize, Serialize};

pub type Recording = queens_run::Recording<Header>;

/// The first line: the program, and how it was run.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Header {
    #[serde(flatten)]
    pub program: Program,
    /// N, if it was ours to choose.
    pub size: Option<usize>,
    pub call: Option<String>,
    /// The variable that the user has named.
    pub board: Option<String>,
    pub expect: Option<Expect>,
    /// The sizes at which other runs were right.
    #[serde(default)]
    pub right: Vec<usize>,
}

pub fn worded(failure: Failure) -> Phrase {
    match failure {
        Failure::NotStarted(cause) => Phrase::new("program-not-started").with("cause", cause),
        Failure::NoTool(ProgramLanguage::Python, _) => Phrase::new("tool-python"),
        Failure::NoTool(ProgramLanguage::Pascal, tool) => {
            Phrase::new("tool-pascal").with("tool", tool)
        }
        Failure::NoTool(_, tool) => Phrase::new("tool-c").with("tool", tool),
        Failure::NoCall(language) => {
            Phrase::new("program-no-call").with("language", language.name())
        }
        Failure::Damaged(line) => Phrase::new("recording-damaged").on_line(line),
        Failure::Newer => Phrase::new("recording-newer"),
        Failure::TooLong(most) => {
            Phrase::new("recording-too-long").with("most", grouped(most as u64))
        }
        Failure::Unfinished => Phrase::new("recording-unfinished"),
    }
}
