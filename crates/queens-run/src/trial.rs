//! What is to be run, and within which limits.

use serde::Serialize;

#[derive(Clone, Debug, Serialize)]
pub struct Trial {
    pub source: String,
    pub size: Option<usize>,
    pub input: String,
    pub arguments: Vec<String>,
    pub call: Option<String>,
    /// Functions that are known to start a program, the likeliest first.
    pub entries: &'static [&'static str],
    /// Whether only the file's definitions are run before the call.
    pub alone: bool,
    /// How many lines to record, and whether the run ends there.
    pub lines: u32,
    pub stops: bool,
    pub seconds: u32,
    pub output: usize,
    /// Whether the recorder must keep the time itself.
    pub watched: bool,
}
