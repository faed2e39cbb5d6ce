//! What is said about a file, and about a class.

use super::{check, check_text};
use queens_tests::{printed, queens, run};
use serde_json::json;
use std::fs;

#[test]
fn findings_name_the_line_the_pair_and_what_is_missing() {
    let ran = check_text("My answers\n246135\n362514\n362514\n135246\n", "--all");
    let expected = "\
Read as: strings of digits counted from 1; N = 6; UTF-8
Lines passed over: 1
line 4 repeats line 3.
line 5: r1c1 and r6c6 share a diagonal.
2 solutions are missing, of 4:
  4 1 5 2 6 3
  5 3 1 6 4 2
(A list gives the row of the queen in each column; r6c4 is the sixth row and the fourth column.)
Failed. Correct and different: 2 of 4.
";
    assert_eq!((ran.code, &*ran.out), (1, expected));
}

#[test]
fn the_json_report_is_exactly_as_documented() {
    let expected = json!({
        "file": "-", "passed": false, "error": null, "encoding": "UTF-8", "layouts": ["list"],
        "size": 4, "base": 0, "passed_over": [5], "passed_over_count": 1, "answers": 4, "correct": 1,
        "findings": [
            {"kind": "repeat", "line": 2, "answer": 2, "first_line": 1, "first_answer": 1, "message": "line 2 repeats line 1."},
            {"kind": "attack", "line": 3, "answer": 3, "queens": [{"col": 1, "row": 1}, {"col": 3, "row": 1}], "share": "row", "message": "line 3: r1c1 and r1c3 share a row."},
            {"kind": "damaged", "line": 4, "answer": 4, "message": "line 4 has 3 numbers, not 4."},
        ],
        "finding_count": 3, "missing": [[3, 1, 4, 2]], "missing_count": 1, "mistake": null,
        "student": "-", "needs_review": false, "reasons": [], "left_out": [],
    });
    assert_eq!(check("1 3 0 2\n1 3 0 2\n0 2 0 3\n1 3 0\nDone\n", "--all"), expected);
}

/// What a program prints that accepts a row wherever `is_safe(distance across, distance down)`.
fn printed_by(n: i32, is_safe: fn(i32, i32) -> bool) -> String {
    let mut boards = vec![Vec::new()];
    for col in 0..n {
        let extend = |board: Vec<i32>| {
            let fits =
                |row: &i32| (0..).zip(&board).all(|(at, other)| is_safe(col - at, row - other));
            Vec::from_iter((0..n).filter(fits).map(|row| [&board[..], &[row]].concat()))
        };
        boards = boards.into_iter().flat_map(extend).collect();
    }
    boards.iter().map(|board| format!("{board:?}\n")).collect()
}

#[test]
fn classic_mistakes_are_named_only_where_the_answers_are_exactly_theirs() {
    let falling_only = printed_by(8, |across, down| down != 0 && down != across);
    assert_eq!(falling_only.lines().count(), 2113);
    for (text, mistake) in [
        (printed_by(5, |across, down| down.abs() != across), json!("no-row-test")),
        (
            printed_by(7, |across, down| down != 0 && (across, down.abs()) != (1, 1)),
            json!("neighbour-diagonal-only"),
        ),
        (printed("solve 6").repeat(2), json!("repeats-solutions")),
        (printed_by(5, |_, down| down != 0), json!("no-diagonal-test")),
        (printed_by(4, |across, down| down != 0 && down != -across), json!("one-diagonal-only")),
        (falling_only.split_once('\n').unwrap().1.into(), json!(null)),
        (falling_only, json!("one-diagonal-only")),
        // Stale marks give this, and so does stopping at the first solution.
        ("1 3 5 2 4\n".into(), json!(null)),
        ("[7, 7, 7, 7, 7, 7, 7, 7]\n".repeat(92), json!("one-array-shared")),
        ("[7, 7, 7, 7, 7, 7, 7, 7]\n".repeat(91), json!(null)),
        ("Q . . . . .\nbroken\n".repeat(4), json!(null)),
        ("1 5 8 6 3 7 2 4\n".into(), json!("stops-at-first")),
        (printed("solve --unique"), json!("one-of-each-class")),
        (printed("solve --limit 12"), json!(null)),
    ] {
        assert_eq!(check(&text, "--all")["mistake"], mistake, "{}", &text[..10]);
    }
}

#[test]
fn a_class_gets_one_row_each_and_an_unreadable_file_loses_no_other() {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in
        [("a.txt", "2 4 1 3\n3 1 4 2\n"), ("b.txt", "1 2 3 4\n"), ("王.txt", "\0\0\0\0")]
    {
        fs::write(folder.path().join(name), bytes).unwrap();
    }
    let ran = run(queens("check --all a.txt b.txt 王.txt").current_dir(&folder));
    let expected = "\
file    result  N  correct  wrong  missing  note
a.txt   passed  4  2        0      0        lists counted from 1; N = 4; UTF-8
b.txt   FAILED  4  0        1      2        line 1: r1c1 and r2c2 share a diagonal.
王.txt  UNREAD  -  -        -      -        It is not a text file. Save it as plain text or CSV. If it is UTF-16, name that, as in --encoding utf-16le.

Passed: 1 of 3.
";
    assert_eq!((ran.code, &*ran.out), (2, expected));
    assert_eq!(run(queens("check a.txt b.txt").current_dir(&folder)).code, 1);
    assert!(run(queens("check .").current_dir(&folder)).out.ends_with("Passed: 1 of 3.\n"));
}

#[test]
fn nothing_echoed_can_command_a_terminal() {
    let folder = tempfile::tempdir().unwrap();
    let name = "\x1b]0;x\x07\u{9b}2J.txt";
    fs::write(folder.path().join(name), "2 4 6 1 3 5\n3 6 \x1b\x07\u{9b}\u{202e}x 5 1 4\n")
        .unwrap();
    for arguments in [&[name][..], &[name, name], &[name, "--format=json"], &["\x1bcmissing"]] {
        let ran = run(queens("check").args(arguments).current_dir(&folder));
        let said = ran.out + &ran.err;
        assert!(ran.code > 0 && !said.contains(['\x1b', '\x07', '\u{9b}', '\u{202e}']), "{said:?}");
    }
}
