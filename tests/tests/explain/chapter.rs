//! Programs for the other problems: which one it is, where it goes wrong, and what mends it.

use super::*;
use queens_tests::assert_refused;

fn of_chapter(name: &str) -> String {
    source(&format!("chapter/{name}"))
}

#[track_caller]
fn assert_says(found: &Value, part: &str) {
    assert!(found["message"].as_str().unwrap().contains(part), "{part} in {found}");
}

#[test]
fn each_right_program_is_told_its_problem_and_its_path() {
    for (name, problem, path) in [
        ("used.py", "permutations", "path"),
        ("swaps.c", "permutations", "s"),
        ("orders.pas", "permutations", "taken"),
        ("Subsets.java", "subsets", "path"),
        ("combine.js", "subsets", "path"),
        ("reuse.c", "subset-sum", "path"),
        ("sums.py", "subset-sum", "chosen"),
        ("knapsack.py", "knapsack", "taken"),
        ("maze.py", "maze", "moves"),
        ("rat.c", "maze", "way"),
        ("sudoku.py", "sudoku", "board"),
        ("colours.c", "colouring", "colour"),
        ("cycle.py", "hamilton", "path"),
        ("tours.c", "knights-tour", "board"),
        ("word.cpp", "word-search", "board"),
    ] {
        let found = explain(name, &of_chapter(name), "");
        assert_eq!(
            [&found["verdict"], &found["problem"], &found["board"]],
            ["right", problem, path],
            "{name}: {found}"
        );
        assert_says(&found, "The problem was taken to be");
    }
}

#[test]
fn a_slip_is_shown_on_a_small_instance_and_proved_by_a_fix() {
    for (name, old, new, mistake, line) in [
        ("used.py", "                used[i] = False\n", "", "marks-never-undone", "path.pop()"),
        ("used.py", "path[:]", "path", "one-array-shared", "found.append(path)"),
        ("combine.js", "go(i + 1,", "go(i,", "breaks-a-rule", "go(i, path);"),
        (
            "maze.py",
            "    seen[r][c] = False\n",
            "",
            "marks-never-undone",
            "walk(i, j, moves + letter)",
        ),
        (
            "sudoku.py",
            "                    board[r][c] = \".\"\n",
            "",
            "marks-never-undone",
            "return True",
        ),
        (
            "colours.c",
            "u = 1; u < v",
            "u = 2; u < v",
            "breaks-a-rule",
            "for (int u = 2; u < v; u++)",
        ),
    ] {
        let text = changed(&format!("chapter/{name}"), old, new);
        let found = explain(name, &text, "");
        assert_eq!([&found["verdict"], &found["mistake"]], ["wrong", mistake], "{name}: {found}");
        assert!(found["step"].is_u64(), "{found}");
        assert_eq!(blamed(&found, &text), line, "{found}");
        assert_eq!(explain(name, found["fix"]["source"].as_str().unwrap(), "")["verdict"], "right");
    }
}

#[test]
fn a_failure_with_no_telling_name_waits_to_be_told_its_problem() {
    let text = changed("chapter/sums.py", "len(numbers) or", "len(numbers) - 1 or");
    assert_says(&explain("a.py", &text, ""), "--problem");
    let found = explain("a.py", &text, "--problem subset-sum");
    assert_eq!([&found["verdict"], &found["instance"]], ["wrong", "5 = 5"], "{found}");
    assert_eq!(blamed(&found, &text), "if i == len(numbers) - 1 or total > goal:");
}

const STRINGS: &str = "def subsets(rest, chosen):\n    if not rest:\n        SHOW\n        return\n    \
subsets(rest[1:], chosen + rest[0])\n    subsets(rest[1:], chosen)\nsubsets('abc', '')\n";

#[test]
fn answers_are_read_as_people_print_them() {
    for (show, said) in [
        ("print(chosen or 'null')", "every solution"),
        ("print([chosen])", "every solution"),
        ("print(chosen, end=' ')", "The empty set is left out"),
    ] {
        let found = explain("a.py", &STRINGS.replace("SHOW", show), "");
        assert_eq!([&found["verdict"], &found["board"]], ["right", "chosen"], "{show}: {found}");
        assert_says(&found, said);
    }
}

#[test]
fn a_list_of_all_the_answers_after_each_is_no_repeat() {
    let text =
        changed("chapter/used.py", "found.append(path[:])", "found.append(path[:]); print(path)");
    let text = text.replace("permute(self, nums)", "orders(self, nums, unused)")
        + "print(Solution().orders([1, 2, 3], 0))\n";
    assert_eq!(explain("permutations.py", &text, "")["verdict"], "right");
}

