//! Programs that run away, and machines that lack a tool.

use super::*;
use queens_tests::{output_of, wait};
use std::os::unix::fs::symlink;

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
fn it_runs_in_a_folder_that_is_removed_and_its_children_end_with_it() {
    let folder = Folder::with("note", "");
    let note = folder.0.path().join("note");
    let text = format!(
        "import os, subprocess\nchild = subprocess.Popen(['sleep', '600'])\n\
        open({note:?}, 'a').write(f'/proc/{{child.pid}}/cmdline\\n{{os.getcwd()}}/program.py\\n')\n{}",
        source("passed_down.py")
    );
    fs::write(folder.0.path().join("a.py"), text).unwrap();
    assert_eq!(folder.run("explain a.py --size 4").code, 0);
    let paths = fs::read_to_string(note).unwrap();
    assert!(paths.lines().count() >= 2);
    for path in paths.lines() {
        wait(|| fs::read(path).unwrap_or_default().is_empty().then_some(()).ok_or(path.into()));
    }
}

#[test]
fn the_first_run_says_whose_rights_a_program_has() {
    let folder = Folder::with("a.py", &source("passed_down.py"));
    assert!(folder.run("explain a.py --size 4").err.contains("with your rights"));
    assert_eq!(folder.run("explain a.py --size 4").err, "");
}

#[test]
fn what_a_program_says_stays_text() {
    let text = "raise ValueError('\\x1b[2J<script>') # \x1b[31m\n";
    let folder = Folder::with("a.py", text);
    let out = folder.run("explain a.py --save a.queens").out;
    assert!(out.contains("<script>") && !out.contains('\x1b'), "{out:?}");
    assert_eq!(folder.run("render --recording a.queens -o a.svg").code, 0);
    assert!(!fs::read_to_string(folder.0.path().join("a.svg")).unwrap().contains("<script"));
}

#[test]
fn a_missing_tool_is_named_with_how_to_get_it() {
    for (name, tool) in [("passed_down.py", "python3"), ("array.c", "gcc"), ("marks.pas", "fpc")] {
        let folder = Folder::with(name, &source(name));
        let ran = run(folder.queens(&format!("explain {name}")).env("PATH", folder.0.path()));
        assert!(
            ran.code == 2 && ran.err.contains(tool) && ran.err.contains("apt-get install"),
            "{ran:?}"
        );
    }
}

#[test]
fn without_gdb_the_verdict_is_still_given() {
    let folder = Folder::with("right.c", &source("array.c"));
    let path = folder.0.path();
    fs::write(path.join("wrong.c"), changed("array.c", "abs(q[i] - row)", "q[i] - row")).unwrap();
    for tool in ["gcc", "as", "ld"] {
        let found = output_of(Command::new("sh").args(["-c", &format!("command -v {tool}")]));
        symlink(found.trim(), path.join(tool)).unwrap();
    }
    let explain = |name| {
        json_of(&run(folder.queens(&format!("explain {name} --format json")).env("PATH", path)))
    };
    assert_eq!(explain("right.c")["verdict"], "right");
    let wrong = explain("wrong.c");
    assert!(
        wrong["verdict"] == "wrong" && wrong["message"].as_str().unwrap().contains("install gdb"),
        "{wrong}"
    );
}
