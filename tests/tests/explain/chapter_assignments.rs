//! The ready assignments for the other problems, each with a right program and a wrong one.

use super::*;

fn ready(name: &str, file: &str, program: &str) -> Folder {
    let folder = Folder::with(file, program);
    assert_eq!(folder.run(&format!("assignment new a.toml --ready {name}")).code, 0);
    folder
}

#[test]
fn each_ready_assignment_passes_a_right_program_and_fails_one_with_a_slip() {
    let solutions = source("chapter/ready.py");
    for (problem, old, new) in [
        ("permutations", "rest[i + 1 :]", "rest[i + 2 :]"),
        ("subsets", "subsets(rest[i + 1 :]", "subsets(rest[i + 2 :]"),
        ("subset-sum", "item <= left", "item < left"),
        ("knapsack", "weight <= room", "weight < room"),
        ("maze", ", (\"U\", -1, 0)", ""),
        ("sudoku", "                grid[r][c] = 0\n", ""),
        ("colouring", "range(1, count + 1)", "range(1, count)"),
        ("hamilton", " and edges[path[-1]][0]", ""),
        ("knights-tour", "len(path) == n * n", "len(path) == n * n - 1"),
        ("word-search", " and (i, j) not in path", ""),
    ] {
        let right = format!("{solutions}\n\nanswer_{}()\n", problem.replace('-', "_"));
        assert!(right.contains(old), "{old}");
        for (text, verdict) in [(right.replace(old, new), "wrong"), (right, "right")] {
            let folder = ready(problem, "a.py", &text);
            let ran = folder.run("assignment check a.toml --solution a.py");
            assert_eq!(ran.code, i32::from(verdict == "wrong"), "{problem}, {verdict}: {ran:?}");
        }
    }
}

#[test]
fn a_problem_of_the_teachers_own_is_marked_and_mended() {
    let text = changed("chapter/brackets.py", "closed < opened", "closed < n");
    let folder = ready("other", "a.py", &text).and("b.py", &source("chapter/brackets.py"));
    let [wrong, right] = ["a.py", "b.py"].map(|name| {
        json_of(&folder.run(&format!("explain {name} --assignment a.toml --format json")))
    });
    assert_eq!([&wrong["score"], &right["score"]], [0.0, 10.0], "{wrong}");
    assert_eq!(blamed(&wrong, &text), "if closed < n:", "{wrong}");
}

#[test]
fn order_is_free_unless_the_assignment_says_otherwise() {
    let assignment = |keys| {
        format!(
            "queens-assignment = 1\nproblem = \"permutations\"\ncall = \"Solution().permute({{items}})\"\n{keys}\n[[test]]\nsize = 3\n"
        )
    };
    let backwards =
        changed("chapter/used.py", "in range(len(nums)):", "in reversed(range(len(nums))):");
    for (keys, text, verdict) in [
        ("", &backwards, "right"),
        ("ordered = true", &backwards, "wrong"),
        ("ordered = true", &source("chapter/used.py"), "right"),
    ] {
        let folder = Folder::with("a.py", text).and("a.toml", &assignment(keys));
        assert_eq!(
            json_of(&folder.run("explain a.py --assignment a.toml --format json"))["verdict"],
            verdict,
            "{keys}"
        );
    }
}
