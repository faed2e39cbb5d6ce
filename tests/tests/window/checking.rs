//! A program's output, opened in the window.

use super::*;
use std::fs;

#[test]
fn each_finding_is_shown_on_the_board() {
    let desktop = desktop();
    fs::write(desktop.path("out.txt"), "2 4 6 1 3 5\n2 4 6 1 3 5\n1 3 5 2 4 6\n").unwrap();
    let window = desktop.open_with(desktop.visualizer("").arg(desktop.path("out.txt")));
    window.expect("activity/grade", "failed");
    window.expect("sentence", "line 2 repeats line 1.");
    window.keys("Right");
    window.expect("sentence", "line 3: r1c1 and r6c6 share a diagonal.");
    window.click("require-all");
    window.expect("activity/count", 5);
    window.click("finding-2");
    window.expect("sentence", "Missing: 3 6 2 5 1 4");
}
