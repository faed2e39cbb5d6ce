//! A student's own program: opened, run, stepped through, edited and saved.

use super::*;

use std::fs;

const RIGHT: &str = include_str!("../explain/programs/passed_down.py");

fn open<'a>(desktop: &'a Desktop, name: &str, flags: &str) -> Window<'a> {
    desktop.open_with(desktop.visualizer(flags).arg(desktop.path(name)))
}

#[test]
fn she_sees_the_wrong_step_mends_the_line_and_runs_it_again() {
    let desktop = desktop();
    let wrong = RIGHT.replace("len(queens) - col:", "len(queens) + col:");
    fs::write(desktop.path("mine.py"), &wrong).unwrap();
    let window = open(&desktop, "mine.py", "");
    window.expect("activity/source", &*wrong);
    assert_eq!(window.state()["activity"]["running"], false, "it runs only when she asks");
    window.click("run-program");
    window.expect("activity/verdict", "wrong");
    window.keys("j");
    let state = window.until(|state| state["step"] == state["activity"]["wrong-step"]);
    assert_eq!(state["activity"]["line"], 5);

    // The editor opens at the end of the blamed line.
    window.keys("F2");
    window.expect("focus", "editor");
    window.keys("Left Left Left Left Left BackSpace minus");
    window.expect("activity/source", RIGHT);
    window.keys("ctrl+z");
    window.until(|state| state["activity"]["source"] != RIGHT);
    window.keys("ctrl+y");
    window.expect("activity/source", RIGHT);
    window.keys("ctrl+Return");
    window.expect("activity/verdict", "right");
    assert_eq!(fs::read_to_string(desktop.path("mine.py")).unwrap(), wrong);

    drop(window);
    let window = desktop.open("--mode program");
    window.keys("shift+F2");
    window.expect("activity/source", RIGHT);
}

#[test]
fn a_changed_file_is_offered_and_a_runaway_can_be_stepped_back_through() {
    let desktop = desktop();
    fs::write(desktop.path("mine.py"), RIGHT).unwrap();
    let window = open(&desktop, "mine.py", "--run");
    window.expect("activity/verdict", "right");
    window.click("line-12");
    window.keys("a space");
    window.until(|state| state["activity"]["line"] == 12 && state["paused"] == true);
    window.expect("queens", "2 4 1 3");

    fs::write(desktop.path("mine.py"), RIGHT.replace("queens + [row]", "queens")).unwrap();
    window.expect("activity/changed", true);
    window.keys("ctrl+Return");
    window.expect("activity/verdict", "crashed");
    window.keys("End");
    let last = window.until(|state| state["done"] == true)["step"].as_u64().unwrap();
    window.keys("Left Left");
    window.expect("step", last - 2);
}

#[test]
fn her_other_files_come_with_it_and_closing_the_window_leaves_nothing() {
    let (desktop, temporary) = (desktop(), tempfile::tempdir().unwrap());
    let (rules, main) = RIGHT.split_at(RIGHT.find("place(int").unwrap());
    fs::write(desktop.path("rules.py"), rules).unwrap();
    fs::write(desktop.path("main.py"), format!("from rules import *\n{main}")).unwrap();
    let mut command = desktop.visualizer("--run");
    let mut window =
        desktop.open_with(command.arg(desktop.path("main.py")).env("TMPDIR", temporary.path()));
    window.expect("activity/verdict", "right");
    window.expect("activity/name", "rules.py");

    fs::write(desktop.path("main.py"), "import rules\nwhile True: pass\n").unwrap();
    window.keys("ctrl+Return");
    let folders = || {
        fs::read_dir(temporary.path())
            .unwrap()
            .flatten()
            .filter(|it| it.file_name().to_string_lossy().starts_with("queens-"))
            .count()
    };
    queens_tests::wait_for("a run", || (folders() > 0).then_some(()));
    desktop.tool("xdotool", &["key", "alt+F4"]);
    queens_tests::wait_for("the end", || (!window.is_open()).then_some(()));
    assert_eq!(folders(), 0);
}
