//! `queens explain`, on programs in every style, right and wrong.

#![cfg(target_os = "linux")]

mod any_language;
mod assignment_file;
mod assignments;
mod chapter;
mod chapter_assignments;
mod confinement;
mod copies;
mod dialects;
mod ending;
mod fixes;
mod handing_back;
mod java;
mod javascript;
mod limits;
mod mistakes;
mod mutations;
mod plain;
mod recordings;
mod right;
mod second_judge;
mod tools;
mod whole_output;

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
        Self(tempfile::tempdir().unwrap()).and(name, text)
    }

    fn and(self, name: &str, text: &str) -> Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
        self
    }

    fn path(&self, name: &str) -> std::path::PathBuf {
        self.0.path().join(name)
    }

    fn queens(&self, arguments: &str) -> Command {
        let mut command = queens(arguments);
        // Only a test of the limit may meet it, however slow the machine.
        let runs = arguments.starts_with("explain") || arguments.contains("--run");
        if runs && !arguments.contains("--seconds") {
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

/// The verdict, and the recording's events.
#[track_caller]
fn recorded(name: &str, text: &str, flags: &str) -> (Value, Vec<Value>) {
    let folder = Folder::with(name, text);
    let found =
        json_of(&folder.run(&format!("explain {name} --format json --save a.queens {flags}")));
    let events = fs::read_to_string(folder.path("a.queens")).unwrap();
    (found, events.lines().skip(1).map(|line| serde_json::from_str(line).unwrap()).collect())
}

/// Each variable must have had that value, which is in JSON.
#[track_caller]
fn assert_values(events: &[Value], values: &[(&str, &str)]) {
    for (name, value) in values {
        let had =
            Vec::from_iter(events.iter().filter(|event| event[1] == *name).map(|event| &event[2]));
        assert!(
            had.contains(&&serde_json::from_str(value).unwrap()),
            "{name} was never {value}: {had:?}"
        );
    }
}

/// What `check` says of each student in the folder `c`: her name, and `right`, `failed`, `look` or `error`.
#[track_caller]
fn marks(command: &mut Command) -> Vec<(String, &'static str)> {
    let ran = run(command.args(["--format", "json", "c"]));
    let report: Value = serde_json::from_str(&ran.out).unwrap_or_else(|_| panic!("{ran:?}"));
    let files = report["files"].as_array().unwrap();
    let mark = |student: &Value| {
        let has_error = files
            .iter()
            .any(|file| file["student"] == student["name"] && file["error"].is_string());
        let marks = [
            (student["passed"] == true, "right"),
            (student["needs_review"] == true, "look"),
            (has_error, "error"),
        ];
        let mark = marks.into_iter().find(|(is_so, _)| *is_so).map_or("failed", |(_, mark)| mark);
        (format!("{}: {}", student["name"].as_str().unwrap(), student["note"]), mark)
    };
    report["students"].as_array().unwrap().iter().map(mark).collect()
}

/// Marks those programs as a class. Each name begins with the mark that it must get.
#[track_caller]
fn assert_marked(programs: &[(&str, String)], flags: &str) {
    let add =
        |folder: Folder, (name, text): &(&str, String)| folder.and(&format!("c/{name}"), text);
    let folder = programs.iter().fold(Folder::with("c/.keep", ""), add);
    let marks = marks(&mut folder.queens(&format!("check --run {flags}")));
    let students = std::collections::BTreeSet::from_iter(
        programs.iter().map(|(name, _)| name.split('/').next()),
    );
    assert_eq!(marks.len(), students.len(), "{marks:#?}");
    let wrong = Vec::from_iter(
        marks.iter().filter(|(student, mark)| !student.starts_with(&format!("c/{mark}"))),
    );
    assert!(wrong.is_empty(), "{wrong:#?}");
}

/// It reads N, and wants the first solution, or "No solution", and then the count.
const WEEK_9: &str = include_str!("../../../assets/assignments/first-and-count.toml");

/// The program that does so, with `old` replaced.
#[track_caller]
fn week_9(old: &str, new: &str) -> String {
    changed("first_and_count.py", old, new)
}

/// How `passed_down.py` starts.
const START: &str = r#"place(int(input("N? ")), [])"#;

fn started(start: &str) -> String {
    changed("passed_down.py", START, start)
}

/// The same program with one of its diagonals untested.
fn spoilt(text: String) -> String {
    text.replace("abs(other - row)", "other - row").replace("abs(q[i] - row)", "q[i] - row")
}

/// The text of the line that is blamed.
fn blamed<'a>(found: &Value, text: &'a str) -> &'a str {
    let line = found["line"].as_u64().and_then(|line| text.lines().nth(line as usize - 1));
    line.unwrap_or_default().trim()
}
