//! `queens compare`, and `--strategy` in `trace` and `render`.

use queens_tests::{Picture, assert_refused, output_of, printed, queens, run};
use serde_json::{Value, json};
use std::fs;

fn compare(arguments: &str) -> Vec<Value> {
    serde_json::from_str(&printed(&format!("compare --format json {arguments}"))).unwrap()
}

fn names(arguments: &str) -> String {
    Vec::from_iter(compare(arguments).iter().map(|it| it["strategy"].as_str().unwrap())).join(" ")
}

#[test]
fn the_three_formats_have_the_same_figures() {
    let flags = "8 --strategy backtracking,MRV --all";
    let expected = json!({
        "strategy": "mrv", "runs": 1, "solved": 1, "solutions": 92.0, "placements": 1360.0,
        "checks": 12066.0, "moves_when_solved": null, "moves_when_stuck": null,
    });
    assert_eq!(compare(flags)[1], expected);
    assert_eq!(
        printed(&format!("compare {flags} --format csv")),
        "strategy,runs,solved,solutions,placements,checks,moves_when_solved,moves_when_stuck\n\
         backtracking,1,1,92.0,2056.0,46752.0,,\nmrv,1,1,92.0,1360.0,12066.0,,\n"
    );
    let table = printed(&format!("compare {flags}"));
    let last = Vec::from_iter(table.lines().last().unwrap().split_whitespace());
    assert_eq!(last, ["mrv", "1", "100%", "92", "1,360", "12,066", "-", "-"]);
}

#[test]
fn with_no_strategy_named_it_runs_all_that_the_flags_allow() {
    let (first_four, local) = (
        "permutations backtracking forward-checking mrv",
        "hill-climbing min-conflicts annealing genetic",
    );
    assert_eq!(names("5 --runs 2"), format!("{first_four} las-vegas {local}"));
    assert_eq!(names("5 --all"), first_four);
    assert_eq!(names("--start 2413 --runs 1"), local);
    assert_eq!(names("1000 --runs 1"), "min-conflicts");
}

#[test]
fn a_start_is_read_however_it_is_typed() {
    for start in [
        "8 3 7 4 2 5 1 6",
        "8,3,7,4,2,5,1,6",
        "[8, 3, 7, 4, 2, 5, 1, 6]",
        "83742516",
        "８，３，７，４，２，５，１，６",
    ] {
        let mut command = queens("compare --strategy hill-climbing --format csv --runs 5 --start");
        assert!(
            output_of(command.arg(start)).ends_with("hill-climbing,5,0,0.0,8.0,476.0,,0.0\n"),
            "{start}"
        );
    }
}

#[test]
fn a_run_that_would_never_end_is_stopped_and_named() {
    let ran = run(&mut queens("compare 40 --strategy permutations --max-steps 1000 --format json"));
    assert!(ran.code == 0 && ran.out.contains("\"solved\":0"), "{ran:?}");
    assert!(
        ran.err.contains("permutations: 1 of 1 runs were stopped after 1,000 steps"),
        "{ran:?}"
    );
}

#[test]
fn flags_that_make_no_sense_are_refused_with_their_cause() {
    for (arguments, cause) in [
        ("compare 0", "1..=1000"),
        ("compare 101 --strategy mrv", "mrv takes a board size from 1 to 100"),
        ("compare --strategy luck", "hill-climbing"),
        ("compare --strategy annealing --all", "one solution only"),
        ("compare --strategy mrv --start 2413", "no local search"),
        ("compare 8 --start 2413", "needs 8 rows"),
        ("compare --start 0,1,2", "counted from 1"),
        ("compare --random-queens 9", "at most 8"),
        ("compare --runs 0", "--runs"),
        ("trace --seed 1", "--strategy"),
        ("trace 40", "from 1 to 32"),
        ("trace --strategy mrv --place r1c1", "only backtracking"),
        ("render --strategy mrv,genetic -o /dev/null.png", "--chart"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        assert_refused(queens(&arguments.replace("/dev/null", "x")).current_dir(&folder), cause);
    }
}

#[test]
fn each_run_of_a_comparison_can_be_traced_by_its_seed() {
    let checks = |seed: u64| {
        let flags = format!("trace --strategy annealing --seed {seed} --format jsonl");
        let last: Value = serde_json::from_str(printed(&flags).lines().last().unwrap()).unwrap();
        assert_eq!(last["event"], "done");
        last["checks"].as_f64().unwrap()
    };
    assert_eq!(
        compare("--strategy annealing --seed 5 --runs 2")[0]["checks"],
        (checks(5) + checks(6)) / 2.0
    );
}

#[test]
fn a_trace_tells_each_step() {
    let mut minimum =
        queens("trace --strategy hill-climbing --place r8c1,r3c2,r7c3,r4c4,r2c5,r5c6,r1c7,r6c8");
    assert!(output_of(&mut minimum).contains("3  Stuck in a local minimum: h = 1"));
    let first = printed("trace 4 --strategy forward-checking --first --lang zh-TW");
    assert!(
        first.contains("4  第 2 欄第 3 列的皇后劃掉了第 3 欄的最後一格")
            && first.ends_with("Q = 2 4 1 3\n"),
        "{first}"
    );
    assert_eq!(run(&mut queens("trace 3 --strategy mrv")).code, 1);
    assert_eq!(printed("trace 5 --strategy backtracking"), printed("trace 5"));
}

#[test]
fn every_strategy_is_drawn_with_its_chart_and_its_animation() {
    let folder = tempfile::tempdir().unwrap();
    let render = |flags: &str, name: &str| {
        output_of(queens(&format!("render {flags} -o {name}")).current_dir(&folder));
        fs::read(folder.path().join(name)).unwrap()
    };
    let mut seen = std::collections::HashSet::new();
    for name in names("5 --runs 1").split(' ') {
        for flags in ["--step 7", "--step 7 --chart"] {
            assert!(
                seen.insert(render(&format!("--strategy {name} {flags}"), "one.png")),
                "{name} {flags}"
            );
            Picture::load(&folder.path().join("one.png"));
        }
        let animation = render(&format!("--strategy {name} --steps 4 --width 200"), "steps.gif");
        assert_eq!(
            gif::DecodeOptions::new().read_info(&animation[..]).unwrap().into_iter().count(),
            4
        );
    }
    for (flags, label) in [
        ("--strategy hill-climbing --start 56745676 --step 2", "the best is 12, on 8 squares"),
        ("--strategy backtracking,mrv --chart", "MRV wins, with 777 checks"),
        ("--strategy backtracking,las-vegas --runs 50", "100% solved · 2,438 checks a run"),
        ("1000 --strategy min-conflicts", "aria-label=\"1,000\""),
    ] {
        assert!(String::from_utf8(render(flags, "one.svg")).unwrap().contains(label), "{flags}");
    }
}
