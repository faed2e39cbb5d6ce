//! `queens check`, on files as students' programs print them.

use encoding_rs::{BIG5, GBK};
use queens_tests::{Ran, output_of, queens, run};
use serde_json::{Value, json};
use std::fs;

type Rows = Vec<usize>;
/// Writes the solution of that number, counted from 1.
type Style = fn(usize, &Rows) -> String;

fn solutions(n: usize) -> Vec<Rows> {
    let list = output_of(&mut queens(&format!("solve {n} --algorithm recursive")));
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

fn join(rows: &Rows, base: usize, separator: &str) -> String {
    Vec::from_iter(rows.iter().map(|row| (row - 1 + base).to_string())).join(separator)
}

fn pairs(rows: &Rows, write: fn(usize, usize) -> String, separator: &str) -> String {
    Vec::from_iter((1..).zip(rows).map(|(col, row)| write(*row, col))).join(separator)
}

fn grid(
    rows: &Rows,
    [empty, queen, between]: [&str; 3],
    line: fn(usize, String) -> String,
) -> Vec<String> {
    let cells = |row| Vec::from_iter(rows.iter().map(|at| if *at == row { queen } else { empty }));
    (1..=rows.len()).map(|row| line(row, cells(row).join(between))).collect()
}

fn plain_grid(rows: &Rows, symbols: [&str; 3]) -> String {
    grid(rows, symbols, |_, line| line + "\n").concat()
}

/// Each with what goes before the first solution, between two, and after the last.
#[rustfmt::skip]
const STYLES: &[([&str; 3], Style)] = &[
    (["", "\n", "\n"], |_, q| join(q, 1, " ")),
    (["", "\n\n", ""], |_, q| join(q, 0, ",") + ","),
    (["N = 6\n", "\r\n", "\r\nTime: 0.013 s\r\n"], |_, q| join(q, 1, "\t")),
    (["2026-12-25 10:30:00\n", "\n", "\nNodes: 15720\n"], |_, q| join(q, 1, "; ")),
    (["Homework 3, by 41023\n", "\n", "\nFound them in 12 ms\n"], |_, q| join(q, 1, "-")),
    (["", "\n", ""], |_, q| join(q, 1, " -> ")),
    (["", "\n", ""], |_, q| join(q, 1, "，")),
    (["", "\n", ""], |_, q| format!("|{}|", join(q, 1, "|"))),
    (["", "\n", "\n"], |_, q| format!("({})", join(q, 0, ", "))),
    (["", "\n", "\n"], |_, q| format!("{{{}}}", join(q, 1, ","))),
    (["", "\n", "\n"], |_, q| format!("[{}.]", join(q, 0, ". "))),
    (["", "\n", "\n"], |_, q| format!("[{}.0]", join(q, 0, ".0, "))),
    (["", "\n", "\n"], |_, q| join(q, 1, ".000000 ") + ".000000"),
    (["", "\n", "\n"], |_, q| Vec::from_iter(q.iter().map(|row| format!("{:.18e}", *row as f64).replace('e', "e+0"))).join(" ")),
    (["", "\n", "\n"], |_, q| format!("[1] {}", join(q, 1, " "))),
    (["", "\n", "\n"], |_, q| format!("['{}']", join(q, 1, "', '"))),
    (["", "; ", "\n"], |_, q| join(q, 1, " ")),
    (["", "\n\n", "\n"], |_, q| join(q, 1, "\n")),
    (["Enter N (4-12): ", "\n", "\n0.0123 s\nTime: 0.000123 s\n"], |_, q| format!("[{}]", join(q, 0, ", "))),
    (["11012345 王小明\nB10901234\n113/03/05\n", "\n", "\n[Done] exited with code=0 in 0.123 seconds\n"], |_, q| join(q, 1, " ")),
    (["", "\n", "\n"], |_, q| format!("[np.int64({})]", join(q, 0, "), np.int64("))),
    (["", "  ", "\n"], |i, q| format!("第{i}組: {}", join(q, 1, " "))),
    (["", "\n", "\n"], |i, q| format!("第{i}种解法{}", join(q, 1, " "))),
    (["", "\n\n", "\n"], |_, q| pairs(q, |r, c| format!("Queen {c} is placed at row {r} column {c}"), "\n")),
    (["", "\n\n", "\n"], |_, q| pairs(q, |r, c| format!("皇后{c}放在第{r}行第{c}列"), "\n")),
    (["學號：11012345\nEnter N: ", "....................\n", "請按任意鍵繼續 . . .\n"], |_, q| plain_grid(q, [".", "Q", " "])),
    (["", "", ""], |i, q| format!("No. {}\n{}", 99 + i, plain_grid(q, ["0", "1", " "]))),
    (["", "\n", ""], |_, q| grid(q, ["0", "1", "\t"], |row, line| format!("{row}\t{line}\n\n")).concat()),
    (["", "\n", "\n"], |i, q| format!("Solution {i}: {}", join(q, 1, " "))),
    (["", "\n", "\n"], |i, q| format!("Solution #{i} = [{}] (valid)", join(q, 0, ", "))),
    (["", "\n", "\n"], |i, q| format!("Solution {i} {}", join(q, 1, " "))),
    (["", "\n", "\n"], |i, q| format!("No. {i}\n{}", join(q, 1, " "))),
    (["", "\n", "\n"], |i, q| format!("{i}. {}", join(q, 1, " "))),
    (["", "\n", "\n"], |i, q| format!("{i:3}) {}  ok", join(q, 1, " "))),
    (["", "\n", "\n"], |i, q| format!("{i},{}", join(q, 0, ","))),
    (["八皇后問題\n", "\n", "\n共 4 組解\n"], |i, q| format!("第 {i} 組解：{} ", join(q, 1, " "))),
    (["", "\n", "\n"], |i, q| format!("第{i}种解法 {}", join(q, 1, "、"))),
    (["[", ", ", "]"], |_, q| format!("[{}]", join(q, 0, ", "))),
    (["{\n \"n\": 6,\n \"solutions\": [\n", ",\n", "\n ]\n}"], |_, q| format!("  [\n   {}\n  ]", join(q, 0, ",\n   "))),
    (["", "\n", "\n"], |_, q| pairs(q, |r, c| format!("({r},{c})"), " ")),
    (["", "\n", "\n"], |i, q| format!("Solution {i}: [{}]", pairs(q, |r, c| format!("({}, {})", r - 1, c - 1), ", "))),
    (["[", ",", "]"], |_, q| format!("[{}]", pairs(q, |r, c| format!("[{r},{c}]"), ","))),
    (["[", ",", "]"], |_, q| format!("[{}]", pairs(q, |r, c| format!("{{\"row\": {r}, \"col\": {c}}}"), ","))),
    (["", "\n", "\n"], |_, q| pairs(q, |r, c| format!("{r},{c}"), " ")),
    (["", "\n", "\n"], |_, q| pairs(q, |r, c| format!("r{r}c{c}"), " ")),
    (["", "\n", "\n"], |_, q| pairs(q, |r, c| format!("Q[{c}]={r}"), " ")),
    (["", "\n", "\n"], |_, q| format!("{{{}}}", pairs(q, |r, c| format!("{c}: {r}"), ", "))),
    (["", "\n", "\n"], |_, q| pairs(q, |r, c| format!("{}{r}", char::from(b'a' + c as u8 - 1)), " ")),
    (["", "\n", "\n"], |_, q| pairs(q, |r, c| format!("{r} {c}"), "\n")),
    (["", "\n\n", "\n"], |_, q| pairs(q, |r, c| format!("Queen {c}: row {r}, column {c}"), "\n")),
    (["", "\n", "\n"], |i, q| format!("Solution {i}\n{}", pairs(q, |r, c| format!("Queen {c} at ({r}, {c})"), "\n"))),
    (["", "", ""], |_, q| plain_grid(q, [".", "Q", ""])),
    (["", "\n", "4\n"], |_, q| plain_grid(q, ["0", "1", ""])),
    (["", "----\n", ""], |_, q| plain_grid(q, ["-", "Q", " "])),
    (["", "\n", ""], |_, q| plain_grid(q, ["O", "X", " "])),
    (["", "\n", ""], |_, q| plain_grid(q, ["0", "8", " "])),
    (["", "\n", ""], |_, q| plain_grid(q, ["□", "■", ""])),
    (["", "\n", ""], |_, q| plain_grid(q, ["口", "后", ""])),
    (["", "\n", ""], |_, q| plain_grid(q, ["⬜", "👑", ""])),
    (["", "\n", ""], |_, q| plain_grid(q, ["False", "True", " "])),
    (["", "\n", ""], |_, q| plain_grid(q, ["", "Q", ","])),
    (["", "\n", ""], |_, q| plain_grid(q, ["[ ]", "[Q]", ""])),
    (["", "\n", ""], |_, q| plain_grid(q, [" ", "Q", ""])),
    (["", "", ""], |i, q| format!("Solution {i}:\n{}", grid(q, [" ", "*", " "], |_, line| format!("  {line}\n")).concat())),
    (["", "\n", ""], |_, q| plain_grid(q, ["\u{3000}", "后", ""])),
    (["", "", ""], |i, q| format!("No. {i}\n{}", plain_grid(q, ["0", "1", " "]))),
    (["", "\n", ""], |i, q| format!("Solution {i}: {}\n{}", join(q, 0, " "), plain_grid(q, ["_", "Q", " "]))),
    (["", "\n", ""], |_, q| grid(q, [" ", "Q", " | "], |_, line| format!("+---+---+\n| {line} |\n")).concat() + "+---+---+\n"),
    (["", "\n", ""], |_, q| format!("  {}\n", join(&(1..=q.len()).collect(), 1, " ")) + &grid(q, [".", "Q", " "], |row, line| format!("{row} {line}\n")).concat()),
    (["", "\n", ""], |_, q| grid(q, ["0", "1", ", "], |_, line| format!("[{line}]\n")).concat()),
    (["", "\n", ""], |_, q| format!("[{}]", grid(q, ["0", "1", " "], |_, line| format!("[{line}]")).join("\n "))),
    (["[", ",", "]"], |_, q| format!("[{}]", grid(q, ["0", "1", ","], |_, line| format!("[{line}]")).join(","))),
    (["[", ",", "]"], |_, q| format!("[{}]", grid(q, [".", "Q", ""], |_, line| format!("\"{line}\"")).join(","))),
    (["[", ", ", "]"], |_, q| format!("[{}]", grid(q, [".", "Q", ""], |_, line| line).join(", "))),
    (["", "\n", ""], |_, q| format!("[{}]", grid(q, ["'.'", "'Q'", ", "], |_, line| format!("[{line}]")).join(", "))),
    (["[\n", ",\n", "\n]"], |_, q| format!(" [\n{}\n ]", grid(q, [".", "Q", ""], |_, line| format!("  \"{line}\"")).join(",\n"))),
    (["[\n", ",\n", "\n]"], |_, q| format!(" [\n{}\n ]", grid(q, ["0", "1", ",\n   "], |_, line| format!("  [\n   {line}\n  ]")).join(",\n"))),
];

#[rustfmt::skip]
const DIGIT_STYLES: &[([&str; 3], Style)] = &[
    (["", "\n", "\nTotal: 92\n"], |_, q| join(q, 1, "")),
    (["8\n", "\n", "\n"], |_, q| join(q, 0, "")),
    (["", " ", "\n"], |_, q| join(q, 1, "")),
    (["", "\n", "\n"], |i, q| format!("{i}: {}", join(q, 1, ""))),
    (["[", ", ", "]"], |_, q| format!("\"{}\"", join(q, 0, ""))),
];

fn written(([before, between, after], style): &([&str; 3], Style), answers: &[Rows]) -> String {
    let texts = Vec::from_iter((1..).zip(answers).map(|(index, rows)| style(index, rows)));
    format!("{before}{}{after}", texts.join(between))
}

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
            let report = check(output_of(&mut queens(&command)), "--all");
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
            (utf16("", u16::to_be_bytes), "UTF-16BE"),
            (legacy.encode(text).0.into_owned(), legacy.name()),
        ] {
            let mut expected = check(text, "");
            assert_eq!(expected["passed"], true, "{text}");
            expected["encoding"] = name.into();
            assert_eq!(check(bytes, ""), expected, "{text}");
        }
    }
}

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
    });
    assert_eq!(check("1 3 0 2\n1 3 0 2\n0 2 0 3\n1 3 0\nDone\n", "--all"), expected);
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
        (printed_by(5, |_, down| down != 0), json!("no-diagonal-test")),
        (printed_by(4, |across, down| down != 0 && down != -across), json!("one-diagonal-only")),
        (falling_only.split_once('\n').unwrap().1.into(), json!(null)),
        (falling_only, json!("one-diagonal-only")),
        ("1 3 5 2 4\n".into(), json!("marks-never-undone")),
        ("[7, 7, 7, 7, 7, 7, 7, 7]\n".repeat(92), json!("one-array-shared")),
        ("[7, 7, 7, 7, 7, 7, 7, 7]\n".repeat(91), json!(null)),
        ("1 5 8 6 3 7 2 4\n".into(), json!("stops-at-first")),
        (output_of(&mut queens("solve --unique")), json!("one-of-each-class")),
        (output_of(&mut queens("solve --limit 12")), json!(null)),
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
王.txt  UNREAD  -  -        -      -        It is not a text file. Save it as plain text or CSV.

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

