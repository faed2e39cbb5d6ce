//! The command-line contract.

use queens_tests::{assert_refused, output_of, printed, queens, run};
use serde_json::{Value, json};
use std::io::{BufRead, BufReader};
use std::process::Stdio;

#[test]
fn solve_prints_the_92_in_order_with_either_algorithm() {
    let list = printed("solve");
    let lines: Vec<&str> = list.lines().collect();
    assert_eq!((lines.len(), lines[0], lines[91]), (92, "1 5 8 6 3 7 2 4", "8 4 1 3 6 2 7 5"));
    assert!(lines.is_sorted_by(|a, b| a < b));
    assert_eq!(printed("solve 8 --algorithm recursive"), list);
    assert_eq!(printed("solve 8 --algorithm Iterative"), list);
    assert_eq!(printed("solve --unique").lines().count(), 12);
}

#[test]
fn formats_are_exactly_as_documented() {
    for (arguments, expected) in [
        ("solve 4 --format board", "..Q.\nQ...\n...Q\n.Q..\n\n.Q..\n...Q\nQ...\n..Q.\n"),
        ("solve 4 --format csv", "index,c1,c2,c3,c4\n1,2,4,1,3\n2,3,1,4,2\n"),
        ("solve --format jsonl --limit 1", "{\"index\":1,\"rows\":[1,5,8,6,3,7,2,4]}\n"),
        ("solve 5 --unique --format csv", "index,c1,c2,c3,c4,c5\n1,1,3,5,2,4\n2,2,5,3,1,4\n"),
        ("solve 32 --limit 0 --format json", "[]\n"),
        ("solve 1", "1\n"),
        (
            "trace --format jsonl --from-step 4 --steps 1",
            "{\"step\":4,\"event\":\"clash\",\"col\":2,\"row\":1,\"attacker\":{\"col\":1,\"row\":1},\"line\":\"row\"}\n",
        ),
    ] {
        assert_eq!(printed(arguments), expected, "{arguments}");
    }
    let parse = |text: &str| serde_json::from_str::<Value>(text).unwrap();
    let both = json!([{"index": 1, "rows": [2, 4, 1, 3]}, {"index": 2, "rows": [3, 1, 4, 2]}]);
    assert_eq!(parse(&printed("solve 4 --format json")), both);
    let events = json!([
        {"step": 1, "event": "try", "col": 1, "row": 1},
        {"step": 2, "event": "place", "col": 1, "row": 1},
        {"step": 3, "event": "solution", "index": 1, "rows": [1]},
        {"step": 4, "event": "backtrack", "col": 1, "row": 1},
        {"step": 5, "event": "done"},
    ]);
    assert_eq!(printed("trace 1 --format jsonl").lines().map(parse).collect::<Value>(), events);
    let statistics = json!({
        "size": 8, "steps": 33_589, "tries": 15_720, "clashes": 13_664, "placements": 2_056,
        "backtracks": 2_056, "solutions": 92, "unique": 12, "first_solution_step": 1_858,
        "placements_by_column": [8, 42, 140, 344, 568, 550, 312, 92],
    });
    assert_eq!(parse(&printed("stats --format json")), statistics);
    assert!(printed("stats").contains("tries                 15720\n"));
}

#[test]
fn a_part_of_a_trace_is_a_slice_of_the_whole() {
    let whole = printed("trace 9 --format jsonl");
    let whole: Vec<&str> = whole.lines().collect();
    for (from, steps) in [(0, 3), (1, 1), (57, 100), (100_000, 5), (whole.len() - 1, 9)] {
        let part = printed(&format!(
            "trace 9 --format jsonl --algorithm iterative --from-step {from} --steps {steps}"
        ));
        assert!(part.lines().eq(whole.iter().copied().skip(from.max(1) - 1).take(steps)), "{from}");
    }
    assert_eq!(printed("trace --first").lines().count(), 1_858);
    let past = run(&mut queens("trace 4 --from-step 140 --format jsonl"));
    assert_eq!((past.code, past.out.as_str()), (0, "{\"step\":139,\"event\":\"done\"}\n"));
    assert!(past.err.contains("past the end"));
}

#[test]
fn trace_narrates_in_each_language() {
    assert_eq!(printed("trace --steps 1"), "     1  Try column 1, row 1: is it safe?\n");
    assert!(printed("trace --steps 1 --lang zh-TW").contains("第 1 欄第 1 列"));
    assert!(
        output_of(queens("trace --steps 1").env("LC_ALL", "zh_CN.UTF-8"))
            .contains("第 1 列第 1 行")
    );
}

