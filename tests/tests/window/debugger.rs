//! Time travel, and the panels that show the algorithms at work.

use super::*;
use serde_json::json;

#[test]
fn every_way_of_travelling() {
    let desktop = desktop();
    let window = desktop.open("");
    window.click("next-solution");
    window.expect("step", 1_858);
    for (keys, step) in [
        ("Left", 1_857),
        ("k", 1_859),
        ("Home Right o", 3_801),
        ("u", 33_589),
        ("shift+Left", 31_739),
    ] {
        window.keys(keys);
        window.expect("step", step);
    }
    window.choose("jump", "beginning");
    window.expect("step", 0);

    window.point("timeline", (0.2, 0.5));
    window.input("mousedown 1");
    window.until(|state| state["step"].as_u64() > Some(0));
    window.point("timeline", (0.5, 0.5));
    window.until(|state| (16_500..17_100).contains(&state["step"].as_u64().unwrap()));
    window.input("mouseup 1");
    window.settle();

    type_step(&window, "99,999");
    window.until(|state| state["step"] == 33_589 && state["notices"] == json!(["past-the-end"]));
    type_step(&window, "ten");
    window.expect("notices", json!(["not-a-step"]));
    type_step(&window, "4");
    window.expect("step", 4);
    window.click("reverse");
    window.until(|state| state["step"] == 0 && state["paused"] == true);
}

#[test]
fn a_click_on_a_square_sets_a_breakpoint_whichever_way_the_board_is_filled() {
    let desktop = desktop();
    let window = desktop.open("--size 4");
    // Column 2, row 3 is first tried at step 7.
    window.click_at("squares", (1.5 / 4.0, 2.5 / 4.0));
    window.settle();
    window.keys("a space");
    window.until(|state| state["step"] == 7 && state["paused"] == true);
    window.keys("shift+F9 r x");
    window.expect("settings/by-rows", true);
    window.settle();
    window.click_at("squares", (2.5 / 4.0, 1.5 / 4.0));
    window.settle();
    window.keys("space");
    window.until(|state| state["step"] == 7 && state["paused"] == true);
}

#[test]
fn the_copy_button_gives_the_program_that_is_shown() {
    let desktop = desktop();
    let window = desktop.open("--size 6 --by-rows");
    window.click("method-both");
    window.expect("settings/panels", json!(["code", "stack"]));
    window.choose("code-language-of-recursive", "code-language-python");
    window.expect("settings/code", "python");
    window.click("copy-iterative");
    window.expect("notices", json!(["copied"]));
    let program = desktop.tool("xclip", &["-out", "-selection", "clipboard"]);
    assert!(program.contains("q[row] = col"), "{program}");
    assert_eq!(desktop.tool("python3", &["-c", &program]).lines().next(), Some("2 4 6 1 3 5"));
}

#[test]
fn the_tree_can_be_hovered_clicked_panned_and_zoomed() {
    let desktop = desktop();
    let window = desktop.open("--size 5 --step 9999");
    window.keys("3 4");
    window.expect("settings/solutions", false);
    let (plain, canvas) = (window.picture(), window.rect("tree-canvas"));
    // The middle one of the five subtrees under the root.
    let node = (0.5, 0.5 - 1.6 * (canvas[3] / 5.8).min(95.0) / canvas[3]);
    window.point("tree-canvas", node);
    assert!(window.picture().difference(&plain, canvas) > 0.05, "the node's board is shown");
    window.input("click 1");
    window.expect("queens", "3");

    for gesture in
        ["click 4 click 4", "mousedown 1 sleep 0.3 mousemove_relative 60 40 sleep 0.3 mouseup 1"]
    {
        window.point("tree-canvas", (0.05, 0.9));
        let following = window.picture();
        window.input(gesture);
        assert!(window.picture().difference(&following, canvas) > 0.002, "{gesture}");
        window.keys("v");
        window.point("tree-canvas", (0.05, 0.9));
        assert_eq!(window.picture().difference(&following, canvas), 0.0);
    }
}

#[test]
fn overlays_mark_the_board_and_solutions_turn_into_their_class() {
    let desktop = desktop();
    let window = desktop.open("--step 1700");
    let plain = window.picture();
    for (key, overlay) in [("5", "attacks"), ("5 6", "heat")] {
        window.keys(key);
        window.expect("settings/overlays", json!([overlay]));
        assert!(window.picture().difference(&plain, window.rect("squares")) > 0.1, "{overlay}");
    }
    window.keys("6 7 End");
    window.rect("row-12");
    window.settle();
    window.click("member-10-2");
    let replayed = json!(["3 5 2 8 1 7 4 6", "4 6 8 2 7 1 3 5"]);
    window.until(|state| state["replayed"] == replayed && state["replaying"] == false);
    window.expect("done", true);
}