#[test]
fn limits_are_stated_when_they_are_passed() {
    let huge = tempfile::NamedTempFile::new().unwrap();
    huge.as_file().set_len((1 << 30) + 1).unwrap();
    let ran = run(queens("check").arg(huge.path()));
    assert!(ran.code == 2 && ran.err.contains("limit of 1 GiB"), "{ran:?}");
    let ran = check_text(output_of(&mut queens("solve 17 --limit 1")), "--all");
    assert!(ran.code == 2 && ran.err.contains("up to 16"), "{ran:?}");
}

#[test]
fn no_damage_makes_it_panic_or_pass_a_wrong_board() {
    use queens_present::check::{Expectations, check};
    let (mut rng, right) = (fastrand::Rng::with_seed(7), solutions(6));
    let noise: Vec<char> = "0123456789 ,;:.-|/[](){}\"\n\r\tQx第：\x1b".chars().collect();
    for style in STYLES.iter().chain(DIGIT_STYLES) {
        for _ in 0..150 {
            let mut text: Vec<char> = written(style, &right).chars().collect();
            for _ in 0..rng.usize(1..6) {
                let at = rng.usize(..text.len());
                text.splice(
                    at..at + rng.usize(..2),
                    rng.bool().then(|| noise[rng.usize(..noise.len())]),
                );
            }
            let text = String::from_iter(text);
            let expected = Expectations { size: rng.bool().then_some(6), ..Default::default() };
            let report = check(text.clone().into_bytes(), expected).unwrap();
            assert!(report.size != Some(6) || report.correct <= 4, "{text}");
        }
    }
}
