//! With no assignment, all that a program prints is judged, and no flag is ignored.

use super::*;
use queens_tests::{assert_refused, printed};
use serde_json::json;

const TABLE: &str = "n = int(input())\nprint([1, 1, 0, 0, 2, 10, 4, 40, 92, 352][n])\n";

#[track_caller]
fn assert_says(found: &Value, verdict: &str, part: &str) {
    assert!(
        found["verdict"] == verdict && found["message"].as_str().unwrap().contains(part),
        "{found}"
    );
}

#[test]
fn a_right_solution_does_not_excuse_the_rest() {
    let found = explain("a.py", &week_9("count = 0", "count = 1"), "");
    assert_says(&found, "wrong", "it starts at 1");
    assert_eq!(found["line"], 4);
    assert_says(
        &explain("a.py", &week_9("print(count)", "print(count + 1)"), ""),
        "wrong",
        "counts 3",
    );
    let found = explain("a.py", &week_9("queens[:]", "queens"), "");
    assert_says(&found, "wrong", "says that there is no solution");
    assert_eq!([&found["mistake"], &found["line"]], [&json!("one-array-shared"), &json!(17)]);
    let denying = started(&format!("{START}\nprint('Solution does not exist')"));
    assert_says(&explain("a.py", &denying, ""), "wrong", "says that there is no solution");
    assert_says(&explain("out.txt", "1 5 8 6 3 7 2 4\n93\n", ""), "wrong", "counts 93");
}

#[test]
fn a_number_that_counts_steps_is_no_wrong_count() {
    let text = week_9("global first, count", "global first, count; count += 1")
        .replace("        count += 1\n", "");
    assert_says(&explain("a.py", &text, ""), "unknown", "may count something else");
    let worded = text.replace("print(count)", "print('Calls:', count)");
    assert_eq!(explain("a.py", &worded, "")["gives"], json!(["first"]));
}

#[test]
fn right_says_what_was_given_and_at_which_sizes() {
    let three = week_9(
        "if first is None:\n            first = queens[:]",
        "if count <= 3:\n            print(queens)",
    );
    let three =
        three.replace("if first:", "if first and count:").replace("else:", "elif not count:");
    for (text, gives, says) in [
        (source("first_and_count.py"), json!(["first", "count"]), "N = 1, 2, 3, 4, 5, 6, 7, 8, 9."),
        (
            week_9("if first is None", "if True"),
            json!(["one", "count"]),
            "one solution, and then the number",
        ),
        (three, json!(["first 3", "count"]), "the first 3 solutions"),
        (
            week_9("if first:", "if True:"),
            json!(["first", "count"]),
            "But for N = 2, 3 it crashes on line 28",
        ),
        (
            week_9("range(n)", "range(min(n, 8))"),
            json!(["first", "count"]),
            "But for N = 9 its answer is wrong",
        ),
        (
            changed("passed_down.py", "print(queens)", "print(queens); exit()"),
            json!(["first"]),
            "ended the search",
        ),
    ] {
        let found = explain("a.py", &text, "");
        assert_says(&found, "right", says);
        assert_eq!([&found["gives"], &found["problem"]], [&gives, &json!("queens")]);
    }
}

#[test]
fn a_size_that_it_refuses_is_no_remark() {
    let text = week_9("queens = []", "if n < 4: exit('N must be at least 4')\nqueens = []");
    let found = explain("a.py", &text, "");
    assert!(found["message"].as_str().unwrap().ends_with("for N = 4, 5, 6, 7, 8, 9."), "{found}");
}

#[test]
fn a_table_is_no_search() {
    assert_says(&explain("a.py", TABLE, ""), "unknown", "It does not search");
    let with_a_dead_search = format!("def place(n):\n    place(n - 1)\n{TABLE}");
    assert_says(&explain("a.py", &with_a_dead_search, ""), "unknown", "It does not search");
}

#[test]
fn a_flag_is_obeyed_or_refused() {
    let right = source("first_and_count.py");
    assert_says(&explain("a.py", &right, "--size 2"), "right", "no solution for N = 2");
    assert_says(
        &explain("a.py", &week_9("if first:", "if True:"), "--size 2"),
        "crashed",
        "line 28",
    );
    assert_says(
        &explain("a.py", &week_9("int(input())", "8"), "--size 6"),
        "wrong",
        "N = 8, not N = 6",
    );
    assert_says(&explain("a.py", &right, "--expect unique"), "unknown", "what was asked for");
    assert_ne!(explain("a.py", &right, "--base 0")["verdict"], "right");
    assert_marked(
        &[("right.py", right.clone()), ("failed.py", week_9("if first:", "if True:"))],
        "--size 2",
    );
    assert_marked(&[("right.py", week_9("n = int", "input()\nn = int"))], r"--input yes\n{n}");

    let folder = Folder::with("a.py", &right).and("out.txt", "2 4 1 3\n");
    folder.run("explain a.py --size 4 --save a.queens");
    for (line, cause) in [
        ("explain a.py --size 13", "up to 12"),
        ("explain a.queens --size 5", "--size cannot be obeyed"),
        ("explain out.txt --input 4", "--input cannot be obeyed"),
        ("check out.txt --input 4", "--run"),
        ("check out.txt --points 4", "gradescope"),
    ] {
        assert_refused(&mut folder.queens(line), cause);
    }
}

#[test]
fn explain_and_check_have_the_same_flags_for_a_program() {
    let [explain, check] =
        ["explain", "check"].map(|command| printed(&format!("{command} --help")));
    let own = |help: &str| {
        help[help.find("What was asked:").unwrap()..help.find("Examples:").unwrap()].to_owned()
    };
    assert!(own(&explain).split_whitespace().eq(own(&check).split_whitespace()));
    assert!(explain.contains("in which {n} is the size"), "{explain}");
    assert!(!printed("manual").contains('\x1b'));
}

#[test]
fn what_most_of_a_class_gives_is_what_was_asked() {
    let all = source("passed_down.py");
    let one = changed("passed_down.py", "print(queens)", "print(queens); exit()");
    assert_marked(
        &[("right-1.py", all.clone()), ("right-2.py", all.clone()), ("look.py", one.clone())],
        "",
    );
    assert_marked(&[("right-1.py", one.clone()), ("right-2.py", one), ("right-3.py", all)], "");
}
