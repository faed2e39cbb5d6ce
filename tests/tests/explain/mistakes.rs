//! Each kind of mistake is named, with its line.

use super::*;

#[test]
fn each_mistake_is_named_at_its_line() {
    let row_test = "        if other == row:\n            return False\n";
    let diagonal = "abs(other - row) == len(queens) - col";
    let mut misnamed = Vec::new();
    let descend = "place(n, queens + [row])";
    for (name, old, new, mistake, line) in [
        ("passed_down.py", row_test, "", "no-row-test", "if abs("),
        (
            "iterative.py",
            " or abs(x[i] - x[k]) == k - i",
            "",
            "no-diagonal-test",
            "if x[i] == x[k]",
        ),
        (
            "passed_down.py",
            "abs(other - row)",
            "other - row",
            "one-diagonal-only",
            "if other - row",
        ),
        (
            "passed_down.py",
            diagonal,
            "abs(other - row) == len(queens) - col == 1",
            "neighbour-diagonal-only",
            "if abs(",
        ),
        ("passed_down.py", "- col:", "+ col:", "kept-attacked-queen", "if abs("),
        (
            "in_place_from_one.py",
            "difference_free[i - j + n] = True",
            "pass",
            "marks-never-undone",
            "pass",
        ),
        ("letters.py", "sums.remove(r + c)", "pass", "marks-never-undone", "pass"),
        (
            "passed_down.py",
            descend,
            "return place(n, queens + [row])",
            "never-backtracks",
            "return place",
        ),
        (
            "letters.py",
            "fill(r + 1)",
            "fill(r + 1)\n                if answers: return",
            "stops-at-first",
            "return",
        ),
        ("passed_down.py", "range(n)", "range(n - 1)", "skips-safe-square", "for row"),
        ("write_then_test.py", "position[:]", "position", "one-array-shared", "found.append"),
        ("field.py", "self.found.append(list(self.path))", "list(self.path)", "result-lost", ""),
        (
            "write_then_test.py",
            "search([-1] * n, 0, found)",
            "[search([-1] * n, 0, found) for _ in 'ab']",
            "repeats-solutions",
            "",
        ),
        ("letters.py", "        fill(0)\n", "", "no-search", "return answers"),
        ("array.c", "abs(q[i] - row)", "q[i] - row", "one-diagonal-only", "if (q[i] - row"),
        (
            "strings.cpp",
            "column[c] = sum[r + c] = difference[r - c + n] = false",
            "column[c] = sum[r + c] = false",
            "marks-never-undone",
            "= false",
        ),
        ("marks.pas", "b[i + j] := false;", "", "marks-never-undone", ":= false"),
    ] {
        let text = changed(name, old, new);
        // With no test of the diagonals and no name for a queen, it is a right program for permutations.
        let found =
            explain(name, &text, if name == "iterative.py" { "--problem queens" } else { "" });
        let is_named = found["verdict"] == "wrong" && found["mistake"] == mistake;
        let is_placed = blamed(&found, &text).contains(line) && found["step"].is_u64();
        misnamed.extend((!is_named || !is_placed).then(|| {
            format!(
                "{name}, {mistake}: {} {} {}",
                found["mistake"], found["line"], found["message"]
            )
        }));
    }
    assert!(misnamed.is_empty(), "{misnamed:#?}");
}

#[test]
fn a_stale_mark_is_named_in_each_language_with_its_line_and_a_board() {
    let text = changed("in_place_from_one.py", "difference_free[i - j + n] = True", "pass");
    let folder = Folder::with("a.py", &text);
    for (language, says) in [
        ("en", "passed over `j = 2, i = 1`, which is safe and leads to 2 4 1 3"),
        ("zh-TW", "皇后"),
        ("zh-CN", "皇后"),
    ] {
        let out = folder.run(&format!("explain a.py --lang {language}")).out;
        for part in [says, "`difference_free[3]`", "  21 | pass", "   2 ? . . .", "`Q`"] {
            assert!(out.contains(part), "{part} in {out}");
        }
    }
}

#[test]
fn a_grid_whose_first_line_is_never_tested_is_still_counted_from_zero() {
    let text = changed("zeros_and_ones.py", "row - back >= 0", "row - back > 0 and col - back > 0");
    let out = Folder::with("a.py", &text).run("explain a.py").out;
    assert!(out.contains("counted from 0") && out.contains("accepted `row = "), "{out}");
}

#[test]
fn the_smallest_size_that_fails_is_explained() {
    let found = explain("a.py", &changed("passed_down.py", "range(n)", "range(min(n, 5))"), "");
    assert!(found["verdict"] == "wrong" && found["size"] == 6, "{found}");
}

#[test]
fn a_crash_has_its_line() {
    for (name, old, new, line) in [
        ("passed_down.py", "if other == row:", "if other == row", "if other == row"),
        ("iterative.py", "[-1] * n", "[-1] * 2", "x = [-1] * 2"),
        ("array.c", "q[col] = row;", "q[col] = rwo;", "q[col] = rwo;"),
        ("array.c", "q[col] = row;", "*(int *)0 = row;", "*(int *)0 = row;"),
        ("marks.pas", "x[i] := j;", "y[i] := j;", "y[i] := j;"),
    ] {
        let text = changed(name, old, new);
        let found = explain(name, &text, "");
        assert!(found["verdict"] == "crashed" && blamed(&found, &text) == line, "{new}: {found}");
    }
}
