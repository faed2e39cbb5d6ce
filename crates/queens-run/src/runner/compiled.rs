//! Runs a compiled program, and records it with gdb.

use super::start::Role;
use super::tool::Tool;
use super::workspace::{Workspace, safe};
use super::{built, pascal};
use crate::failure::Failure;
use crate::language::ProgramLanguage;
use crate::recording::{Ending, How};
use crate::trial::Trial;
use serde_json::{Value, json};

/// The status with which `unbuffered.c` ends a program when `new` fails.
const OUT_OF_MEMORY: i32 = 251;

/// `compiler` has made it, and has the libraries that it needs.
pub fn run(
    workspace: &Workspace,
    compiler: &Tool,
    language: ProgramLanguage,
    trial: &Trial,
) -> Result<String, Failure> {
    let size = [trial.size.unwrap_or(8).to_string()];
    let arguments = if trial.call.is_some() { &size[..] } else { &trial.arguments };
    workspace.lay_out("work", trial, str::to_owned)?;
    let result = || {
        let event = serde_json::from_str::<(String, Value)>(
            &workspace.read("streams/result", trial.output),
        );
        event.map_or(String::new(), |(_, value)| format!("{}\n", json!(["result", value])))
    };
    if trial.lines > 0 {
        return Ok(record(workspace, compiler, trial, arguments)? + &result());
    }
    let ran = built::run(workspace, compiler, trial, arguments)?;
    let of_pascal = (language == ProgramLanguage::Pascal)
        .then(|| pascal::runtime_error(&ran, &safe(&trial.name)));
    let ending = match &ran.status {
        Err(limit) => limit.clone(),
        Ok(status) if status.code() == Some(OUT_OF_MEMORY) => Ending::of(How::Memory),
        Ok(status) => of_pascal.flatten().unwrap_or(Ending::of_status(*status)),
    };
    Ok(workspace.streams(&ran, trial) + &result() + &ending.event())
}

/// A gdb that has no Python, or may not trace, records nothing, as if there were none.
fn record(
    workspace: &Workspace,
    compiler: &Tool,
    trial: &Trial,
    arguments: &[String],
) -> Result<String, Failure> {
    let Some(mut gdb) = Tool::all(&["gdb"]).into_iter().next() else {
        return Ok(Ending::default().event());
    };
    gdb.readable.extend_from_slice(&compiler.readable);
    workspace.write_tools(&[recorder!("record_gdb.py")])?;
    let mut job = json!(trial);
    (job["recorded"], job["arguments"]) = (safe(&trial.recorded).into(), json!(arguments));
    let (script, program) = (workspace.path("tools/record_gdb.py"), built::path(workspace));
    let flags = ["-nx", "-batch-silent", "-x", &script, &program];
    match workspace.run(Role::Debugger(trial), (&gdb, &gdb.path), &flags, Some(job)) {
        Err(Failure::NotStarted(error)) if error.kind() != std::io::ErrorKind::Interrupted => {
            Ok(Ending::default().event())
        }
        ran => Ok(workspace.events(&ran?)),
    }
}
