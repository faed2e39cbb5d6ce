//! Runs a compiled program, and records it with gdb.

use super::compiler::compile;
use super::process::{Folder, Ran, on_path};
use crate::failure::Failure;
use crate::language::ProgramLanguage;
use crate::recording::{Ending, How};
use crate::trial::Trial;
use serde_json::{Value, json};
use std::env::consts::EXE_SUFFIX;

/// `built` keeps how compiling went, for the next trial.
pub fn run(
    folder: &Folder,
    language: ProgramLanguage,
    built: &mut Option<Result<(), Ending>>,
    trial: &Trial,
) -> Result<String, Failure> {
    let built = match built {
        Some(built) => built,
        None => built.insert(compile(folder, language, trial)?),
    };
    if let Err(failure) = built {
        return Ok(failure.event());
    }
    let size = Vec::from_iter(trial.call.as_ref().map(|_| trial.size.unwrap_or(8).to_string()));
    let arguments = if trial.call.is_some() { &size } else { &trial.arguments };
    let program = folder.path(&format!("program{EXE_SUFFIX}"));
    folder.write(&[("result", "")])?;
    let result = || {
        serde_json::from_str::<Value>(&folder.read("result", trial.output))
            .map_or(String::new(), |it| format!("{}\n", json!(["result", it])))
    };

    if let Some(gdb) = on_path(&["gdb"]).first().filter(|_| trial.lines > 0) {
        let mut job = json!(trial);
        (job["file"], job["arguments"]) = (language.file_name().into(), json!(arguments));
        job["seconds"] = (trial.seconds * 2 / 5).into();
        folder.write(&[
            ("job.json", &job.to_string()),
            ("record_gdb.py", recorder!("record_gdb.py")),
        ])?;
        let flags = ["-nx", "-batch-silent", "-x", "record_gdb.py", &*program.to_string_lossy()];
        folder.run((gdb, &flags), &trial.input, (trial.seconds + 10, trial.output))?;
        // A gdb that has no Python, or may not trace, is as good as none.
        let events = folder.events();
        if events.lines().next_back().is_some_and(|last| last.starts_with("[\"end\"")) {
            return Ok(events + &result());
        }
    }
    if trial.stops {
        return Ok(Ending::of(How::Time).event());
    }
    let arguments = Vec::from_iter(arguments.iter().map(String::as_str));
    let ran = folder.run((&program, &arguments), &trial.input, (trial.seconds, trial.output))?;
    let read = if ran.has_read && trial.call.is_none() { "[\"read\",false]\n" } else { "" };
    let output = json!(["out", folder.read("output", trial.output)]);
    Ok(format!(
        "{read}{output}\n{}{}",
        result(),
        ending(&ran, &folder.read("errors", 10_000), &folder.read("output", trial.output)).event()
    ))
}

/// A `void main` ends with any status, so only a signal or a reported error is a crash.
fn ending(ran: &Ran, errors: &str, output: &str) -> Ending {
    let status = match ran.status {
        Ok(status) => status,
        Err(limit) => return Ending::of(limit),
    };
    let report = [errors, output].into_iter().find_map(|text| {
        Some(&text[text.find("Runtime error").or(text.find("An unhandled exception"))?..])
    });
    let line =
        report.and_then(|it| it.split(" of program.pas").next()?.rsplit(' ').next()?.parse().ok());
    let message =
        report.unwrap_or(errors).lines().next().map(|it| it.split(" at $").next().unwrap_or(it));
    match status.code() {
        _ if errors.contains("bad_alloc") => Ending::of(How::Memory),
        Some(0..) if report.is_none() => Ending::of(How::Finished),
        _ if message == Some("Runtime error 2") => {
            Ending { how: How::Needs, line, message: "Assign".into() }
        }
        _ => Ending {
            how: How::Crashed,
            line,
            message: message.map_or(status.to_string(), Into::into),
        },
    }
}
