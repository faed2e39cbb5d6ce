//! What compiling has made, or why it has made nothing.

use super::start::{Ran, Role};
use super::tool::Tool;
use super::workspace::Workspace;
use crate::failure::Failure;
use crate::recording::{Ending, Facts, How};
use crate::trial::Trial;
use serde_json::{Value, json};
use std::env::consts::EXE_SUFFIX;

/// Their names in the folder `build`, which no file of hers has: her program, and its copy that records.
pub const PLAIN: &str = "queens-program";
pub const COPY: &str = "queens-copy";

pub fn executable(name: &str) -> String {
    format!("{name}{EXE_SUFFIX}")
}

fn path(workspace: &Workspace, name: &str) -> String {
    workspace.path(&format!("build/{}", executable(name)))
}

/// A confined linker cannot mark it so.
pub fn make_runnable(path: impl AsRef<std::path::Path>) -> Result<(), Failure> {
    std::fs::symlink_metadata(&path).map_err(Failure::NotStarted)?;
    #[cfg(unix)]
    std::fs::set_permissions(path, std::os::unix::fs::PermissionsExt::from_mode(0o700))
        .map_err(Failure::NotStarted)?;
    Ok(())
}

/// `tool` has made it, and has the libraries that it needs. A call of ours is given the size.
pub fn run(workspace: &Workspace, tool: &Tool, name: &str, trial: &Trial) -> Result<Ran, Failure> {
    make_runnable(path(workspace, name))?;
    workspace.lay_out("work", trial, str::to_owned)?;
    workspace.run(Role::Program(trial), (tool, path(workspace, name)), &arguments(trial), None)
}

/// The event in what `caller.c` or `caller.cpp` has written.
pub fn result_event(written: &str) -> String {
    let event = serde_json::from_str::<(String, Value)>(written);
    event.map_or(String::new(), |(_, value)| format!("{}\n", json!(["result", value])))
}

pub fn arguments(trial: &Trial) -> Vec<String> {
    let size = trial.call.as_ref().map(|_| trial.size.unwrap_or(8).to_string());
    size.into_iter().chain(trial.arguments.clone()).collect()
}

/// Whether the compiler's last step has worked, and has made a program that prints 8.
pub fn check_known_program(
    workspace: &Workspace,
    tool: &Tool,
    mut last: Ran,
) -> Result<(), Failure> {
    if last.succeeded() && make_runnable(path(workspace, PLAIN)).is_ok() {
        last = run(
            workspace,
            tool,
            PLAIN,
            &Trial { name: "any".into(), seconds: 20, output: 100, ..Trial::default() },
        )?;
        if last.output.trim() == "8" {
            return Ok(());
        }
    }
    Err(Failure::ToolFails(tool.name(), last.complaint()))
}

/// A compiler's first error.
#[derive(Clone, Default)]
pub struct CompileError {
    /// Empty where it names none.
    pub file: String,
    pub line: Option<u32>,
    pub message: String,
    /// Whether it is about something in the system's headers, which differ between systems.
    pub involves_system: bool,
}

impl CompileError {
    /// Of two ways to compile it, the one that got further is more likely hers.
    pub fn is_further_than(&self, other: &Self) -> bool {
        self.line > other.line
    }

    pub fn outcome(self, main: &str, may_compile_elsewhere: bool) -> (Facts, Ending) {
        let Self { file, line, message, .. } = self;
        let (line, message) = match line {
            Some(line) if !main.ends_with(&file) => (None, format!("{file}:{line}: {message}")),
            _ => (line, message),
        };
        (
            Facts { may_compile_elsewhere, ..Facts::default() },
            Ending { how: How::Compile, line, message },
        )
    }
}
