//! JavaScript, with Node.

use super::*;

#[test]
fn a_leetcode_function_is_recorded_with_what_its_closures_see() {
    let text = changed("closures.js", "Math.abs(other - col)", "other - col");
    let (found, events) = recorded("a.js", &text, "");
    assert!(found["mistake"] == "one-diagonal-only" && found["board"] == "placed", "{found}");
    assert!(blamed(&found, &text).starts_with("const safe"), "{found}");
    assert_values(&events, &[("placed", "[1,3,0,2]"), ("n", "4")]);
}

#[test]
fn a_module_with_a_generator_reads_its_size() {
    let found = explain("a.js", &source("lines.mjs"), "");
    assert!(
        found["board"] == "this.rows"
            && found["message"].as_str().unwrap().contains("4, 5, 6, 7, 8"),
        "{found}"
    );
}

#[test]
fn an_exception_and_a_slip_have_her_line() {
    for (old, new, said) in [
        ("placed.pop()", "placed.pull()", "TypeError"),
        ("placed.pop()", "placed.pop(]", "SyntaxError"),
        ("place(row + 1)", "placed.pop(); place(row)", "never ends"),
    ] {
        let text = changed("closures.js", old, new);
        let found = explain("a.js", &text, "");
        assert!(
            found["verdict"] == "crashed"
                && blamed(&found, &text) == new
                && found["message"].as_str().unwrap().contains(said),
            "{found}"
        );
    }
}

#[test]
fn a_class_is_marked_however_it_reads_and_imports() {
    let search = source("closures.js").replace("solveNQueens", "all");
    let reading = |size: &str| {
        format!(
            "{search}\nfor (const board of all(Number({size}))) console.log(board.join('\\n') + '\\n')\n"
        )
    };
    let programs = [
        ("right-fs.js", reading("require('fs').readFileSync(0, 'utf8')")),
        (
            "right-device.js",
            reading("require('fs').readFileSync('/dev/stdin', 'utf8').split('\\n')[0]"),
        ),
        ("right-prompt.js", reading("prompt('N?')")),
        ("right-argument.JS", reading("process.argv[2]")),
        ("right-tried-out.js", source("closures.js") + "console.log(solveNQueens(4))"),
        ("right-title.js", "Time complexity : it is O(N!)\n".to_owned() + &source("closures.js")),
        ("right-two/main.js", "const { all } = require('./search'); console.log(all(8))".into()),
        ("right-two/search.js", format!("{search}\nmodule.exports = {{ all }}")),
        ("failed-prompt.js", reading("prompt('N?')").replace("Math.abs", "")),
        (
            "look-package.js",
            reading("4").replace("const found", "require('left-pad'); const found"),
        ),
        ("look-page.js", reading("4").replace("const found", "document.title = n; const found")),
    ];
    assert_marked(&programs, "--all");
}
