//! What students do themselves, and the lesson.

use super::*;
use serde_json::json;

#[test]
fn queens_are_placed_dragged_and_handed_to_the_computer() {
    let desktop = desktop();
    let window = desktop.open("--size 5");
    let empty = window.picture();
    window.click("mode-try");
    window.expect("mode", "try");
    window.settle();
    window.point_at_square(5, 1, 1);
    window.input("click 1");
    window.expect_in_link("place=r1c1&");
    window.input("mousedown 1");
    window.let_frames_pass();
    window.point_at_square(5, 4, 3);
    window.let_frames_pass();
    window.input("mouseup 1");
    window.expect_in_link("place=r4c3&");
    window.keys("ctrl+z");
    window.expect_in_link("place=r1c1&");
    window.click("redo");
    window.expect_in_link("place=r4c3&");

    window.keys("k Down Down Right Return");
    window.expect_in_link("block=r2c2&");
    window.click("hint");
    window.until(|state| state["signs"][0].as_str().is_some_and(|sign| sign.starts_with("good")));
    window.click("go-on");
    window.expect("mode", "watch");
    window.keys("shift+Right");
    window.expect("queens", "3 1 4 2 5");
    assert_eq!(
        window.picture().occupied(&empty, window.rect("squares"), 5),
        [(1, 3), (2, 1), (2, 2), (3, 4), (4, 2), (5, 5)]
    );
}

#[test]
fn questions_are_answered_on_the_board_and_on_the_stack() {
    let desktop = desktop();
    let window = desktop.open("--size 4");
    let is_asked = |number: u64| {
        window.until(|state| {
            state["activity"]["asking"] == true && state["activity"]["answered"] == number - 1
        });
        window.settle();
    };
    window.click("mode-predict");
    is_asked(1);
    // Column 2, row 2 is attacked from the corner; after row 3 has failed, its queen lands on row 4.
    for (number, (row, col)) in [(1, (1, 1)), (2, (4, 2))] {
        window.point_at_square(4, row, col);
        window.input("click 1");
        window.expect("activity/right", number);
        window.click("proceed");
        is_asked(number + 1);
    }
    window.click("frame-3");
    window.expect("activity/right", 3);
}

#[test]
fn a_bug_is_run_and_blamed_by_mouse_and_by_keyboard() {
    let desktop = desktop();
    let window = desktop.open("--mode bug");
    window.choose("jump", "end");
    window.expect("activity/printed", 24);
    window.click("line-16");
    window.expect("activity/missed", 15);
    window.click("line-7");
    window.expect("activity/found", true);
    window.keys("k Down Down Down Down Down Down Return");
    window.until(|state| {
        state["activity"] == json!({"found": true, "missed": null, "printed": 0, "over": false})
    });
    window.expect_in_link("bug=2");
}

#[test]
fn a_bug_has_the_timeline_the_stack_every_language_and_links_to_a_step() {
    let desktop = desktop();
    let window = desktop.open("--mode bug --bug no-base-case");
    window.click_at("timeline", (0.999, 0.5));
    let crash = window.until(|state| state["done"] == true)["step"].as_u64().unwrap();
    window.click("step-back");
    window.keys("Left 2");
    window.expect("step", crash - 2);
    window.choose("code-language-of-bug", "code-language-python");
    window.expect_in_link(&format!("step={}&panels=stack", crash - 2));
    window.click("line-17");
    window.expect("activity/found", true);
    let before = window.state();
    drop(window);

    let after = desktop.open(before["link"].as_str().unwrap()).state();
    for key in ["step", "queens", "settings"] {
        assert_eq!(after[key], before[key]);
    }
    assert_eq!(after["activity"]["found"], false, "a link does not give the answer away");
}

#[test]
fn the_whole_lesson_is_given_with_one_button_of_a_clicker() {
    let desktop = Desktop::new("1024x768");
    let window = desktop.open("--lang zh-TW");
    window.keys("F5 e");
    window.expect("scene", 1);
    window.settle();
    let mut last_states = std::collections::BTreeMap::new();
    for _ in 0..100 {
        let before = window.state();
        last_states.insert(before["scene"].as_u64().unwrap(), before.clone());
        if before["notices"] == json!(["lesson-over"]) {
            break;
        }
        window.keys("Next");
        // A command keeps the program awake for three frames at least.
        let woken = before["frames"].as_u64().unwrap() + 3;
        window.until(|state| state["frames"].as_u64() >= Some(woken) && state["at-rest"] == true);
    }
    let at_end_of = |scene: u64, path: &str| last_states[&scene].pointer(path).cloned().unwrap();
    assert_eq!(last_states.len(), 17);
    assert_eq!(
        [5, 10, 11, 12, 15].map(|scene| at_end_of(scene, "/step")),
        [17, 139, 368, 87, 33_589]
    );
    assert_eq!(at_end_of(6, "/activity/answered"), 5);
    assert_eq!([13, 14].map(|scene| at_end_of(scene, "/activity/found")), [true, true]);
    assert_eq!(at_end_of(17, "/step"), at_end_of(17, "/activity/wrong-step"));
    assert_eq!(at_end_of(17, "/notices"), json!(["lesson-over"]));
}
