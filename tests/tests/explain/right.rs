//! Right programs are found right, or at worst left undecided.

use super::*;
use serde_json::json;

#[test]
fn the_board_is_found_in_every_style_and_language() {
    for (name, board) in [
        ("passed_down.py", "queens"),
        ("in_place_from_one.py", "Q"),
        ("write_then_test.py", "position"),
        ("letters.py", "grid"),
        ("zeros_and_ones.py", "cells"),
        ("field.py", "self.path"),
        ("generator.py", "state"),
        ("bit_masks.py", "bit"),
        ("permutations.py", "rows"),
        ("iterative.py", "x"),
        ("array.c", "q"),
        ("strings.cpp", "board"),
        ("marks.pas", "x"),
    ] {
        let found = explain(name, &source(name), "");
        let is_board = found["board"].as_str().is_some_and(|it| it.eq_ignore_ascii_case(board));
        assert!(found["verdict"] == "right" && is_board, "{name}: {found}");
        assert!(found["message"].as_str().unwrap().contains("4, 5, 6, 7, 8"), "{name}: {found}");
    }
}

#[test]
fn the_json_has_its_keys_in_order() {
    let ran =
        Folder::with("a.py", &source("passed_down.py")).run("explain a.py --size 6 --format json");
    let start = r#"{"verdict":"right","size":6,"board":"queens","solutions":4,"mistake":null,"line":null,"step":null,"message":"#;
    assert!(ran.out.starts_with(start), "{}", ran.out);
}

#[test]
fn a_count_that_looks_like_a_board_is_a_count() {
    let counting = changed("letters.py", "return answers", "return len(answers)");
    let found = explain("a.py", &counting.replace("solveNQueens", "totalNQueens"), "--size 5");
    assert_eq!([&found["verdict"], &found["solutions"]], [&json!("right"), &json!(10)]);
}

#[test]
fn a_method_runs_without_its_class_or_without_self() {
    let text = changed("letters.py", "class Solution:\n", "").replace("\n    ", "\n");
    assert_eq!(explain("a.py", text.trim_start(), "")["verdict"], "right");
    assert_eq!(explain("a.py", &changed("letters.py", "self, ", ""), "")["verdict"], "right");
}

#[test]
fn installed_packages_can_be_imported() {
    let start = "try: import no_such_module\nexcept ImportError: import sys\n\
        assert any(folder.endswith('-packages') for folder in sys.path)\n";
    let found = explain("a.py", &(start.to_owned() + &source("passed_down.py")), "--size 4");
    assert_eq!(found["verdict"], "right", "{found}");
}

#[test]
fn a_leetcode_class_needs_no_imports() {
    let unused = "bitset<8> a; deque<int> b; stringstream c; list<int> d{INT_MAX};\ncolumn.assign";
    let found = explain("a.cpp", &changed("strings.cpp", "column.assign", unused), "--size 4");
    assert_eq!(found["verdict"], "right", "{found}");
    let unused = "answers = []; sys.maxsize, inf, deque(), heapq, pow(2, 3, 5)";
    let found = explain("a.py", &changed("letters.py", "answers = []", unused), "--size 4");
    assert_eq!(found["verdict"], "right", "{found}");
}

#[test]
fn a_question_for_n_is_no_part_of_the_first_board() {
    let grid = r#"for (int i = 0; i < n * n; i++) printf("%c%s", q[i / n] == i % n ? 'Q' : '.', (i + 1) % n ? " " : "\n");"#;
    let text = changed("array.c", r#"for (int i = 0; i < n; i++) printf("%d ", q[i]);"#, grid);
    assert_eq!(explain("a.c", &text, "")["verdict"], "right");
}

#[test]
fn turbo_pascal_and_delphi_compile() {
    let same_name = changed("marks.pas", "  n: integer;", "  n, queens: integer;");
    let result = "function Next(i: integer): integer; begin Result := i + 1 end;\nprocedure Place";
    for text in [same_name, changed("marks.pas", "procedure Place", result)] {
        assert_eq!(explain("a.pas", &text, "--size 4")["verdict"], "right");
    }
}

#[test]
fn where_the_evidence_is_thin_it_says_what_would_settle_it() {
    let first_only = changed("passed_down.py", "print(queens)", "print(queens); exit()");
    let unreadable = "print(''.join(chr(0x2550 + row) * 3 for row in queens))";
    for (text, advice) in [
        (first_only.replace("print(queens)", unreadable), "Print each solution"),
        (changed("passed_down.py", "print(queens)", unreadable), "Print each solution"),
        (started("place(8, [0])"), "meant to be fixed"),
        (started("n = 4\nplace(n, [0])"), "meant to be fixed"),
        (started("n, first = map(int, input().split())"), "--input"),
        (format!("import no_such_module\n{first_only}"), "no_such_module"),
    ] {
        let found = explain("a.py", &text, "");
        let advises = found["message"].as_str().unwrap().contains(advice);
        assert!(found["verdict"] == "unknown" && advises, "{advice}: {found}");
    }
    assert_eq!(explain("a.py", &first_only, "--expect one")["verdict"], "right");
}

#[test]
fn a_second_search_a_slow_one_an_unknown_size_and_a_unit_are_not_blamed() {
    let twice = started("place(6, [])\nplace(6, [])");
    assert_eq!(explain("a.py", &twice, "")["verdict"], "right");
    let slow = started("place(3 * 9, [])");
    let found = explain("a.py", &slow, "--seconds 1 --input 0");
    assert_eq!([&found["verdict"], &found["line"]], [&json!("stopped"), &Value::Null]);
    assert_eq!(
        explain("a.py", "def count(n, found):\n    return found\nprint(count(3, 0))\n", "")["verdict"],
        "unknown"
    );
    let unit = "unit Eight;\ninterface\nimplementation\nend.\n";
    assert_eq!(explain("a.pas", unit, "")["verdict"], "unknown");
}

#[test]
fn the_call_the_input_and_the_board_can_be_given() {
    assert_eq!(explain("a.py", &started(""), "--call place(N,[])")["verdict"], "right");
    let two = started("input(); place(int(input()), [])");
    assert_eq!(explain("a.py", &two, r"--input yes\n{n}")["verdict"], "right");
    let found = explain("a.py", &source("letters.py"), "--board answers");
    assert!(found["verdict"] == "right" && found["board"] != "grid", "{found}");
}

#[test]
fn a_program_is_not_failed_on_a_guess_at_its_encoding() {
    let wide = r#"print(" ".join("０１２３４５６７８９"[row] for row in queens))"#;
    let folder = Folder::with("a.py", "");
    for text in [
        changed("passed_down.py", "print(queens)", wide),
        source("passed_down.py").replace("queens", "許功蓋"),
    ] {
        fs::write(folder.0.path().join("a.py"), encoding_rs::BIG5.encode(&text).0).unwrap();
        let explain =
            |flags| json_of(&folder.run(&format!("explain a.py --size 4 --format json {flags}")));
        let guessed = explain("--lang zh-CN");
        let names_flag = guessed["message"].as_str().unwrap().contains("--encoding");
        assert!(guessed["verdict"] == "unknown" && names_flag, "{guessed}");
        assert_eq!(explain("--lang zh-CN --encoding big5")["verdict"], "right");
    }
}
