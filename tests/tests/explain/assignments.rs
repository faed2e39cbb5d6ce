//! Programs are tested as an assignment says, in every way that it can start them.

use super::*;
use serde_json::json;

const FUNCTION: &str = include_str!("../../../assets/assignments/function.toml");
const JUDGE: &str = include_str!("../../../assets/assignments/judge.toml");

/// Each name begins with the score that it must get, or with `look`.
#[track_caller]
fn assert_scores(assignment: &str, programs: &[(&str, String)]) {
    let add =
        |folder: Folder, (name, text): &(&str, String)| folder.and(&format!("c/{name}"), text);
    let ran = programs
        .iter()
        .fold(Folder::with("a.toml", assignment), add)
        .run("check --run --assignment a.toml c --format json");
    let report: Value = serde_json::from_str(&ran.out).unwrap_or_else(|_| panic!("{ran:?}"));
    let files = report["files"].as_array().unwrap();
    assert_eq!(files.len(), programs.len(), "{ran:?}");
    for file in files {
        let score = file["score"].to_string().replace("null", "look");
        assert!(
            file["file"].as_str().unwrap().starts_with(&format!("c/{score}-")),
            "{}: {score} {} {}",
            file["file"],
            file["tests"],
            file["reasons"]
        );
    }
}

fn assignment(keys: &str, tests: &[&str]) -> String {
    tests.iter().fold(format!("queens-assignment = 1\n{keys}\n"), |text, test| {
        text + &format!("[[test]]\n{test}\n")
    })
}

#[test]
fn a_whole_program_gets_the_points_of_the_tests_that_it_passes() {
    let list = "print(*[col + 1 for col in first])";
    let picture = "[print(' '.join('.Q'[col == own] for col in range(n))) for own in first]";
    let table = "n = int(input())\nprint({1: '1', 4: '2 4 1 3', 8: '1 5 8 6 3 7 2 4'}.get(n, 'No solution'))\nprint([1, 1, 0, 0, 2, 10, 4, 40, 92, 352][n])\n";
    assert_scores(
        WEEK_9,
        &[
            ("10-plain.py", source("first_and_count.py")),
            ("10-prompt.py", week_9("input()", "input('N (1 to 12, 0 to quit): ')")),
            ("10-picture.py", week_9(list, picture)),
            (
                "10-words.py",
                week_9("print(count)", "print(f'For N = {n} there are {count} solutions.')")
                    .replace("print(*", "print('First:', *"),
            ),
            ("10-one-line.py", week_9(list, "print([col + 1 for col in first], end=' ')")),
            ("10-asks-again.py", week_9("print(count)", "print(count)\ninput('Again? ')")),
            ("9-crashes-with-none.py", week_9("if first:", "if True:")),
            ("9-other-words.py", week_9("No solution", "Impossible")),
            ("6-too-small.py", week_9("range(n)", "range(min(n, 8))")),
            ("2-last.py", week_9("if first is None", "if True")),
            ("2-always-eight.py", week_9("int(input())", "8")),
            (
                "2-every-solution.py",
                week_9("first = queens[:]", "print(*[col + 1 for col in queens])")
                    .replace("else:", "elif not count:"),
            ),
            ("1-from-zero.py", week_9("col + 1", "col")),
            ("1-no-copy.py", week_9("queens[:]", "queens")),
            ("0-one-too-many.py", week_9("count = 0", "count = 1")),
            ("0-no-count.py", week_9("print(count)", "")),
            (
                "0-count-first.py",
                week_9("place()\nif", "place()\nprint('Total:', count)\nif")
                    .replace("print(count)", ""),
            ),
            ("0-syntax.py", week_9("def place():", "def place()")),
            ("look-table.py", table.into()),
            ("look-library.py", format!("import no_such_module\n{}", source("first_and_count.py"))),
            ("look-rust.rs", "fn main() {}".into()),
            ("look-no-program.txt", "2 4 1 3\n2\n".into()),
        ],
    );
}

