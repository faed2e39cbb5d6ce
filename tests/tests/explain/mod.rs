//! `queens explain`, on programs in every style, right and wrong.

#![cfg(target_os = "linux")]

mod limits;
mod mistakes;
mod mutations;
mod recordings;
mod right;

use queens_tests::{Ran, queens, run};
use serde_json::Value;
use std::fs;
use std::process::Command;

fn source(name: &str) -> String {
    fs::read_to_string(format!("{}/tests/explain/programs/{name}", env!("CARGO_MANIFEST_DIR")))
        .unwrap()
}

/// One of the right programs, with `old` replaced.
#[track_caller]
fn changed(name: &str, old: &str, new: &str) -> String {
    let source = source(name);
    assert!(source.contains(old), "{old} in {name}");
    source.replacen(old, new, 1)
}

/// A folder to work in, which also stands for the home of the settings.
struct Folder(tempfile::TempDir);

impl Folder {
    fn with(name: &str, text: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join(name), text).unwrap();
        Self(folder)
    }

    fn queens(&self, arguments: &str) -> Command {
        let mut command = queens(arguments);
        // Only a test of the limit may meet it, however slow the machine.
        if arguments.starts_with("explain") && !arguments.contains("--seconds") {
            command.args(["--seconds", "600"]);
        }
        command.current_dir(self.0.path()).env("XDG_CONFIG_HOME", self.0.path());
        command
    }

    fn run(&self, arguments: &str) -> Ran {
        run(&mut self.queens(arguments))
    }
}

#[track_caller]
fn json_of(ran: &Ran) -> Value {
    let found: Value = serde_json::from_str(&ran.out).unwrap_or_else(|_| panic!("{ran:?}"));
    assert_eq!(ran.code, i32::from(found["verdict"] != "right"), "{found}");
    found
}

#[track_caller]
fn explain(name: &str, text: &str, flags: &str) -> Value {
    json_of(&Folder::with(name, text).run(&format!("explain {name} --format json {flags}")))
}

/// The text of the line that is blamed.
fn blamed<'a>(found: &Value, text: &'a str) -> &'a str {
    let line = found["line"].as_u64().and_then(|line| text.lines().nth(line as usize - 1));
    line.unwrap_or_default().trim()
}
