//! Java, as it is handed in.

use super::*;

#[test]
fn a_leetcode_class_is_recorded_with_its_fields_and_collections() {
    let text = changed("Solution.java", "falling.remove(row - col);", "");
    let (found, events) = recorded("Problem1.java", &text, "");
    let message = found["message"].as_str().unwrap();
    assert!(found["board"] == "this.board" && found["mistake"] == "marks-never-undone", "{found}");
    assert!(
        message.contains("`this.falling` still holds")
            && blamed(&found, &text).contains(".remove("),
        "{found}"
    );
    assert_values(
        &events,
        &[
            ("this.board", r#"["Q...","..Q.","....","...."]"#),
            ("this.columns", r#"{"set":[0,2]}"#),
            ("col", "3"),
        ],
    );
}

#[test]
fn a_wrong_line_and_an_exception_are_hers() {
    let text = changed("Statics.java", "Math.abs(queens[other] - row)", "queens[other] - row");
    let found = explain("Statics.java", &text, "");
    assert!(
        found["mistake"] == "one-diagonal-only"
            && blamed(&found, &text).starts_with("if (queens[other]"),
        "{found}"
    );
    let text = changed("Statics.java", "new int[n]", "new int[n - 1]");
    let found = explain("Statics.java", &text, "");
    assert!(
        found["verdict"] == "crashed"
            && found["step"].is_u64()
            && blamed(&found, &text) == "queens = new int[n - 1];"
            && found["message"].as_str().unwrap().contains("on line 20"),
        "{found}"
    );
    assert!(
        found["message"].as_str().unwrap().contains("Index 3 out of bounds for length 3"),
        "{found}"
    );
}

#[test]
fn a_class_is_marked_however_it_is_laid_out() {
    let statics = |old, new| changed("Statics.java", old, new);
    let leetcode = source("Solution.java");
    let main = "package app;\nimport school.week9.*;\nclass Main { public static void main(String[] a) { Statics.start(a); } }";
    let methods =
        leetcode.replacen("class Solution {", "", 1).trim_end().trim_end_matches('}').to_owned();
    let programs = [
        ("right-packages/src/app/Main.java", main.into()),
        ("right-packages/src/school/week9/Statics.java", statics("void main(", "void start(")),
        (
            "right-argument.java",
            statics("new Scanner(System.in).nextInt()", "Integer.parseInt(arguments[0])"),
        ),
        (
            "right-thread.java",
            statics("place(0);", "new Thread(null, () -> place(0), \"\", 1 << 26).start();"),
        ),
        (
            "right-two-exercises.java",
            format!("class Solution {{ boolean exist() {{ return true; }} }}\n{leetcode}"),
        ),
        ("right-no-class.java", methods),
        ("right-title.java", format!("# Problem 1\nN-Queens\nTC:O(n)\n\n{leetcode}\n-----\n")),
        ("right-wrapped.java", format!("public class Template {{\n{leetcode}}}")),
        ("failed-typo.java", statics("queens[col] = row;", "queens[col] = rwo;")),
        ("failed-endless.java", statics("place(col + 1);", "place(col);")),
        (
            "look-library.java",
            statics("import java.util.Arrays;", "import java.util.Arrays; import edu.school.Draw;"),
        ),
        (
            "look-other-input.java",
            statics(
                "new Scanner(System.in).nextInt()",
                "new Scanner(System.in).useDelimiter(\",\").nextInt()",
            ),
        ),
    ];
    assert_marked(&programs, "--all");
}

#[test]
fn a_file_brings_the_classes_of_other_packages_and_the_search_is_found_there() {
    let main = "package app;\nimport school.week9.Statics;\nclass Main { public static void main(String[] a) { Statics.main(a); } }";
    let search = changed("Statics.java", "Math.abs(queens[other] - row)", "queens[other] - row");
    let folder = Folder::with("app/Main.java", main).and("school/week9/Statics.java", &search);
    let found = json_of(&folder.run("explain app/Main.java --format json"));
    assert!(
        found["line"] == 12 && found["message"].as_str().unwrap().contains("Statics.java"),
        "{found}"
    );
}

#[test]
fn a_call_may_name_what_is_private_and_its_own_mistake_is_not_hers() {
    let text = changed(
        "Solution.java",
        "public List<List<String>> solveNQueens",
        "private List<List<String>> all",
    );
    let folder = Folder::with("A.java", &text);
    let verdict = |call| {
        json_of(&run(folder.queens("explain A.java --size 4 --format json").args(["--call", call])))
            ["verdict"]
            .take()
    };
    assert_eq!(
        [verdict("new Solution().all(N)"), verdict("new Solution().none(N)")],
        ["right", "unknown"]
    );
}

#[test]
fn a_slip_in_an_import_is_no_heading() {
    let found =
        explain("a.java", &format!("import java.util.List\n{}", source("Solution.java")), "");
    assert!(found["verdict"] == "crashed" && found["line"] == 1, "{found}");
}
