//! Right work passes however it is printed, wrong work never does, and doubt is said.

use super::{Rows, check, check_text, solutions};
use serde_json::Value;

fn grade(report: &Value) -> &'static str {
    match (report["passed"] == true, report["needs_review"] == true) {
        (true, false) => "passed",
        (false, true) => "review",
        (false, false) => "failed",
        _ => panic!("{report}"),
    }
}

/// The rows of a board, from what each square shows: its row, its column and whether it has a queen.
fn drawn(rows: &Rows, square: impl Fn(usize, usize, bool) -> String) -> Vec<String> {
    let n = rows.len();
    (0..n).map(|row| (0..n).map(|col| square(row, col, rows[col] == row + 1)).collect()).collect()
}

fn plain(rows: &Rows, [empty, queen]: [&str; 2]) -> Vec<String> {
    drawn(rows, |_, _, is_queen| if is_queen { queen } else { empty }.into())
}

fn each(boards: &[Rows], print: impl Fn(&Rows) -> String) -> String {
    boards.iter().map(|board| print(board) + "\n").collect()
}

fn lists(boards: &[Rows]) -> String {
    each(boards, |it| format!("{it:?}"))
}

const DRAWINGS: [fn(&[Rows]) -> String; 11] = [
    |boards| {
        let queen = |(col, row): (usize, &usize)| format!("Queen {col} stands in row {row}\n");
        each(boards, |it| (1..).zip(it).map(queen).collect())
    },
    |boards| {
        each(boards, |it| {
            let [rule, air] = ["+-----", "|     "].map(|cell| cell.repeat(it.len()) + &cell[..1]);
            let rows = plain(it, ["|     ", "|  Q  "]).into_iter();
            rows.map(|row| format!("{rule}\n{air}\n{row}|\n{air}\n")).collect::<String>()
                + &rule
                + "\n"
        })
    },
    |boards| {
        each(boards, |it| {
            let axis: String = (1..=it.len()).map(|col| format!(" {col}")).collect();
            let rows = (1..)
                .zip(plain(it, ["  ", " X"]))
                .map(|(row, text)| format!("{row}{}\n", text.trim_end()));
            format!(" {axis}\n{}", rows.collect::<String>())
        })
    },
    |boards| {
        let square = |row: usize, col: usize, is_queen| {
            if is_queen { "♕" } else { ["⬜", "⬛"][(row + col) % 2] }.into()
        };
        each(boards, |it| drawn(it, square).join("\n") + "\n")
    },
    |boards| each(boards, |it| plain(it, ["0 ", "1 "]).concat()),
    |boards| {
        let pair = |pair: &[Rows]| {
            let [left, right] = [0, 1].map(|side| plain(&pair[side], ["- ", "Q "]));
            left.iter()
                .zip(right)
                .map(|(left, right)| format!("{left}    {right}\n"))
                .collect::<String>()
                + "\n"
        };
        boards.chunks(2).map(pair).collect()
    },
    |boards| each(boards, |it| plain(it, ["..", "<Q>"]).join("\n") + "\n"),
    |boards| {
        let wrapped = |row: &String| {
            format!("[\n  {}\n  {}\n]\n", &row[..15], row[15..].trim_end_matches(", "))
        };
        each(boards, |it| plain(it, ["'_', ", "'Q', "]).iter().map(wrapped).collect())
    },
    |boards| {
        each(boards, |it| {
            drawn(it, |row, _, is_queen| format!("{} ", if is_queen { row + 1 } else { 0 }))
                .join("\n")
                + "\n"
        })
    },
    |boards| lists(boards) + "\n" + &each(boards, |it| plain(it, [". ", "Q "]).join("\n") + "\n"),
    |boards| {
        format!(
            "<html><body><p>{}</p></body></html>",
            lists(boards).replace(' ', "&nbsp;").replace('\n', "<br />")
        )
    },
];

#[test]
fn every_way_of_drawing_passes_when_right_and_never_when_wrong() {
    for (n, draw) in [6, 7, 8].into_iter().flat_map(|n| DRAWINGS.map(|draw| (n, draw))) {
        let mut boards = solutions(n);
        for flags in ["--all".into(), format!("--all --size {n}")] {
            let report = check(draw(&boards), &flags);
            assert_eq!(grade(&report), "passed", "{}{report}", draw(&boards[..2]));
        }
        assert_eq!(grade(&check(draw(&boards[2..]), "--all")), "failed", "{}", draw(&boards[..2]));
        boards[3] = (1..=n).collect();
        let report = check(draw(&boards), "");
        assert!(
            grade(&report) == "failed" && report["findings"][0]["kind"] == "attack",
            "{}{report}",
            draw(&boards[..2])
        );
    }
}