#[test]
fn a_sudoku_is_read_from_its_argument_and_may_need_a_guess() {
    let returning = of_chapter("sudoku.py") + "        return []\n";
    assert_eq!(explain("a.py", &returning, "")["verdict"], "right");
    let some_boxes =
        changed("chapter/sudoku.py", "if board[r // 3", "if r // 3 == c // 3 and board[r // 3");
    assert_eq!(explain("a.py", &some_boxes, "--seconds 1")["verdict"], "wrong");
}

#[test]
fn a_right_load_does_not_excuse_a_wrong_value() {
    for (value, mark) in [(90, "right"), (15, "failed")] {
        let folder =
            Folder::with("c/a.txt", &format!("Max profit: {value}\nTotal weight: 12\n1 0 1 0\n"));
        let marks = marks(
            folder.queens("check --problem knapsack --instance").arg("2:40 5:30 10:50 5:10 <= 16"),
        );
        assert_eq!(marks[0].1, mark);
    }
}

#[test]
fn a_weight_is_not_taken_for_the_best_value() {
    for text in [
        "Max profit: 90\nWeight: 12\n",
        "Value 90, weight 12\n",
        "Item 3: weight 10, value 50\nBest: 90\n",
    ] {
        let folder = Folder::with("c/a.txt", text);
        let marks = marks(
            folder.queens("check --problem knapsack --instance").arg("2:40 5:30 10:50 5:10 <= 16"),
        );
        assert_ne!(marks[0].1, "failed", "{text}");
    }
}

#[test]
fn equal_items_that_are_tried_again_are_mended() {
    let text = changed(
        "chapter/used.py",
        "permute(self, nums):",
        "permuteUnique(self, nums):\n        nums.sort()",
    );
    let found = explain("a.py", &text, "");
    assert_eq!(found["mistake"], "repeats-solutions", "{found}");
    assert!(found["fix"]["patch"].as_str().unwrap().contains("not used[i - 1]"), "{found}");
}

#[test]
fn a_path_may_be_no_more_than_what_is_left_of_a_sum() {
    let text = "def knapsack(weights, values, room, n):\n    if n == 0:\n        return 0\n    best = knapsack(weights, values, room, n - 1)\n    \
if weights[n - 1] <= room:\n        best = max(best, values[n - 1] + knapsack(weights, values, room - weights[n - 1], n - 1))\n    return best\n\
print(knapsack([10, 20, 30], [60, 100, 120], 50, 3))\n";
    let found = explain("a.py", text, "");
    assert_eq!([&found["verdict"], &found["board"]], ["right", "room"], "{found}");
}

#[test]
fn an_answer_that_is_wrapped_once_too_often_does_not_pass() {
    assert_eq!(
        explain("a.py", &changed("chapter/used.py", "path[:]", "[path[:]]"), "")["verdict"],
        "wrong"
    );
}

#[test]
fn a_trace_is_no_wrong_answer_and_a_slow_tour_is_no_endless_one() {
    let trace = "maze = [[1, 1, 0], [1, 1, 0], [0, 1, 1]]\ndef walk(x, y):\n    if x < 3 and y < 3 and maze[x][y]:\n        \
print(x, y)\n        walk(x, y + 1)\n        walk(x + 1, y)\nwalk(0, 0)\n";
    assert_eq!(explain("a.py", trace, "")["verdict"], "unknown");
    let tour = "board = [[0] * 8 for _ in range(8)]\ndef knight(x, y, k):\n    if 0 <= x < 8 and 0 <= y < 8 and not board[x][y]:\n        \
board[x][y] = k\n        if k == 64:\n            print(board)\n        for a in (1, -1, 2, -2):\n            \
knight(x + a, y + 3 - abs(a), k + 1)\n            knight(x + a, y - 3 + abs(a), k + 1)\n        board[x][y] = 0\nknight(0, 0, 1)\n";
    let found = explain("a.py", tour, "--seconds 1");
    assert_eq!(found["verdict"], "unknown", "{found}");
    assert_says(&found, "Set its size to 5");
}

#[test]
fn a_java_program_with_its_own_instance_is_mended() {
    let text = "import java.util.*;\npublic class Subsets {\n    static void go(int[] a, List<Integer> path, int i) {\n        \
if (i == a.length) {\n            System.out.println(path);\n            return;\n        }\n        go(a, path, i + 1);\n        \
path.add(a[i]);\n        go(a, path, i + 1);\n    }\n    public static void main(String[] words) {\n        \
go(new int[] {1, 2, 3}, new ArrayList<>(), 0);\n    }\n}\n";
    assert_eq!(explain("Subsets.java", text, "")["mistake"], "marks-never-undone");
}