#[test]
fn a_function_is_called_in_each_language_and_the_starters_compile() {
    let c = "#include <stdlib.h>\n#include <string.h>\nstatic int q[16];\n\
        static void go(int n, int r, char ***all, int *count) {\n\
          if (r == n) { char **b = all[(*count)++] = malloc(n * sizeof *b);\n\
            for (int i = 0; i < n; i++) { b[i] = calloc(n + 1, 1); memset(b[i], '.', n); b[i][q[i]] = 'Q'; } return; }\n\
          for (q[r] = 0; q[r] < n; q[r]++) { int i = 0; while (i < r && q[i] != q[r] && abs(q[i] - q[r]) != r - i) i++;\n\
            if (i == r) go(n, r + 1, all, count); } }\n\
        char ***solveNQueens(int n, int *count, int **sizes) { char ***all = malloc(400 * sizeof *all); *count = 0; go(n, 0, all, count);\n\
          *sizes = malloc(400 * sizeof **sizes); for (int i = 0; i < 400; i++) (*sizes)[i] = n; return all; }\n";
    let mut programs = vec![
        ("10-a.py", source("letters.py")),
        ("10-a.js", source("closures.js")),
        ("10-a.java", source("Solution.java")),
        ("10-a.cpp", source("strings.cpp")),
        ("10-a.c", c.into()),
        ("0-prints.py", changed("letters.py", "return answers", "print(answers)")),
        ("look-renamed.py", source("letters.py").replace("solveNQueens", "solve")),
        ("look-a.pas", source("marks.pas")),
    ];
    let starters = FUNCTION.split("'''").skip(1).step_by(2).map(String::from);
    programs.extend(["0-s.py", "0-s.js", "0-s.java", "0-s.cpp", "0-s.c"].into_iter().zip(starters));
    assert_scores(FUNCTION, &programs);
}

#[test]
fn a_driver_starts_her_code_in_each_language() {
    let drivers = r#"output = "count"
[driver]
python = """
from solution import count
print(count(int(input())))
"""
javascript = """
console.log(require("./solution.js").count(+require("fs").readFileSync(0, "utf8")));
"""
java = """
public class Driver { public static void main(String[] a) { System.out.println(Solution.count(new java.util.Scanner(System.in).nextInt())); } }
"""
c = """
#include <stdio.h>
int count(int n);
int main(void) { int n; scanf("%d", &n); printf("%d\\n", count(n)); }
"""
cpp = """
#include <iostream>
#include "solution.cpp"
int main() { int n; std::cin >> n; std::cout << count(n); }
"""
pascal = """
uses solution;
var n: integer;
begin readln(n); writeln(count(n)) end.
""""#;
    let body = "if (r == n) return 1;\nint all = 0;\nfor (q[r] = 0; q[r] < n; q[r]++) {\nint i = 0;\n\
        while (i < r && q[i] != q[r] && q[i] - q[r] != r - i && q[r] - q[i] != r - i) i++;\nif (i == r) all += go(n, r + 1);\n}\nreturn all;";
    let c = format!(
        "int q[16];\nint go(int n, int r) {{\n{body}\n}}\nint count(int n) {{ return go(n, 0); }}\n"
    );
    let java = format!(
        "class Solution {{\nstatic int[] q = new int[16];\nstatic int go(int n, int r) {{\n{body}\n}}\nstatic int count(int n) {{ return go(n, 0); }}\n}}\n"
    );
    let js = format!(
        "const q = [];\nfunction go(n, r) {{\n{}\n}}\nexports.count = (n) => go(n, 0);\n",
        body.replace("int ", "let ")
    );
    let python = "def count(n, q=()):\n    if len(q) == n:\n        return 1\n    total = 0\n    for c in range(n):\n        if all(c != o and abs(c - o) != len(q) - r for r, o in enumerate(q)):\n            total += count(n, (*q, c))\n    return total\n";
    let pascal = "unit solution;\ninterface\nfunction count(n: integer): integer;\nimplementation\nvar q: array[1..16] of integer;\n\
        function go(n, r: integer): integer;\nvar c, i, all: integer;\nbegin\nall := ord(r > n);\nif r <= n then for c := 1 to n do begin\ni := 1;\n\
        while (i < r) and (q[i] <> c) and (abs(q[i] - c) <> r - i) do inc(i);\nq[r] := c;\nif i = r then all := all + go(n, r + 1)\nend;\ngo := all\nend;\n\
        function count(n: integer): integer; begin count := go(n, 1) end;\nend.\n";
    let text = assignment(drivers, &["size = 1", "size = 6"]);
    let wrong = python.replace("abs(c - o)", "c - o");
    assert_scores(
        &text,
        &[
            ("2-a.py", python.into()),
            ("2-a.js", js),
            ("2-a.java", java),
            ("2-a.c", c.clone()),
            ("2-a.cpp", c),
            ("2-a.pas", pascal.into()),
            ("1-wrong.py", wrong.clone()),
            ("look-table.py", "def count(n):\n    return {1: 1, 6: 4}[n]\n".into()),
        ],
    );
    let with_the_driver = Folder::with("a.toml", &text)
        .and("hw/main.py", "from solution import count\nprint(count(8))\n")
        .and("hw/solution.py", python);
    assert_eq!(
        json_of(&with_the_driver.run("explain hw --assignment a.toml --format json"))["score"],
        2
    );
    let crashing = python.replace("total = 0", "total = 1 // 0");
    let found = json_of(
        &Folder::with("a.toml", &text)
            .and("a.py", &crashing)
            .run("explain a.py --assignment a.toml --format json"),
    );
    assert_eq!([&found["verdict"], &found["line"]], [&json!("crashed"), &json!(4)], "{found}");
}

