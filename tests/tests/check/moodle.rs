//! Moodle's worksheet: each grade goes to the right row, and every other byte stays.

use super::class::{RIGHT, WRONG, check_in, folder};
use std::fs;

const HEADINGS: &str = "Identifier,Full name,Status,Grade,Maximum grade,Feedback comments\n";

/// Each `@` in the sheet stands for a cell, or part of one, that is empty and must become the next of `filled`.
#[track_caller]
fn assert_filled(handed_in: [&str; 2], sheet: &str, filled: &[&str]) {
    let [right, wrong] = handed_in.map(|owner| format!("c/{owner}_assignsubmission_file/out.txt"));
    let class = folder(&[
        (&right, RIGHT),
        (&wrong, WRONG),
        ("sheet.csv", sheet.replace('@', "").as_bytes()),
    ]);
    let ran = check_in(&class, "--all c --moodle sheet.csv");
    assert_eq!(
        ran.out,
        filled.iter().fold(sheet.to_owned(), |sheet, cell| sheet.replacen('@', cell, 1)),
        "{}",
        ran.err
    );
}

#[test]
fn only_the_cells_that_are_filled_change() {
    let students = ["Student A_1", "Student B_2"];
    let commented = "\u{feff}Week 3\r\nIdentifier,\"Full name\",Status,Grade,Maximum grade,Feedback comments\r\n\
        \"Participant 1\",Student A,Submitted,@,100,- late\r\n\r\nParticipant 2,Student B,\"a\"\"\r\nb\",@,100,=1\r\n\
        Participant 3,Student C,None,,100,-\r\nAverage,,,50,,";
    assert_filled(students, commented, &["100", "0"]);
    let passed = "\"Passed: every solution is there, once (2 in all).\"";
    assert_filled(
        students,
        &format!("{HEADINGS}Participant 1,A,S,@,20.00,@\nParticipant 2,B,S,15,20.00,\n"),
        &["20.00", passed],
    );
    assert_filled(
        students,
        &format!("{HEADINGS}Participant 1,A,S,@,20.00@"),
        &["20.00", &format!(",{passed}")],
    );
    let added = "Seat,Identifier,Full name,Grade,Bonus,Maximum grade\n7,Participant 1,A,@,,10\n8,Participant 2,B,@,,10\n";
    assert_filled(students, added, &["10", "0"]);
    let unknown = "Tunniste;Nimi;Tila;Arvosana;Enintään\nOsallistuja 1;A;S;@;20,00\nOsallistuja 2;B;S;@;20,00\n";
    assert_filled(students, unknown, &["20,00", "0"]);
}

#[test]
fn a_groups_grade_goes_to_its_members_whatever_its_number() {
    let rows = "Participant 11,One,S,Team_B,@,10\nParticipant 12,Two,S,Team A,@,10\nParticipant 13,Three,S,Team A,@,10\nParticipant 14,Four,S,Team C,,10\n";
    for headings in [
        "Identifier,Full name,Status,Group,Grade,Maximum grade\n",
        "Tunniste,Nimi,Tila,Ryhmä,Arvosana,Enintään\n",
    ] {
        assert_filled(["Team A_11", "Team B_14"], &format!("{headings}{rows}"), &["0", "10", "10"]);
        assert_filled(["Team A", "Team B_12"], &format!("{headings}{rows}"), &["0", "10", "10"]);
        assert_filled(["One_11", "Two_12"], &format!("{headings}{rows}"), &["10", "0", ""]);
    }
}

#[test]
fn a_refusal_names_the_row_or_the_column() {
    for (sheet, says) in [
        ("name,score\nA,3\n", "identifiers"),
        (
            &format!("{HEADINGS}Participant 1,A,S,,10,\n\nParticipant 2,B,S,,NaN,\n"),
            "Row 4 has \"NaN\" in column 5 (Maximum grade)",
        ),
        ("Identifier,Name,Grade,Scale\nParticipant 1,A,,\"No, Yes\"\n", "scales"),
        ("Tunniste,Nimi,Arvosana,Oma,Enintään\nOsallistuja 1,A,,,10\n", "4 (Oma) and 3 (Arvosana)"),
    ] {
        let class = folder(&[("a.txt", RIGHT), ("sheet.csv", sheet.as_bytes())]);
        let ran = check_in(&class, "a.txt --moodle sheet.csv");
        assert!(ran.code == 2 && ran.err.contains(says), "{ran:?}");
    }
}

#[test]
fn it_keeps_its_encoding_and_is_replaced_only_while_nobody_has_written_in_it() {
    let sheet = "識別碼,全名,狀態,成績,最高分\n參與者 1,學生甲,已繳交,@,100\n";
    let big5 = |grade| encoding_rs::BIG5.encode(&sheet.replace('@', grade)).0.into_owned();
    let class =
        folder(&[("c/A_1_assignsubmission_file/a.txt", b"2 4 1 3\n"), ("sheet.csv", &big5(""))]);
    let fill =
        |flags| check_in(&class, &format!("c --encoding big5 --moodle sheet.csv {flags}")).code;
    assert_eq!(
        ["-o sheet.csv", "-o filled.csv", "-o filled.csv", "--all -o filled.csv"].map(fill),
        [2, 0, 0, 1]
    );
    assert_eq!(fs::read(class.path().join("filled.csv")).unwrap(), big5("0"));
    fs::write(class.path().join("filled.csv"), big5("85")).unwrap();
    assert_eq!(["-o filled.csv", "-o filled.csv --force"].map(fill), [2, 0]);
}