#[test]
fn what_is_left_out_of_a_passed_file_is_said() {
    let right = lists(&solutions(5));
    let traced =
        |it: &Rows| format!("at {:?}\nat {:?}\nat {it:?}\ndone {it:?}", &it[..3], &it[..4]);
    let numbered = (1..)
        .zip(solutions(5))
        .map(|(index, it)| format!("{it:?},{index}\n").replace(['[', ']', ' '], ""));
    for (text, said) in [
        (each(&solutions(5), traced), "only show the search's progress"),
        (right.clone() + "[]\n", "an empty list"),
        (
            "0 0 0 0 0\n".repeat(5)
                + &each(&solutions(5), |it| format!("\n{}", plain(it, ["0 ", "1 "]).join("\n"))),
            "empty",
        ),
        (format!("10912345\n{right}"), "the lone number on line 1"),
        (format!("n=4\n{}n=5\n{right}", lists(&solutions(4))), "another size"),
        (
            each(&[solutions(4), solutions(5), solutions(6)].concat(), |it| {
                plain(it, [". ", "Q "]).join("\n") + "\n"
            }),
            "another size",
        ),
        (numbered.collect(), "the last number of each list"),
    ] {
        let ran = check_text(&text, "--all --size 5");
        assert!(ran.code == 0 && ran.out.contains(said), "{text}{ran:?}");
    }
}

#[test]
fn a_file_is_judged_by_what_was_asked() {
    let [all, one] = [&solutions(6)[..], &solutions(6)[..1]].map(lists);
    let picture = plain(&solutions(6)[2], [". ", "Q "]).join("\n");
    let emptied = format!("{:?}", vec![vec![vec!["."; 6]; 6]; 4]);
    let boards =
        Vec::from_iter([vec![1]].iter().chain(&solutions(6)).map(|it| plain(it, [".", "Q"])));
    for (text, flags, expected) in [
        (&*all, "--expect all", "passed"),
        (&format!("q1,q2,q3,q4,q5,q6\n{all}"), "--expect all", "passed"),
        (&one, "--expect all", "failed"),
        (&one, "--expect one", "passed"),
        (&one, "--expect unique", "passed"),
        (&all, "--expect unique", "failed"),
        (&lists(&solutions(8)[..1]), "--expect unique", "failed"),
        ("92\n", "--expect count --size 8", "passed"),
        ("N = 8: 92 solutions\n", "--expect count", "passed"),
        ("91\n", "--expect count --size 8", "failed"),
        ("92\n", "--expect count", "review"),
        ("92\n", "", "review"),
        ("92\n", "--all --size 8", "failed"),
        (&format!("{all}Total: 4\n"), "--all", "passed"),
        (&format!("{all}共有 5 組解\n"), "--all", "failed"),
        (&format!("{all}\nFor example:\n{picture}\n"), "--all", "passed"),
        ("No solution\n", "--all --size 3", "passed"),
        ("無解\n", "--size 2", "passed"),
        ("No solution\n", "--all --size 4", "failed"),
        (&format!("{all}Solution 5: 32764 -1 0 77 0 4196\n"), "--all", "failed"),
        (&format!("{boards:?}"), "--all", "failed"),
        (&emptied, "--all --size 6", "failed"),
        (&format!("3 15\n{all}"), "--all", "passed"),
        (&format!("3-5\n{}", all.replace(['[', ']'], "")), "--all", "passed"),
        (
            &format!("{}Total,14,14,14,14,14,14\n", all.replace(['[', ']', ' '], "")),
            "--all",
            "passed",
        ),
        (&format!("{}14,14,14,14,14,14\n", all.replace(['[', ']', ' '], "")), "--all", "passed"),
        (&format!("{all}3 5\n"), "--all", "review"),
        (&format!("[1]\n{all}"), "--all", "review"),
        (&format!("[2, 4, 1, 3]\n{all}"), "--all", "review"),
        (&format!("[{}, [1]]", all.trim().replace('\n', ", ")), "--all", "failed"),
        (&String::from_iter(boards.iter().map(|board| format!("{board:?}\n"))), "--all", "review"),
        (&format!("{:?}", &boards[1..]).replace(".Q", "_Q"), "--all", "passed"),
        (
            &"The queens stand where the moon is full, and none can see another.\n".repeat(9),
            "--all --size 6",
            "review",
        ),
    ] {
        let report = check(text, flags);
        assert_eq!(grade(&report), expected, "{text} with {flags}: {report}");
    }
    assert_eq!(check(emptied, "--all --size 6")["mistake"], "one-array-shared");
}

#[test]
fn a_trace_of_squares_never_fails_a_right_board() {
    let board = plain(&solutions(8)[0], [". ", "Q "]).join("\n");
    let mut rng = fastrand::Rng::with_seed(8);
    for length in [5, 8, 105, 112, 1000] {
        let line = |_| format!("backtrack from ({}, {})\n", rng.usize(..8), rng.usize(..8));
        let text = String::from_iter((0..length).map(line)) + &board;
        for flags in ["", "--size 8"] {
            let report = check(&text, flags);
            assert!(grade(&report) != "failed" && report["correct"] == 1, "{text}{report}");
        }
    }
}

#[test]
fn a_report_does_not_contradict_itself() {
    let grid = plain(&solutions(6)[1], [".", "Q"]).join("\n");
    let said = check_text(grid, "--all").out;
    assert!(
        said.ends_with("Failed: what is there is right (1), but more is missing (3).\n"),
        "{said}"
    );
    assert!(!said.contains("A list"), "{said}");
}
