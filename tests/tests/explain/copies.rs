//! C, C++ and Pascal are recorded through a copy of their source.

use super::*;

#[test]
fn macros_pointers_and_fields_of_c_are_read_and_her_lines_hold() {
    let text = spoilt(source("macros.c"))
        .replace("abs(board->rows[other] - row)", "board->rows[other] - row");
    let (found, events) = recorded("a.c", &text, "");
    assert!(
        found["board"] == "board.rows"
            && blamed(&found, &text).starts_with("if (board->rows[other] == row"),
        "{found}"
    );
    assert_values(
        &events,
        &[("board.rows", "[1,3,0,2]"), ("board.size", "4"), ("other", "2"), ("return", "1")],
    );
}

#[test]
fn the_containers_of_cpp_are_read() {
    let (found, events) = recorded("a.cpp", &source("containers.cpp"), "--size 4");
    assert!(found["verdict"] == "right" && found["board"] == "queens", "{found}");
    let values = [
        ("queens", "[[0,1],[1,3],[2,0],[3,2]]"),
        ("taken", "[1,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0]"),
        ("falling", r#"{"set":[-1,0]}"#),
        ("search.n", "4"),
    ];
    assert_values(&events, &values);
    assert!(events.iter().any(|event| event[1] == "rising" && event[2][3] == true));
}

#[test]
fn wirths_pascal_is_recorded_with_its_bounds_sets_and_records() {
    let text = changed("wirth.pas", "seen.down[i - j] := false", "");
    let (found, events) = recorded("a.pas", &text, "");
    let message = found["message"].as_str().unwrap();
    assert!(
        found["board"] == "x"
            && found["mistake"] == "marks-never-undone"
            && message.contains("`seen.down["),
        "{found}"
    );
    let values = [
        ("x", r#"{"from":1,"items":[1,3,0,0,0,0,0,0,0,0,0,0]}"#),
        ("rows", r#"{"set":[1,3]}"#),
        ("unused", r#"{"from":1,"items":[[0,0],[0,0]]}"#),
    ];
    assert_values(&events, &values);
}

#[test]
fn the_whole_search_of_eight_is_recorded_in_every_language() {
    for name in ["array.c", "strings.cpp", "marks.pas", "Solution.java", "closures.js"] {
        let (found, events) = recorded(name, &source(name), "--size 8");
        let calls = events.iter().filter(|event| event[0] == "call").count();
        let is_whole = events.iter().all(|event| event[0] != "cut") && calls >= 1_965;
        assert!(
            found["verdict"] == "right" && found["board"].is_string() && is_whole,
            "{name}: {calls} calls, {found}"
        );
    }
}

#[test]
fn a_copy_that_fails_or_differs_leaves_the_verdict() {
    let clashes = "\nint queens_step;\n";
    let differs = "if (getenv(\"QUEENS_LIMITS\")) puts(\"9 9 9 9\");\nq[col] = row;";
    let wrong = spoilt(source("array.c"));
    for (text, why) in [
        (wrong.clone() + clashes, "did not compile"),
        (wrong.replace("q[col] = row;", differs), "another way"),
    ] {
        let found = explain("a.c", &text, "");
        let message = found["message"].as_str().unwrap();
        let says_so = message.contains("No steps could be recorded") && message.contains(why);
        assert!(found["verdict"] == "wrong" && found["step"].is_null() && says_so, "{found}");
    }
}

const MARKS: &str = "#include <stdio.h>\nint n, count; DECLARED\nvoid place(int r) {\n  if (r == n) count++;\n  \
    else for (int c = 0; c < n; c++)\n    if (!a[r + c] && !b[c] && !d[r - c + n]) {\n      a[r + c] = b[c] = d[r - c + n] = 1;\n      \
    place(r + 1);\n      a[r + c] = b[c] = d[r - c + n] = 0;\n    }\n}\n\
    int main() { scanf(\"%d\", &n); place(0); printf(\"%d\\n\", count); }\n";

#[test]
fn an_index_outside_an_array_is_named_with_its_line() {
    let fields =
        "struct { int a[9], b[30], d[30]; } s;\n#define a s.a\n#define b s.b\n#define d s.d";
    let found = explain("a.c", &MARKS.replace("DECLARED", fields), "--size 8");
    let says = found["message"].as_str().unwrap().contains("index 9 of `a[9]`, on line 9");
    assert!(found["verdict"] == "wrong" && found["line"] == 2 && says, "{found}");

    let vectors = MARKS
        .replace("DECLARED", "std::vector<int> a, b(30), d(30);")
        .replace("stdio.h>", "stdio.h>\n#include <vector>");
    let found = explain("a.cpp", &vectors, "");
    let says = found["message"].as_str().unwrap().contains("index 0");
    assert!(found["verdict"] == "crashed" && found["line"] == 7 && says, "{found}");
}

#[test]
fn the_recorders_compile_without_a_warning() {
    let helpers = format!("{}/../crates/queens-run/src/languages", env!("CARGO_MANIFEST_DIR"));
    let folder = Folder::with(".keep", "");
    let java = ["Compile", "Given", "Recorder", "Screen", "Start", "Values"]
        .map(|name| format!("{helpers}/java/helpers/{name}.java"))
        .join(" ");
    for command in [
        format!("gcc -Wall -Wextra -Werror -c {helpers}/c/helpers/recorder.c"),
        format!("g++ -Wall -Wextra -Werror -x c++ -c {helpers}/c/helpers/recorder.c"),
        format!("gcc -Wall -Wextra -Werror -c {helpers}/c/helpers/screen.c"),
        format!("g++ -Wall -Wextra -Werror -x c++ -c {helpers}/c/helpers/screen.c"),
        format!("fpc -Sew -FE. {helpers}/pascal/helpers/queensscreen.pas"),
        format!("javac -Xlint:all -Werror -encoding UTF-8 --release 11 -d . {java}"),
        format!("fpc -Sew -FE. {helpers}/pascal/helpers/queensrecorder.pas"),
    ] {
        queens_tests::tool(folder.path(""), &command);
    }
}
