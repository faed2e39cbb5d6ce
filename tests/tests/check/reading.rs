//! What is read as a solution, sound or damaged, and what is not.

use super::styles::{DIGIT_STYLES, STYLES, join, written};
use super::{check, solutions};
use encoding_rs::{BIG5, GBK};
use queens_tests::printed;
use serde_json::json;

#[test]
fn every_way_of_writing_passes_when_right_and_is_caught_when_wrong() {
    let (mut rng, mut failures) = (fastrand::Rng::with_seed(6), Vec::new());
    for n in [4, 6, 8, 11] {
        let mut right = solutions(n);
        right.truncate(92);
        let flags = if n < 11 { "--all" } else { "" };
        for style in STYLES.iter().chain(DIGIT_STYLES.iter().filter(|_| n < 11)) {
            let text = written(style, &right);
            let report = check(&text, flags);
            let is_read = report["passed"] == true && report["correct"] == right.len();

            // Two queens on one row, in any answer.
            let (mut wrong, which) = (right.clone(), rng.usize(..right.len()));
            wrong[which][n - 1] = wrong[which][0];
            let wrong_report = check(written(style, &wrong), "");
            let is_caught = wrong_report["findings"][0]["kind"] == "attack"
                && wrong_report["correct"] == right.len() - 1;
            if !(is_read && is_caught) {
                let report = if is_read { wrong_report } else { report };
                let start: String = text.chars().take(90).collect();
                let findings = &report["findings"][0]["message"];
                failures.push(format!(
                    "N = {n} {start:?} (read: {is_read}): {} {findings}",
                    report["size"]
                ));
            }
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn all_of_our_own_formats_pass() {
    let formats = ["list", "board", "json", "jsonl", "csv", "fen", "latex"];
    for n in [1, 4, 5, 10] {
        let traces = ["--format jsonl", "--lang en", "--lang zh-TW", "--lang zh-CN"];
        let traces =
            traces.iter().filter(|_| (4..10).contains(&n)).map(|it| format!("trace {n} {it}"));
        for command in
            formats.map(|it| format!("solve {n} --format {it}")).into_iter().chain(traces)
        {
            let report = check(printed(&command), "--all");
            assert_eq!(
                (&report["passed"], &report["size"]),
                (&json!(true), &json!(n)),
                "{command}: {report}"
            );
        }
    }
    let on_a_terminal = "    1  2  3  4 \r\n 1 \x1b[1;48;5;223m .  .  Q  . \x1b[0m\r\n 2  Q  .  .  . \r\n 3  .  .  .  Q \r\n 4  .  Q  .  . \r\n";
    assert_eq!(check(on_a_terminal, "")["passed"], true);
}

#[test]
fn each_encoding_gives_the_same_report() {
    for (text, legacy) in [
        ("第 1 組解：2 4 1 3\r\n", BIG5),
        ("第1种解：２ ４ １ ３\r\n", GBK),
        ("□□■□\n■□□□\n□□□■\n□■□□\n", BIG5),
        ("口口后口\n后口口口\n口口口后\n口后口口\n", GBK),
    ] {
        let utf16 = |mark: &str, unit: fn(u16) -> [u8; 2]| {
            Vec::from_iter(format!("{mark}{text}").encode_utf16().flat_map(unit))
        };
        for (bytes, name) in [
            (format!("\u{feff}{text}").into_bytes(), "UTF-8"),
            (utf16("\u{feff}", u16::to_le_bytes), "UTF-16LE"),
            (utf16("\u{feff}", u16::to_be_bytes), "UTF-16BE"),
            (legacy.encode(text).0.into_owned(), legacy.name()),
        ] {
            let flags = if legacy == BIG5 { "--lang zh-TW" } else { "--lang zh-CN" };
            let mut expected = check(text, flags);
            assert_eq!(expected["passed"], true, "{text}");
            expected["encoding"] = name.into();
            assert_eq!(check(bytes, flags), expected, "{text}");
        }
    }
}

#[test]
fn a_damaged_solution_is_a_finding_and_never_passed_over() {
    let lists = [
        "3 6 2 5 1",
        "3 6",
        "3 6 2 5 1 4 7",
        "3 6 x 5 1 4",
        "x 6 2 5 1 4",
        "3 6 2 5 1 l",
        "3 6 2 5 1 4x",
        "3 6 2 -5 1 4",
        "3 6 2 5 1 9",
        "2 5 1 4 0 3",
        "3 6 2 5 1 99999999999999999999",
        "36251",
        "36?514",
        "[3, 6, None, 5, 1, 4]",
        "[3, 6, 2,",
        "Oops: 3 6 2 5 1",
        "3 62 5 1 4",
        "-1 -1 -1 -1 -1 -1",
        "[3, 6, None, None, None, None]",
        "Solution 2: []",
        "3 6 2 -1 1 1984",
        "3 6 2 5 1 4 x 5",
        "[[3, 6, 2, 5, 1, 4], [5, 3, 1",
        "A: 1 2 3 4 5 6  B: 3 6 2 5 1 4",
    ];
    let labelled = [
        "Solution 2:",
        "Solution 2: 3",
        "Solution 2: None",
        "Solution 2: 3 6 ? ? 1 4",
        "Soluton 2 3 6 2 5",
    ];
    let cases = (lists.map(|line| ("2 4 6 1 3 5", line, "4 1 5 2 6 3")).into_iter())
        .chain(labelled.map(|line| ("Solution 1: 2 4 6 1 3 5", line, "Solution 3: 4 1 5 2 6 3")))
        .chain(["36251", "3625147", "362x14", "3625"].map(|line| ("246135", line, "415263")))
        .chain(
            ["(1,3) (2,1) (3,4)", "(1,3) (2,1) (3,4) (4,", "(1,3) (2,1) (3,4) (4,x)"]
                .map(|line| ("(1,2) (2,4) (3,1) (4,3)", line, "")),
        );
    for (before, line, after) in cases {
        let report = check(format!("{before}\n{line}\n{after}\n"), "");
        assert_eq!(
            (&report["findings"][0]["line"], &report["finding_count"]),
            (&json!(2), &json!(1)),
            "{line}: {report}"
        );
    }
    for (board, message) in [
        (".Q..\n...Q\nQ..\n..Q.", "line 8: a row has 3 squares, not 4."),
        (".Q..\n...Q\nQ.?.\n..Q.", "line 8: \"?\" is neither a queen nor an empty square."),
        (".Q..\n...Q\nQ...", "line 6: the board has 3 rows, not 4."),
        (".Q..\n...Q\n....\n..Q.", "line 6: the board has 3 queens, not 4."),
        ("....\n....\n....\n....", "line 6: the board has 0 queens, not 4."),
        (".Q..\n...Q\n.Q..\n..Q.", "line 6: r1c2 and r3c2 share a column."),
    ] {
        let report = check(format!("..Q.\nQ...\n...Q\n.Q..\n\n{board}\n"), "");
        assert_eq!(report["findings"][0]["message"], message, "{report}");
    }
}

#[test]
fn a_file_with_no_solution_does_not_pass() {
    for text in [
        "",
        "\n",
        "0\n",
        "92\n",
        "Total: 1\n",
        "[]",
        "No solution\n",
        "index,c1,c2\n",
        "Traceback (most recent call last):\n  File \"a.py\", line 3\n    print(board[0])\n",
    ] {
        for flags in ["", "--all", "--size 8 --all"] {
            let report = check(text, flags);
            assert_eq!(
                (&report["passed"], &report["answers"]),
                (&json!(false), &json!(0)),
                "{text:?} {flags}"
            );
        }
    }
}

#[test]
fn the_size_and_the_base_hold_for_the_whole_file_and_can_be_given() {
    let mixed = "1 3 0 2\n2 0 3 1\n2 4 1 3\n";
    assert_eq!(
        check(mixed, "")["findings"][0]["message"],
        "line 3: 4 is off the board, which is numbered from 0 to 3."
    );
    assert_eq!(check(mixed, "--base 1")["finding_count"], 2);
    assert_eq!(
        check("2 4 1 3\n", "--size 5")["findings"][0]["message"],
        "line 1 has 4 numbers, not 5."
    );
    assert_eq!(check("0\n", "--size 1")["passed"], true);

    let unused_cell =
        String::from_iter(solutions(8).iter().map(|q| format!("[0, {}]\n", join(q, 1, ", "))));
    assert_eq!(check(unused_cell, "--all")["correct"], 92);
    // This one solves N = 7 as it stands, so only the teacher can tell.
    assert_eq!(["", "--size 6"].map(|flags| check("0 2 4 6 1 3 5", flags)["size"].clone()), [7, 6]);
    let table = "SOLN  COLUMN\n #   1 2 3 4\n\n 1   2 4 1 3\n 2   3 1 4 2\n";
    assert_eq!(check(table, "--all")["passed"], true);
    assert_eq!(
        check("* * Q *\nQ * * *\n* * * Q\n* Q * *\n\n".to_owned() + &"* * * *\n".repeat(4), "")["passed"],
        false
    );
}

#[test]
fn no_damage_makes_it_panic_or_count_a_wrong_board_as_correct() {
    use queens_judge::check::{Asked, mark};
    let (mut rng, mut counted) = (fastrand::Rng::with_seed(7), 0);
    // Two solutions, and two boards that no few slips could turn into one.
    let answers = [&solutions(6)[..2], &[vec![1, 2, 3, 4, 5, 6], vec![6, 5, 4, 3, 2, 1]]].concat();
    let noise: Vec<char> = "0123456789 ,;:.-|/[](){}\"\n\r\tQx第：\x1b".chars().collect();
    for style in STYLES.iter().chain(DIGIT_STYLES) {
        for _ in 0..150 {
            let mut text: Vec<char> = written(style, &answers).chars().collect();
            for _ in 0..rng.usize(1..6) {
                let at = rng.usize(..text.len());
                text.splice(
                    at..at + rng.usize(..2),
                    rng.bool().then(|| noise[rng.usize(..noise.len())]),
                );
            }
            let text = String::from_iter(text);
            let asked = Asked { size: rng.bool().then_some(6), ..Default::default() };
            let report = mark(text.clone().into(), asked).unwrap();
            assert!(report.size != Some(6) || report.correct <= 2, "{text}");
            counted += usize::from(report.size == Some(6) && report.correct == 2);
        }
    }
    assert!(counted > 1_000, "{counted}");
}
