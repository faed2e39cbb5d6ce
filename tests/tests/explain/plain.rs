//! The verdict comes from a plain run, with the input that the program wants.

use super::*;

fn in_c(old: &str, new: &str) -> String {
    changed("array.c", old, new)
}

#[test]
fn real_streams_threads_profilers_and_files_simply_work() {
    let starts = [
        format!("import io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.buffer)\n{START}"),
        "place(int(open(0).read()), [])".into(),
        "place(int(open('/dev/stdin').readline()), [])".into(),
        "import threading\nthreading.Thread(target=place, args=(int(input()), [])).start()".into(),
        "import cProfile\ncProfile.Profile().runcall(place, int(input()), [])".into(),
        "import sys\nsys.stdout = open('answers.txt', 'w')\nplace(int(input()), [])".into(),
        format!("{START}\ninput('Press Enter')"),
        "for line in open(0): place(int(line), [])".into(),
    ];
    let names = Vec::from_iter(
        (0..starts.len())
            .map(|number| ["right", "failed"].map(|mark| format!("{mark}-{number}.py"))),
    );
    let pairs = names.iter().zip(&starts).flat_map(|([right, failed], start)| {
        [(&**right, started(start)), (&**failed, spoilt(started(start)))]
    });
    assert_marked(&Vec::from_iter(pairs), "--all");
}

#[test]
fn nothing_of_ours_is_in_the_process() {
    let start = "import sys\nassert not sys.gettrace() and not sys._getframe().f_back and 'python_values' not in sys.modules\nplace(4, [])";
    assert_marked(&[("right.py", started(start))], "--all");
}

#[test]
fn one_that_has_given_all_its_answers_may_wait_loop_or_ask() {
    let after = |then: &str| started(&format!("import time\nplace(6, [])\n{then}"));
    assert_marked(
        &[
            ("right-sleeps.py", after("time.sleep(999)")),
            ("right-loops.py", after("while True: pass")),
            ("right-asks.py", after("while input('again? ') != 'n': pass")),
            (
                "right-enter.py",
                changed("passed_down.py", "print(queens)", "print(queens); input()"),
            ),
            (
                "right-yes.py",
                changed(
                    "passed_down.py",
                    "print(queens)",
                    "print(queens); input('More? ') == 'y' or exit()",
                ),
            ),
            (
                "right-animates.py",
                changed(
                    "passed_down.py",
                    "print(queens)",
                    "print(queens); import time; time.sleep(9)",
                ),
            ),
            ("right-menu.c", in_c("place(0);", "do place(0); while (scanf(\"%d\", &n), n);")),
            ("right-naps.c", in_c("place(0);", "sleep(n == 8 ? 2 : 0), place(0);")),
        ],
        "--seconds 1",
    );
    let counts = "print('Press Enter'); input()\nN = 6\nfound = []\nprint, show = found.append, print\nplace(N, [])\nshow('Solutions:', len(found))";
    assert_marked(&[("right-counts.py", started(counts))], "");
}

#[test]
fn one_that_wants_other_input_is_not_accused() {
    let grid = "import sys\nn = int(input())\nrows = [sys.stdin.readline() for _ in range(n)]\nprint(sum(row.count('.') for row in rows))";
    assert_marked(
        &[
            ("look-grid.py", started(grid)),
            (
                "look-two.py",
                started("words = input().split()\nplace(int(words[0]), [int(words[1])])"),
            ),
            ("look-menu.py", started("if input('1 to solve: ') == '1':\n    place(6, [])")),
            (
                "look-usage.py",
                started(
                    "import sys\nif len(sys.argv) != 3: sys.exit('usage')\nplace(int(sys.argv[1]), [])",
                ),
            ),
            (
                "look-cases.c",
                in_c(
                    "place(0);",
                    "for (int cases = n; cases--; place(0)) n = 0, scanf(\"%d\", &n);",
                ),
            ),
            ("look-file.c", in_c("if (scanf", "freopen(\"in.txt\", \"r\", stdin); if (scanf")),
        ],
        "--all",
    );
}

#[test]
fn chance_is_told_by_what_it_calls_and_not_by_its_words() {
    let named = spoilt(format!("import random  # shuffle, turtle\n{}", source("passed_down.py")));
    let guesses = "from random import sample as pick\nprint(pick(range(8), 8)[:1] * 8)\n";
    assert_marked(
        &[("failed.py", named.replace("row", "choice")), ("look.py", guesses.into())],
        "--all",
    );
}

#[test]
fn a_recording_that_goes_another_way_is_not_used() {
    let text = spoilt(started(&format!("import sys\nif sys.gettrace(): sys.exit()\n{START}")));
    let found = explain("a.py", &text, "");
    let says_so = found["message"].as_str().unwrap().contains("another way");
    assert!(found["verdict"] == "wrong" && found["line"].is_null() && says_so, "{found}");
}

#[test]
fn a_right_program_is_told_just_what_it_gives() {
    let three = "found = []\nprint, show = found.append, print\nplace(int(input()), [])\nshow(*found[:3], len(found), sep='\\n')";
    for (text, says) in [
        (changed("passed_down.py", "print(queens)", "print(queens); exit()"), "one solution"),
        (started(three), "the first 3 solutions"),
        (started("print([-1] * 6)\nplace(6, [])"), "every solution"),
        (changed("letters.py", "grid[r][c] = \".\"", "grid[r][c] = \"_\""), "drawn in two ways"),
    ] {
        let found = explain("a.py", &text, "");
        assert!(
            found["verdict"] == "right" && found["message"].as_str().unwrap().contains(says),
            "{found}"
        );
    }
    assert_ne!(
        explain("a.py", &started(&three.replace(":3], len(found)", ":1], len(found) + 1")), "")["verdict"],
        "right"
    );
}

#[test]
fn the_board_of_one_square_shows_nothing() {
    for (text, verdict) in
        [("print(1)", "unknown"), ("print('Q')", "unknown"), ("input()\nprint(1)", "wrong")]
    {
        assert_eq!(explain("a.py", text, "")["verdict"], verdict, "{text}");
    }
}
