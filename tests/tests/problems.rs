//! The other problems at the command line.

use queens_present::Named;
use queens_present::problems::ProblemName;
use queens_tests::{assert_refused, output_of, printed, queens, run, tool};
use serde_json::Value;
use std::process::Command;

fn with(command: &str, problem: &str, instance: &str) -> Command {
    let mut command = queens(&format!("{command} --problem {problem}"));
    command.args(["--instance", instance]);
    command
}

const PETERSEN: &str = "1-2 2-3 3-4 4-5 5-1 1-6 2-7 3-8 4-9 5-10 6-8 8-10 10-7 7-9 9-6";
/// DIMACS's myciel3.
const MYCIELSKI: &str =
    "1-2 1-4 1-7 1-9 2-3 2-6 2-8 3-5 3-7 3-10 4-5 4-6 4-10 5-8 5-9 6-11 7-11 8-11 9-11 10-11";
const DODECAHEDRON: &str = "1-2-3-4-5-1 1-6 2-8 3-10 4-12 5-14 6-7-8-9-10-11-12-13-14-15-6 7-16 9-17 11-18 13-19 15-20 16-17-18-19-20-16";

/// From OEIS A000522 and A007764, Horowitz and Sahni, and models that share no code with ours.
#[test]
fn the_figures_are_those_of_the_books() {
    for (problem, instance, solutions, nodes) in [
        ("permutations", "a b c d", 24, Some(65)),
        ("subsets", "1 2 3 4 5", 32, Some(63)),
        ("subset-sum", "5 10 12 13 15 18 = 30", 3, None),
        ("maze", "4x4", 184, Some(1_271)),
        ("maze", "5x5", 8_512, Some(90_111)),
        ("colouring", MYCIELSKI, 0, Some(472)),
        ("colouring --colours 4", MYCIELSKI, 12_480, Some(38_417)),
        ("hamilton", PETERSEN, 0, Some(274)),
        ("hamilton", DODECAHEDRON, 60, Some(12_538)),
        ("knights-tour", "5 r1c1", 304, None),
        ("knights-tour --cuts warnsdorff", "5 r3c3", 64, None),
        ("knights-tour", "4", 0, None),
    ] {
        let [stats, count, solve] = ["stats --format json", "count", "solve"]
            .map(|command| run(&mut with(command, problem, instance)));
        let stats: Value = serde_json::from_str(&stats.out).unwrap();
        assert!(
            stats["solutions"] == solutions && nodes.is_none_or(|nodes| stats["nodes"] == nodes),
            "{problem}: {stats}"
        );
        assert_eq!(
            (count.out, solve.out.lines().count(), solve.code),
            (format!("{solutions}\n"), solutions, i32::from(solutions == 0))
        );
    }
}

#[test]
fn each_solution_is_one_line_in_its_problems_form() {
    for (problem, instance, first) in [
        ("permutations", "ABC", "A B C\nA C B\n"),
        ("subsets", "7", "7\n{}\n"),
        ("subset-sum", "5 10 12 13 15 18 = 30", "5 10 15\n5 12 13\n"),
        ("knapsack", "2:40 5:30 10:50 5:10 <= 16", "1 3 = 90\n"),
        ("maze", "1000/1101/1100/0111", "DDRDRR\nDRDDRR\n"),
        ("sudoku", "...4 .3.. ..2. 1..3", "2134431234211243\n"),
        ("colouring", "1-2 2-3", "1 2 1\n1 2 3\n"),
        ("hamilton", "1-2 2-3 3-1", "1 2 3\n1 3 2\n"),
        ("knights-tour", "1", "r1c1\n"),
    ] {
        assert_eq!(output_of(&mut with("solve --limit 2", problem, instance)), first);
    }
    assert_eq!(printed("solve --problem queens --instance 6"), printed("solve 6"));
}

#[test]
fn sudoku_takes_the_known_placements_and_a_hard_one_is_counted() {
    let inkala =
        "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
    for (mut trace, placements) in
        [(queens("trace --problem sudoku"), 4_208), (with("trace", "sudoku", inkala), 49_558)]
    {
        assert_eq!(
            output_of(trace.args(["--first", "--format", "jsonl"])).matches("\"place\"").count(),
            placements
        );
    }
    // Norvig's, which has no solution and defeats the rule of the fewest candidates.
    let impossible =
        ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";
    assert_eq!(
        [inkala, impossible].map(|puzzle| run(&mut with("count", "sudoku", puzzle)).out),
        ["1\n", "0\n"]
    );
}

#[test]
fn a_flag_that_the_problem_does_not_take_is_refused() {
    for (arguments, cause) in [
        ("solve 6 --problem maze", "\"N\""),
        ("solve --problem maze --unique", "--unique"),
        ("solve --problem maze --format board", "queens render"),
        ("count --problem sudoku --shard 1/2", "--shard"),
        ("trace --problem maze --place r1c1", "--place"),
        ("stats --problem maze --colours 3", "colours"),
        ("solve --problem colouring --colours 0", "from 1 to 20"),
        ("solve --problem sudoku --cuts bound", "fewest"),
        ("solve --cuts none", "cuts"),
        ("worksheet --problem maze --exam --sizes 5", "--sizes"),
    ] {
        assert_refused(&mut queens(arguments), cause);
    }
}

#[test]
fn every_problem_is_drawn_as_a_step_a_tree_a_sheet_and_a_worksheet() {
    let folder = tempfile::tempdir().unwrap();
    for problem in ProblemName::others().map(Named::name) {
        let make = |arguments: &str| {
            output_of(
                queens(&format!("{arguments} --problem {problem} --lang en")).current_dir(&folder),
            )
        };
        make("render --step 3 --panels code,stack,tree -o step.pdf");
        let (text, step) = (
            tool(&folder, "pdftotext step.pdf -"),
            printed(&format!("trace --problem {problem} --lang en --from-step 3 --steps 1")),
        );
        assert!(
            text.contains("explore(depth + 1)") && text.contains(&step.trim()[3..13]),
            "{problem}: {text}"
        );
        make("render --tree --step 25 -o tree.dot");
        let tries = printed(&format!("trace --problem {problem} --format jsonl --steps 25"))
            .matches("\"try\"")
            .count();
        assert_eq!(
            std::fs::read_to_string(folder.path().join("tree.dot"))
                .unwrap()
                .matches(" -> ")
                .count(),
            tries
        );
        make("render --all --limit 2 -o sheet.pdf");
        assert!(tool(&folder, "pdftotext sheet.pdf -").contains("No. "));
        make("worksheet --exam --variants 3 --seed 1");
        let [sheet, key] = ["worksheet", "worksheet-key"]
            .map(|name| tool(&folder, &format!("pdftotext {name}.pdf -")));
        assert!(
            sheet.matches("/ 100").count() == 3
                && key.contains("depth =") != (problem == "subset-sum" || problem == "maze"),
            "{key}"
        );
        assert!(!sheet.contains("append") && key.len() > sheet.len(), "{sheet}");
    }
}
