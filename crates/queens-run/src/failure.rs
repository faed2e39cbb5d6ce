//! Why a program could not be run, or a recording read. None of these is the program's fault.

use crate::language::ProgramLanguage;

#[derive(Debug)]
pub enum Failure {
    NotStarted(std::io::Error),
    /// The language, and the tool that it usually has.
    NoTool(ProgramLanguage, &'static str),
    /// One function of a program in that language cannot be called.
    NoCall(ProgramLanguage),
    /// At that line of the recording.
    Damaged(usize),
    Newer,
    /// It has more steps than that.
    TooLong(usize),
    Unfinished,
}
