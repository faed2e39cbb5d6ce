//! Programs that run away.

use super::*;

#[test]
fn a_runaway_gets_a_verdict_and_a_recording_that_can_be_drawn() {
    for (name, old, new, verdict, says) in [
        ("iterative.py", "k -= 1", "pass", "stopped", "goes round"),
        ("passed_down.py", "print(queens)", "while True: print('x' * 9999)", "stopped", "8 MB"),
        ("passed_down.py", "print(queens)", "queens = [0] * 10**9", "stopped", "memory"),
        ("passed_down.py", "queens + [row]", "queens", "crashed", "recursion never ends"),
        ("array.c", "row++", "row += 0", "stopped", "time allowed"),
        ("array.c", "place(col + 1)", "place(col)", "crashed", "recursion never ends"),
    ] {
        let folder = Folder::with(name, &changed(name, old, new));
        let limit = if ["goes round", "time allowed"].contains(&says) { "--seconds 3" } else { "" };
        let found =
            json_of(&folder.run(&format!("explain {name} {limit} --format json --save a.queens")));
        let is_said = found["message"].as_str().unwrap().contains(says);
        assert!(found["verdict"] == verdict && is_said, "{new}: {found}");
        assert_eq!(folder.run("render --recording a.queens --step 1 -o a.svg").code, 0, "{new}");
    }
}

#[test]
fn what_a_program_says_stays_text() {
    let text = "raise ValueError('\\x1b[2J<script>') # \x1b[31m\n";
    let folder = Folder::with("a.py", text);
    let out = folder.run("explain a.py --problem queens --save a.queens").out;
    assert!(out.contains("<script>") && !out.contains('\x1b'), "{out:?}");
    assert_eq!(folder.run("render --recording a.queens -o a.svg").code, 0);
    assert!(!fs::read_to_string(folder.0.path().join("a.svg")).unwrap().contains("<script"));
}

#[test]
fn a_slow_program_needs_a_look_and_an_endless_one_fails() {
    let burns = started(&format!("for turn in range(10**12): turn * turn\n{START}"));
    let watches_clock = started(&format!("import time\nwhile time.time() > 0:\n    pass\n{START}"));
    let endless = changed("iterative.py", "x[k] += 1", "x[k] = 0");
    assert_marked(
        &[("look-1.py", burns.clone()), ("look-2.py", watches_clock), ("failed.py", endless)],
        "--all --seconds 1",
    );
    let found = explain("a.py", &burns, "--seconds 1");
    assert!(found["verdict"] == "stopped" && found["line"].is_null(), "{found}");
}

#[test]
fn many_processes_and_many_files_are_stopped() {
    for (start, says) in [
        (
            "import os, time\nfor _ in range(99):\n    os.fork() or time.sleep(999)\ntime.sleep(999)",
            "memory",
        ),
        ("import time\nfor k in range(5000): open(str(k), 'w')\ntime.sleep(999)", "printed more"),
    ] {
        let found = explain("a.py", start, "--seconds 5");
        assert!(
            found["verdict"] == "stopped" && found["message"].as_str().unwrap().contains(says),
            "{found}"
        );
    }
}