#[test]
fn no_solution_is_exit_1() {
    for arguments in ["solve 2", "solve 3 --format json", "trace 3", "stats 2"] {
        let ran = run(&mut queens(arguments));
        assert!(ran.code == 1 && ran.err.contains("no solution"), "{ran:?}");
    }
    assert_eq!(run(&mut queens("solve 3")).out, "");
}

#[test]
fn a_bad_size_is_exit_2_with_its_reason() {
    for command in ["solve", "trace", "stats"] {
        for size in ["0", "33", "-1", "eight"] {
            assert_refused(&mut queens(&format!("{command} {size}")), "from 1 to 32");
        }
    }
}

/// Each prints far more than a pipe holds, or never ends.
const ENDLESS: [&str; 7] = [
    "solve 18",
    "solve 18 --format board",
    "solve 18 --format json",
    "solve 18 --format jsonl",
    "solve 18 --format csv",
    "trace 32",
    "trace 32 --format jsonl",
];

#[test]
fn output_streams_and_a_closed_pipe_is_a_clean_exit() {
    for arguments in ENDLESS {
        let mut child =
            queens(arguments).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        assert!(BufReader::new(child.stdout.take().unwrap()).lines().next().is_some());
        let ended = child.wait_with_output().unwrap();
        assert_eq!((ended.status.code(), ended.stderr), (Some(0), vec![]), "{arguments}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_exit_2_with_its_reason() {
    for arguments in ENDLESS.into_iter().chain(["solve 4", "stats", "completions bash", "--help"]) {
        assert_refused(
            queens(arguments).stdout(std::fs::File::create("/dev/full").unwrap()),
            "No space left",
        );
    }
}

#[test]
fn help_shows_examples_and_completions_know_the_flags() {
    for command in ["", "solve", "trace", "stats", "count", "completions"] {
        assert!(printed(&format!("{command} --help")).contains("Examples:\n"), "{command}");
    }
    for shell in ["bash", "zsh", "fish", "powershell"] {
        assert!(printed(&format!("completions {shell}")).contains("from-step"), "{shell}");
    }
}

#[test]
fn every_command_searches_from_a_position() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(
        &file,
        "*.......\n....*...\n.Q......\n.......*\n........\n........\n.....*..\n........\n",
    )
    .unwrap();
    let from = format!("--from {}", file.path().display());
    let squares = "--place C2R3 --block r1c1,r2c5 --block r4c8,r7c6";
    for command in ["solve", "trace --format jsonl", "stats", "count", "count --unique"] {
        assert_eq!(
            printed(&format!("{command} {from}")),
            printed(&format!("{command} {squares}")),
            "{command}"
        );
    }
    assert_eq!(output_of(queens("count --from -").stdin(file.reopen().unwrap())), "8\n");
    assert_eq!(printed(&format!("solve {from}")).lines().count(), 8);
    assert_eq!(
        [printed("count"), printed("count --unique"), printed("count --place r1c1")],
        ["92\n", "12\n", "4\n"]
    );

    let attacking = run(&mut queens("solve 32 --place r2c29,r5c32"));
    assert!(
        attacking.code == 1 && attacking.err.contains("r2c29 and r5c32 share a diagonal"),
        "{attacking:?}"
    );
    for (arguments, reason) in [
        (format!("solve 6 {from}").as_str(), "its size is 8, not 6"),
        ("solve --place r9c1", "not on a board of size 8"),
        ("solve --place e4", "not a square"),
        ("solve --place r1c1 --block r1c1", "both hold a queen and be blocked"),
        ("solve --from no-such-file", "no-such-file"),
        ("solve --from /dev/zero", "1 MiB"),
        ("count 29", "from 1 to 28"),
    ] {
        assert_refused(&mut queens(arguments), reason);
    }
}

#[test]
fn the_fast_search_prints_the_same_bytes_as_a_teaching_solver() {
    for board in [
        "1",
        "3",
        "9",
        "11 --unique",
        "13 --limit 3000",
        "14 --place r3c9 --block r1c1 --limit 500",
        "20 --limit 2",
    ] {
        for format in ["list", "board", "json", "jsonl", "csv", "fen", "latex"] {
            let solve =
                |flags| run(&mut queens(&format!("solve {board} --format {format} {flags}")));
            let taught = solve("--algorithm iterative");
            for flags in ["", "--threads 1", "--threads 5 --instructions portable"] {
                assert!(solve(flags) == taught, "{board} {format} {flags}");
            }
        }
    }
}

#[test]
fn shards_add_up_and_an_empty_one_is_no_failure() {
    let parts =
        (1..=7).map(|i| printed(&format!("count 6 --shard {i}/7")).trim().parse::<u64>().unwrap());
    assert_eq!(parts.sum::<u64>(), 4);
    assert_eq!(printed("count 14 --threads 3"), "365596\n");
    for (arguments, cause) in [
        ("count 29", "1 to 28"),
        ("count --shard 0/4", "I from 1 to K"),
        ("count --shard -1/4", "I from 1 to K"),
        ("count --threads 0", "1..=4096"),
        ("count --instructions mmx", "portable"),
        ("one 100000001", "100000000"),
        ("one 0", "100000000"),
    ] {
        assert_refused(&mut queens(arguments), cause);
    }
}

#[test]
fn one_prints_a_solution_that_passes_the_check() {
    // People keep seeds, so what a seed gives must never change.
    assert_eq!(
        [printed("one 8"), printed("one 12 --seed 7")],
        ["2 4 6 8 3 1 7 5\n", "5 8 4 9 12 3 1 6 11 2 10 7\n"]
    );
    assert_eq!(run(&mut queens("one 3 --seed 1")).code, 1);
    for flags in ["", "--seed 1"] {
        let mut one =
            queens(&format!("one 200003 {flags}")).stdout(Stdio::piped()).spawn().unwrap();
        let report = output_of(queens("check").stdin(one.stdout.take().unwrap()));
        assert!(one.wait().unwrap().success() && report.contains("N = 200,003"), "{report}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_reader_that_has_stopped_holds_the_search_up() {
    let mut solve = queens("solve 18 --threads 2").stdout(Stdio::piped()).spawn().unwrap();
    let read =
        |file: &str| std::fs::read_to_string(format!("/proc/{}/{file}", solve.id())).unwrap();
    let is_asleep = |thread: std::io::Result<std::fs::DirEntry>| {
        read(&format!("task/{}/status", thread.unwrap().file_name().display()))
            .contains("State:\tS")
    };
    let threads = || std::fs::read_dir(format!("/proc/{}/task", solve.id())).unwrap();
    let is_held_up = || threads().count() > 1 && threads().all(is_asleep);
    queens_tests::wait(|| is_held_up().then_some(()).ok_or("it is still working".into()));
    let status = read("status");
    let peak = status.split("VmHWM:").nth(1).unwrap().split_whitespace().next().unwrap();
    assert!(peak.parse::<u64>().unwrap() < 64_000, "{peak} kB");
    drop(solve.stdout.take());
    assert!(solve.wait().unwrap().success());
}

#[cfg(target_os = "linux")]
#[test]
fn a_long_count_shows_its_time_left_on_a_terminal_and_ctrl_c_prints_no_count() {
    use std::io::{Read, Write};
    let terminal = &mut queens_tests::on_a_terminal("count 21 --threads 1", ".".as_ref()).0;
    let (mut screen, mut shown) = (BufReader::new(terminal.stdout.take().unwrap()), Vec::new());
    while !shown.ends_with(b" left") {
        assert!(
            screen.read_until(b't', &mut shown).unwrap() > 0,
            "{}",
            String::from_utf8_lossy(&shown)
        );
    }
    terminal.stdin.as_mut().unwrap().write_all(b"\x03").unwrap();
    screen.read_to_end(&mut shown).unwrap();
    assert_eq!(terminal.wait().unwrap().code(), Some(130));
    let shown = String::from_utf8_lossy(&shown);
    assert!(shown.split(|c: char| !c.is_ascii_digit()).all(|number| number.len() < 5), "{shown}");
}

#[test]
fn stats_of_a_range_set_the_tries_beside_the_boards() {
    let parse = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
    let csv = printed("stats 3-8 --format csv");
    assert!(csv.starts_with("size,boards,permutations,steps,tries,"), "{csv}");
    assert_eq!(csv.lines().last(), Some("8,16777216,40320,33589,15720,13664,2056,2056,92,12,1858"));
    assert_eq!(
        parse(&printed("stats 2..4 --format json"))[2],
        parse(&printed("stats 4 --format json"))
    );
    assert_eq!(printed("stats 4-6").lines().count(), 4);
    assert!(printed("stats 4 --place r2c1 --format csv").contains("\n4,,,"));
    for arguments in ["stats 6-4", "stats 4-33", "stats 4-6 --place r1c1"] {
        assert_eq!(run(&mut queens(arguments)).code, 2, "{arguments}");
    }
}
