//! Stored files, opened in the real window.

use super::file;
use queens_tests::Desktop;
use serde_json::{Map, Value, json};
use std::fs;

#[test]
fn the_settings_file_opens_whole_with_the_styles_that_it_names() {
    let desktop = remembering(&[("settings.json", "settings.json")]);
    let window = desktop.open_with(desktop.visualizer("--step 2 --assets").arg(file("styles")));

    let stored = fs::read(file("settings.json")).unwrap();
    let stored: Map<String, Value> = serde_json::from_slice(&stored).unwrap();
    let state = window.state();
    for (name, value) in stored.iter().filter(|(name, _)| *name != "version") {
        assert_eq!(&state["settings"][name], value, "{name}");
    }
    assert_eq!(state["notices"], json!([]));
    let (picture, [left, top, side, _]) = (window.picture(), window.rect("squares"));
    let middle = |index: f64| [left, top].map(|edge| (edge + side * (index + 0.5) / 6.0) as u32);
    assert_eq!(picture.colour(middle(0.0)), [0xff, 0, 0], "the queen");
    assert_eq!(picture.colour([1, 1]), [0x10, 0x20, 0x30], "the palette");
}

#[test]
fn each_link_opens_whole() {
    let desktop = Desktop::new("1024x768");
    for link in include_str!("files/links.txt").lines() {
        let state = desktop.open(link).state();
        let opened: Vec<&str> = state["link"].as_str().unwrap().split('&').collect();
        for part in link.split(['#', '&']).skip(1) {
            // A new link gives a faulty program's number, and not its name.
            let is_bug = part.strip_prefix("bug=").is_some_and(|it| state["settings"]["bug"] == it);
            assert!(opened.contains(&part) || is_bug, "{part} in {opened:?}");
        }
        assert_eq!(state["notices"], json!([]));
    }
}

#[test]
fn a_lesson_opens_whole() {
    let desktop = Desktop::new("1024x768");
    let window = desktop.open_with(desktop.visualizer("--lesson").arg(file("lesson.txt")));
    let first = json!({
        "size": 5, "algorithm": "iterative", "panels": ["code"], "overlays": ["heat"],
        "solutions": true, "by-rows": true, "code": "java",
    });
    for (name, value) in first.as_object().unwrap() {
        window.expect(&format!("settings/{name}"), value.clone());
    }
    window.expect("step", 2);
    // Of the ten solutions, two have the fixed queen, and one of those needs the blocked square.
    window.keys("End");
    window.expect("solutions", 1);
    window.keys("Home Right Right");
    window.expect("step", 2);
    for (scene, path, value) in [
        (1, "step", json!(3)),
        (2, "settings/size", json!(8)),
        (2, "step", json!(9)),
        (3, "activity/asking", json!(true)),
        (3, "activity/answered", json!(1)),
        (3, "activity/asking", json!(false)),
        (4, "activity/over", json!(false)),
        (4, "activity/over", json!(true)),
        (4, "activity/found", json!(true)),
        (5, "settings/size", json!(4)),
    ] {
        window.keys("Next");
        window.expect("scene", scene);
        window.expect(path, value);
        window.settle();
    }
    window.rect("hint");
}

/// A desktop on which the window has kept these, under those names.
fn remembering(files: &[(&str, &str)]) -> Desktop {
    let desktop = Desktop::new("1024x768");
    fs::create_dir(desktop.path("queens")).unwrap();
    for (stored, name) in files {
        fs::copy(file(stored), desktop.path("queens").join(name)).unwrap();
    }
    desktop
}

#[test]
fn a_recording_plays_with_no_compiler() {
    let desktop = Desktop::new("1024x768");
    let window = desktop.open_with(desktop.visualizer("").arg(file("c.queens")).env("PATH", ""));
    window.expect("activity/verdict", "right");
    let empty = window.picture();
    window.keys("shift+Right");
    window.expect("solutions", 1);
    let queens = window.picture().occupied(&empty, window.rect("squares"), 4);
    assert_eq!(queens, [(1, 2), (2, 4), (3, 1), (4, 3)]);
}

#[test]
fn drafts_and_a_students_progress_come_back() {
    let desktop = remembering(&[
        ("remembered/drafts.json", "drafts.json"),
        ("remembered/homework.json", "homework.json"),
        ("homework-lesson.txt", "lesson-draft.txt"),
    ]);
    let window = desktop.open("--mode program");
    window.keys("shift+F2");
    let drafts: Value = serde_json::from_str(include_str!("files/remembered/drafts.json")).unwrap();
    window.expect("activity/source", drafts["programs"][0]["source"].clone());

    window.keys("e");
    window.choose("lessons", "draft-1");
    window.rect("add-scene-short");
    window.keys("F4");
    window.expect("focus", "student-number");
    window.keys("shift+b 0 7 Return");
    window.expect("activity/score", json!([1, 11]));
}
