//! What we keep with a recording, and the words for a run or a recording that has failed.

use super::program::Program;
use super::topic::Topic;
use crate::chapter::Exercise;
use crate::check::Expect;
use crate::task::Part;
use queens_present::{Phrase, grouped};
use queens_run::{Failure, How, Lack, Outside, ProgramLanguage, first_line};
use serde::{Deserialize, Serialize};

pub type Recording = queens_run::Recording<Header>;

/// For events that come with no first line. Its header is empty.
pub fn parse_events(events: &str) -> Result<Recording, Failure> {
    Recording::parse(&(first_line(&Header::default()) + events))
}

/// The first line: the program, and how it was run.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Header {
    #[serde(flatten)]
    pub program: Program,
    #[serde(default)]
    pub problem: Topic,
    /// Whether somebody has said which problem it is.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_told: bool,
    /// For any problem but queens, what this run was asked for, and the instances that it has got right.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub exercise: Option<Exercise>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub passed: Vec<String>,
    /// Whether that instance is written into it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub has_own_instance: bool,
    /// Whether it may have been working on another instance, or another problem.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_unproved: bool,
    /// Whether a right program too may run out of time on it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_slow: bool,
    /// The file that was started, if the program has several.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub main: Option<String>,
    /// N, if it was ours to choose.
    pub size: Option<usize>,
    /// Whether that is the size that it has by itself, and that the user has asked for.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub has_own_size: bool,
    pub call: Option<String>,
    /// What it prints before it reads N.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub prompt: Option<String>,
    /// The variable that the user has named.
    pub board: Option<String>,
    pub expect: Option<Expect>,
    /// The sizes at which other runs were right.
    #[serde(default)]
    pub right: Vec<usize>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub doubt: Option<Doubt>,
    /// Whether it has no steps because the recorded run went another way.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub has_other_steps: bool,
    /// Or because no copy of it could be made that records.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub has_no_copy: bool,
    /// What a run with the compiler's sanitizers has found.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub outside: Option<Outside>,
    #[serde(default, skip_serializing_if = "Stated::is_empty")]
    pub stated: Stated,
    /// What it gives, by all the sizes at which it was right.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub gives: Vec<Part>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub remarks: Vec<Remark>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub unsearched: Option<Unsearched>,
}

/// What the user has asked for, as against what we have inferred.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Stated {
    pub size: Option<usize>,
    pub expect: Option<Expect>,
    pub base: Option<i32>,
}

impl Stated {
    fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

/// A size outside the usual ones at which it goes wrong.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Remark {
    pub size: usize,
    pub how: How,
    pub line: Option<u32>,
    pub error: String,
}

/// A run that came to right answers in too few steps to have searched.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Unsearched {
    pub size: usize,
    pub steps: usize,
}

impl From<Unsearched> for Phrase {
    fn from(Unsearched { size, steps }: Unsearched) -> Self {
        Self::new("explain-unsearched").with("n", size).with("steps", steps)
    }
}

/// What was seen outside this run, and may excuse its failure.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Doubt {
    /// Her own compiler, or her libraries, may take it.
    Compiler,
    Random,
    /// A second run went another way.
    Differs,
    /// It opens files, and may have lacked one.
    File,
}

pub fn worded(failure: Failure) -> Phrase {
    match failure {
        Failure::NotStarted(cause) => Phrase::new("program-not-started").with("cause", cause),
        Failure::NoRoom(cause) => Phrase::new("program-no-room").with("cause", cause),
        Failure::Killed => Phrase::new("program-killed"),
        Failure::ToolFails(tool, said) => {
            Phrase::new("tool-fails").with("tool", tool).with("error", said)
        }
        Failure::Unconfinable(Lack::Landlock) => Phrase::new("confine-no-landlock"),
        Failure::Unconfinable(Lack::Seccomp) => {
            Phrase::new("confine-lacks").with("what", "seccomp")
        }
        Failure::Unconfinable(Lack::SandboxExec) => {
            Phrase::new("confine-lacks").with("what", "sandbox-exec")
        }
        Failure::Unconfinable(Lack::Windows) => Phrase::new("confine-not-windows"),
        Failure::Unconfinable(Lack::Tool(tool)) => Phrase::new("confine-tool").with("tool", tool),
        Failure::NoTool(ProgramLanguage::Python, _) => Phrase::new("tool-python"),
        Failure::NoTool(ProgramLanguage::Pascal, tool) => {
            Phrase::new("tool-pascal").with("tool", tool)
        }
        Failure::NoTool(ProgramLanguage::Java, _) => Phrase::new("tool-java"),
        Failure::NoTool(ProgramLanguage::JavaScript, _) => Phrase::new("tool-node"),
        Failure::Command(said) => Phrase::new("program-command-fails").with("error", said),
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