/// It answers each N that it reads, until a 0.
fn of_each_case(reset: &str, answer: &str) -> String {
    let text = source("first_and_count.py");
    let search = &text[text.find('\n').unwrap()..text.find("place()\nif").unwrap()];
    format!("{search}while n := int(input('N? ')):\n    {reset}\n    place()\n    {answer}\n")
}

#[test]
fn a_judges_input_has_several_cases() {
    assert_scores(
        JUDGE,
        &[
            ("10-plain.py", of_each_case("count = 0", "print(count)")),
            ("10-labels.py", of_each_case("count = 0", "print(f'Case {n}: {count}')")),
            ("2-stale.py", of_each_case("pass", "print(count)")),
            ("2-only-one.py", of_each_case("count = 0", "print(count); break")),
        ],
    );
    let both = "print(first or 'none'); print(count)";
    let text = assignment(
        "output = 'first, count'\nnone = 'none'\ninput-after = '0'",
        &["size = [6, 2, 1, 4, 4]", "size = [8, 5]"],
    );
    assert_scores(
        &text,
        &[
            ("2-lists.py", of_each_case("count, first = 0, None", both)),
            (
                "2-pictures.py",
                of_each_case(
                    "count, first = 0, None",
                    "print('\\n'.join('.' * c + 'Q' + '.' * (n - c - 1) for c in first or []) or 'None'); print('Total:', count)",
                ),
            ),
            ("0-stale.py", of_each_case("count = 0", both)),
            (
                "look-two-forms.py",
                of_each_case(
                    "count, first = 0, None",
                    "print(first or 'none'); [print('.' * c + 'Q' + '.' * (n - c - 1)) for c in first or []]; print(count)",
                ),
            ),
        ],
    );
}

#[test]
fn a_position_is_typed_in_after_its_size() {
    let reading = week_9("queens = []", "grid = [input() for _ in range(n)]\nqueens = []");
    let careful =
        reading.replace("if is_safe(col)", "if grid[len(queens)][col] != '*' and is_safe(col)");
    let tests = [
        r"instance = '.*..\n....\n....\n....'",
        r"instance = '.**.\n....\n....\n....'",
        r"instance = '*...\n....\n....\n....'",
    ];
    let text =
        assignment("input = '{n}'\noutput = ['first', 'count']\nnone = 'No solution'", &tests);
    assert_scores(&text, &[("3-careful.py", careful), ("1-careless.py", reading)]);
}

#[test]
fn arguments_expected_text_and_a_command_are_as_the_teacher_wrote_them() {
    let argued = week_9("int(input())", "int(__import__('sys').argv[2])");
    let tests = ["size = 4\npoints = 0.5", "size = 6\nexpected = '''2 4 6\n1 3 5    4'''"];
    let text = assignment(
        "arguments = '-n {n}'\noutput = ['one', 'count']\ncommand = '/usr/bin/python3 {file}'",
        &tests,
    );
    assert_scores(
        &text,
        &[
            ("1.5-a.py", argued.clone()),
            ("1.5-a.snake", argued.clone()),
            ("0.5-a.py", argued.replace("print(count)", "print('Total:', count)")),
        ],
    );
}

#[test]
fn each_part_is_held_to_its_meaning() {
    let listing = |which: &str| {
        week_9(
            "if first is None:\n            first = queens[:]",
            &format!("if {which}:\n            print(queens)"),
        )
    };
    let listing = |which| listing(which).split("if first:").next().unwrap().to_owned();
    let of_five = |part| assignment(&format!("output = '{part}'"), &["size = 5"]);
    let programs = |scores: [&'static str; 4]| {
        Vec::from_iter(
            scores
                .into_iter()
                .zip(["True", "count <= 2", "count in (1, 3)", "count in (1, 4)"].map(listing)),
        )
    };
    assert_scores(&of_five("all"), &programs(["1-a.py", "0-b.py", "0-c.py", "0-d.py"]));
    assert_scores(&of_five("first 2"), &programs(["0-a.py", "1-b.py", "0-c.py", "0-d.py"]));
    assert_scores(&of_five("unique"), &programs(["0-a.py", "0-b.py", "0-c.py", "1-d.py"]));
}

#[test]
fn a_test_has_its_own_time() {
    let text = assignment("output = 'count'\nseconds = 1", &["size = 4"]);
    let folder = Folder::with("a.toml", &text).and("a.py", "while True:\n    pass\n");
    let found = json_of(&run(
        queens("explain a.py --assignment a.toml --format json").current_dir(folder.path(""))
    ));
    assert_eq!([&found["tests"][0]["verdict"], &found["score"]], [&json!("stopped"), &json!(0)]);
    assert!(found["message"].as_str().unwrap().contains("within 1 s"), "{found}");
}
