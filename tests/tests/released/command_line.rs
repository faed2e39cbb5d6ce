//! Replays `transcript.txt`: each `$ command`, what it printed, and its exit status.

use super::file;
use queens_tests::{output_of, program, run};
use serde_json::Value;
use std::path::Path;
use std::process::Command;

/// Whether `now` has all that `released` has. An object may gain keys.
fn keeps(released: &Value, now: &Value) -> bool {
    match (released, now) {
        (Value::Object(released), Value::Object(now)) => {
            released.iter().all(|(key, value)| now.get(key).is_some_and(|now| keeps(value, now)))
        }
        (Value::Array(released), Value::Array(now)) => {
            released.len() == now.len() && released.iter().zip(now).all(|(a, b)| keeps(a, b))
        }
        _ => released == now,
    }
}

fn json_values(text: &str) -> Value {
    let values = serde_json::Deserializer::from_str(text).into_iter::<Value>();
    values.map(|value| value.unwrap_or_else(|error| panic!("{error}: {text}"))).collect()
}

#[test]
fn each_command_prints_what_it_did_and_exits_as_it_did() {
    let folder = tempfile::tempdir().unwrap();
    output_of(Command::new("cp").arg("-R").arg(file(".")).arg(folder.path()));
    let queens = program("queens");
    let programs = Path::new(queens.get_program()).parent().unwrap();
    let path = format!("{}:{}", programs.display(), std::env::var("PATH").unwrap());

    let entries: Vec<&str> = include_str!("transcript.txt").split("\n$ ").skip(1).collect();
    assert!(entries.len() > 60);
    let changes = entries.into_iter().filter_map(|entry| {
        let (command, rest) = entry.split_once('\n').unwrap();
        let (printed, status) = rest.rsplit_once("exit ").unwrap();
        let mut shell = Command::new("sh");
        shell.args(["-c", command]).current_dir(&folder).env_remove("LANGUAGE");
        let ran = run(shell.env("PATH", &path).env("LC_ALL", "en_US.UTF-8"));
        let is_same = match command.contains("--format json") {
            true => keeps(&json_values(printed), &json_values(&ran.out)),
            false => printed == ran.out,
        };
        (!is_same || status.trim() != ran.code.to_string()).then(|| format!("{command}: {ran:?}"))
    });
    assert_eq!(changes.collect::<Vec<_>>(), [""; 0]);
}
