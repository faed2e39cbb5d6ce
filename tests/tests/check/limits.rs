//! Files that are too large, and how much memory the others take.

use super::check_text;
use queens_tests::{Ran, assert_refused, printed, queens, run};
use std::fs;
use std::path::Path;
use std::process::Command;

#[test]
fn limits_are_stated_when_they_are_passed() {
    let huge = tempfile::NamedTempFile::new().unwrap();
    huge.as_file().set_len((1 << 30) + 1).unwrap();
    assert_refused(queens("check").arg(huge.path()), "limit of 1 GiB");
    let ran = check_text(printed("solve 17 --limit 1"), "--all");
    assert!(ran.code == 2 && ran.err.contains("up to 16"), "{ran:?}");
}

/// `queens check`, with so many megabytes of address space.
fn within(megabytes: u32, flags: &str, path: &Path) -> Ran {
    let script =
        format!("ulimit -v {}; exec \"$0\" check --lang en {flags} \"$1\"", megabytes << 10);
    run(Command::new("sh").args(["-c", &script]).arg(queens("").get_program()).arg(path))
}

#[test]
fn one_students_huge_file_does_not_cost_the_report() {
    let class = tempfile::tempdir().unwrap();
    fs::write(class.path().join("a.txt"), "2 4 1 3\n".repeat(20_000_001)).unwrap();
    fs::write(class.path().join("b.txt"), "2 4 1 3\n").unwrap();
    let ran = within(600, "", class.path());
    assert!(ran.code == 2 && ran.err.contains("20,000,000 answers"), "{ran:?}");
    assert!(ran.out.ends_with("Passed: 1 of 2.\n"), "{ran:?}");
}

#[test]
fn a_long_line_takes_a_few_times_its_size() {
    let file = tempfile::NamedTempFile::new().unwrap();
    for part in ["[2,4,1,3],", "1 ", "Q", ".Q.. ", "(1,2) ", "2413 "] {
        fs::write(&file, part.repeat(30_000_000 / part.len())).unwrap();
        let ran = within(350, "", file.path());
        assert!(ran.code == 1 && ran.err.is_empty(), "{part}: {} {}", ran.code, ran.err);
    }
}

#[test]
fn a_json_report_fits_where_the_table_does() {
    let class = tempfile::tempdir().unwrap();
    for student in 0..3_000 {
        fs::write(class.path().join(format!("{student}.txt")), "1 2 3 4 5 6 7 8\n".repeat(20))
            .unwrap();
    }
    for format in ["text", "json"] {
        let ran = within(100, &format!("--all --format {format}"), class.path());
        assert!(ran.code == 1 && ran.err.is_empty(), "{format}: {} {}", ran.code, ran.err);
    }
}
