//! Why a program could not be run, or a recording read. None of these is the program's fault.

use crate::language::ProgramLanguage;

#[derive(Debug)]
pub enum Failure {
    NotStarted(std::io::Error),
    /// The system cannot confine a program, for that reason.
    Unconfinable(Lack),
    /// The temporary folder is full.
    NoRoom(std::io::Error),
    /// Something else ended it, such as the system when it is short of memory.
    Killed,
    /// That tool fails on a program that is known to be good, and says this.
    ToolFails(String, String),
    /// The language, and the tool that it usually has.
    NoTool(ProgramLanguage, &'static str),
    /// The command that the user gave does not start, and says this.
    Command(String),
    /// One function of a program in that language cannot be called.
    NoCall(ProgramLanguage),
    /// At that line of the recording.
    Damaged(usize),
    Newer,
    /// It has more steps than that.
    TooLong(usize),
    Unfinished,
}

#[derive(Debug)]
pub enum Lack {
    Landlock,
    Seccomp,
    SandboxExec,
    Windows,
    /// That tool works only unconfined.
    Tool(String),
}
