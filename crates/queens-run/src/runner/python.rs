//! Runs Python in the interpreter that is on the PATH.

use super::process::{Folder, on_path};
use crate::failure::Failure;
use crate::language::ProgramLanguage;
use crate::recording::{Ending, How};
use crate::trial::Trial;
use serde_json::json;
use std::path::PathBuf;
use std::sync::OnceLock;

const WHERE_ARE_YOU: &str = "import sys; assert sys.version_info >= (3, 8); sys.stdout.buffer.write(sys.executable.encode())";

/// Windows has a `python` that only opens a shop, and version managers have slow stand-ins.
fn find(folder: &Folder) -> Result<PathBuf, Failure> {
    for name in on_path(&["python3", "python", "py"]) {
        if folder
            .run((&name, &["-c", WHERE_ARE_YOU]), "", (20, 10_000))?
            .status
            .is_ok_and(|it| it.success())
        {
            return Ok(folder.read("output", 10_000).into());
        }
    }
    Err(Failure::NoTool(ProgramLanguage::Python, "python3"))
}

pub fn run(folder: &Folder, trial: &Trial) -> Result<String, Failure> {
    static INTERPRETER: OnceLock<PathBuf> = OnceLock::new();
    let found = INTERPRETER.get().cloned().map_or_else(|| find(folder), Ok)?;
    let interpreter = INTERPRETER.get_or_init(|| found);
    folder.write(&[
        ("record_python.py", recorder!("record_python.py")),
        ("entry_point.py", recorder!("entry_point.py")),
        ("program.py", &trial.source),
        ("job.json", &json!(trial).to_string()),
    ])?;
    let ran = folder.run(
        (interpreter, &["-S", "record_python.py"]),
        "",
        (trial.seconds, trial.output),
    )?;
    let events = folder.events();
    let has_ended = events.lines().next_back().is_some_and(|last| last.starts_with("[\"end\""));
    let ending = match ran.status {
        _ if has_ended => return Ok(events),
        Err(limit) => Ending::of(limit),
        Ok(status) if status.success() => Ending::of(How::Finished),
        Ok(status) => Ending { how: How::Crashed, line: None, message: status.to_string() },
    };
    Ok(events + &ending.event())
}