#[test]
fn a_failing_instance_is_shrunk() {
    let text = changed("chapter/used.py", "                used[i] = False\n", "");
    assert_says(&explain("a.py", &text, ""), "It is wrong for `4 5`.");
}

#[test]
fn flags_say_what_it_solves_and_how_it_is_started() {
    let sums = of_chapter("sums.py");
    let mut command = Folder::with("a.py", &sums);
    let found = json_of(&run(command
        .queens("explain a.py --format json --problem subset-sum")
        .args(["--instance", "1 2 3 = 3"])));
    assert_eq!((&found["verdict"], &found["solutions"]), (&"right".into(), &2.into()), "{found}");
    command = Folder::with(
        "a.py",
        &of_chapter("knapsack.py").replace("capacity):", "capacity, unused):"),
    );
    let call = "knapsack({weights}, {values}, {capacity}, None)";
    let found = json_of(&run(command
        .queens("explain a.py --format json --problem knapsack")
        .args(["--call", call])));
    assert_eq!(found["verdict"], "right", "{found}");
    assert_refused(
        &mut command.queens("explain a.py --problem sudoku --instance 123"),
        "--instance",
    );
    assert_refused(
        &mut command.queens("explain a.py --problem maze --variant reuse"),
        "--variant reuse",
    );
}

#[test]
fn a_program_is_not_judged_on_a_problem_that_it_does_not_solve() {
    let brackets = explain("a.py", &of_chapter("brackets.py"), "");
    assert!(brackets["verdict"] == "unknown" && brackets["problem"].is_null(), "{brackets}");
    assert_says(&brackets, "--problem");
    let derangements = changed("chapter/used.py", "if used[i]:", "if used[i] or i == len(path):")
        .replace("def permute", "def derangements");
    assert_eq!(explain("a.py", &derangements, "")["verdict"], "unknown");
}

#[test]
fn output_alone_is_held_to_the_instance() {
    let folder = Folder::with("c/right.txt", "1 2\n2 1\n").and("c/failed.txt", "1 2\n1 1\n");
    let marks = marks(folder.queens("check --problem permutations --instance").arg("1 2"));
    assert_eq!(
        Vec::from_iter(marks.iter().map(|(_, mark)| *mark)),
        ["failed", "right"],
        "{marks:?}"
    );
}

#[test]
fn its_wrong_step_is_drawn_in_the_problems_picture() {
    let text = changed("chapter/maze.py", "    seen[r][c] = False\n", "");
    let folder = Folder::with("c/a.py", &text).and("b.py", &of_chapter("brackets.py"));
    folder.run("explain c/a.py --save a.queens");
    for picture in ["a.svg", "a.gif"] {
        assert_eq!(folder.run(&format!("render --recording a.queens -o {picture}")).code, 0);
    }
    assert!(
        fs::read_to_string(folder.path("a.svg")).unwrap().contains("It never goes on from there")
    );
    folder.run("check --run c -o report.html");
    assert!(fs::read_to_string(folder.path("report.html")).unwrap().contains("data:image/svg+xml"));
    folder.run("explain b.py --problem other --save b.queens");
    assert_refused(&mut folder.queens("render --recording b.queens -o b.png"), "no picture");
}

/// After a change to one, run `queens explain NAME.py --problem PROBLEM --variant plain --save NAME.queens --force` in its folder.
#[test]
fn the_recordings_of_find_the_bug_are_those_of_its_programs() {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../assets/bugs/chapter");
    for problem in ["subsets", "permutations", "maze", "sudoku"] {
        for (number, verdict) in [("", "right"), ("-1", "wrong"), ("-2", "wrong")] {
            let read = |ending| {
                fs::read_to_string(folder.join(format!("{problem}{number}.{ending}"))).unwrap()
            };
            let (found, events) =
                recorded("a.py", &read("py"), &format!("--problem {problem} --variant plain"));
            let stored = Vec::from_iter(
                read("queens").lines().map(|line| serde_json::from_str::<Value>(line).unwrap()),
            );
            assert_eq!(
                (&stored[0]["source"], &stored[1..]),
                (&read("py").into(), &events[..]),
                "{problem}{number}"
            );
            assert_eq!(
                (&found["verdict"], found["step"].is_u64()),
                (&verdict.into(), verdict == "wrong"),
                "{found}"
            );
        }
    }
}
