//! `queens check`, on files as students' programs print them.

mod class;
mod encodings;
mod exports;
mod grades;
mod grids;
mod homework;
mod limits;
mod moodle;
mod reading;
mod reports;
mod styles;

use queens_tests::{Ran, printed, queens, run};
use serde_json::Value;
use std::fs;

type Rows = Vec<usize>;

fn solutions(n: usize) -> Vec<Rows> {
    let list = printed(&format!("solve {n} --algorithm recursive"));
    list.lines().map(|line| line.split(' ').map(|row| row.parse().unwrap()).collect()).collect()
}

fn check_text(bytes: impl AsRef<[u8]>, flags: &str) -> Ran {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, bytes).unwrap();
    run(queens(&format!("check {flags}")).stdin(fs::File::open(&file).unwrap()))
}

#[track_caller]
fn check(bytes: impl AsRef<[u8]>, flags: &str) -> Value {
    let ran = check_text(bytes, &format!("--format json {flags}"));
    let report: Value = serde_json::from_str(&ran.out).unwrap_or_else(|_| panic!("{ran:?}"));
    assert_eq!(ran.code, i32::from(report["passed"] != true), "{ran:?}");
    report["files"][0].clone()
}
