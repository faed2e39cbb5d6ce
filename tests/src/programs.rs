//! Runs the workspace's programs, and others.

use serde_json::Value;
use std::path::PathBuf;
use std::process::{Command, Output};
use std::sync::LazyLock;

/// Cargo is asked to build them and to name them, so that no test can run a stale one.
static PROGRAMS: LazyLock<Vec<PathBuf>> = LazyLock::new(|| {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--locked", "--message-format=json-render-diagnostics"]);
    let messages = output_of(cargo.current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/..")));
    let messages = messages.lines().filter_map(|line| serde_json::from_str::<Value>(line).ok());
    messages.filter_map(|message| Some(message["executable"].as_str()?.into())).collect()
});

/// A program of this workspace, in English whatever the machine's locale.
pub fn program(name: &str) -> Command {
    let path = PROGRAMS.iter().find(|path| path.file_stem().is_some_and(|stem| stem == name));
    let mut command = Command::new(path.expect("a program of this workspace"));
    command.env_remove("LANGUAGE").env("LC_ALL", "en_US.UTF-8");
    command
}

/// How a program ended, and what it wrote.
#[derive(Debug, PartialEq)]
pub struct Ran {
    /// Its exit status.
    pub code: i32,
    /// Its standard output.
    pub out: String,
    /// Its standard error.
    pub err: String,
}

/// Runs `command` to its end.
#[track_caller]
pub fn run(command: &mut Command) -> Ran {
    let Output { status, stdout, stderr } = command
        .output()
        .unwrap_or_else(|error| panic!("{command:?}: {error}; run `cargo xtask test`"));
    let [out, err] = [stdout, stderr].map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    Ran { code: status.code().unwrap_or(-1), out, err }
}

/// The standard output of a command that must succeed.
#[track_caller]
pub fn output_of(command: &mut Command) -> String {
    let ran = run(command);
    assert_eq!(ran.code, 0, "{command:?}: {}{}", ran.err, ran.out);
    ran.out
}

/// `queens`, with arguments that are separated by spaces.
pub fn queens(arguments: &str) -> Command {
    let mut command = program("queens");
    command.args(arguments.split_whitespace());
    command
}
