//! A clicker, other keyboards, old graphics, and things that get unplugged.

use super::*;

const SOLVED: &str = "--size 6 --step 368 --window 1024x768";

/// Goes to the start and back, and looks for the queens of the first solution.
fn assert_draws(window: &Window) {
    let solved = window.picture();
    window.keys("Home");
    window.expect("step", 0);
    let queens = solved.occupied(&window.picture(), window.rect("squares"), 6);
    assert_eq!(queens, squares(&[2, 4, 6, 1, 3, 5]));
}

#[test]
fn without_vulkan_it_draws_with_opengl() {
    let desktop = desktop();
    assert_draws(
        &desktop
            .open_with(desktop.visualizer(SOLVED).env("VK_ICD_FILENAMES", desktop.path("nowhere"))),
    );
}

#[test]
fn a_lost_graphics_device_costs_neither_the_picture_nor_the_place() {
    let desktop = desktop();
    let window = desktop.open(SOLVED);
    let before = window.picture();
    window.keys("Pause");
    window.let_frames_pass();
    window.expect("step", 368);
    assert!(window.picture() == before);
    assert_draws(&window);
}

#[test]
fn the_window_outlives_its_monitor() {
    let desktop = desktop();
    let xrandr = |flags: &str| desktop.tool("xrandr", &Vec::from_iter(flags.split(' ')));
    let mut window = desktop.open(SOLVED);
    xrandr("--output screen --off --fb 1400x900");
    window.keys("Right");
    window.expect("step", 369);
    xrandr("--output screen --auto");
    window.keys("Left");
    window.expect("step", 368);
    assert!(window.is_open());
    assert_draws(&window);
}

#[test]
fn keys_are_found_by_their_place_on_a_russian_keyboard() {
    let desktop = desktop();
    desktop.tool("setxkbmap", &["ru"]);
    let window = desktop.open("");
    let speed = window.state()["settings"]["speed"].as_f64();
    window.keys("Cyrillic_hardsign");
    window.until(|state| state["settings"]["speed"].as_f64() > speed);
    window.keys("Cyrillic_ha");
    window.until(|state| state["settings"]["speed"].as_f64() == speed);
}

#[test]
fn a_clicker_starts_the_show_blanks_it_and_ends_it() {
    let desktop = desktop();
    let window = desktop.open("--mode lesson");
    for (key, path, value) in [
        ("F5", "settings/fullscreen", true),
        ("b", "blank", true),
        ("period", "blank", false),
        ("Escape", "settings/fullscreen", false),
    ] {
        window.keys(key);
        window.expect(path, value);
    }
    window.expect("settings/board", "wood");
}

#[test]
fn a_lesson_is_saved_into_its_own_file_but_not_over_changes_that_it_lacks() {
    let desktop = desktop();
    let file = desktop.path("week.txt");
    let read = || std::fs::read_to_string(&file).unwrap();
    std::fs::write(&file, "Queens lesson 2\n# Mine.\n[scene]\nsize: 4\n").unwrap();
    let window = desktop.open(&format!("--lesson {}", file.display()));
    window.keys("F4");
    for is_slide in [true, false] {
        window.click("no-board");
        window.click("save-lesson");
        queens_tests::wait(|| (read().contains("slide") == is_slide).then_some(()).ok_or(read()));
    }
    assert!(read().contains("# Mine."));

    let unfinished = read() + "colour: red\n";
    std::fs::write(&file, &unfinished).unwrap();
    window.until(|state| state["notices"].to_string().contains("lesson-mistakes"));
    window.keys("ctrl+s");
    window.let_frames_pass();
    assert_eq!(read(), unfinished);
}

#[test]
fn keys_that_come_faster_than_frames_keep_their_order() {
    let desktop = desktop();
    let file = desktop.path("week.txt");
    std::fs::write(&file, "Queens lesson 2\n[scene]\nquestion: Tries?\nanswer: 15,720\n").unwrap();
    let window = desktop.open(&format!("--lesson {}", file.display()));
    window.expect("focus", "question-number");
    window.keys("--delay 0 1 5 7 2 0 Return");
    window.expect("activity/right", true);

    window.keys("F4");
    window.click("scene-title");
    window.keys("--delay 0 a b Tab c Return d ctrl+Home e ctrl+s");
    let has_all = |text: &String| text.ends_with("title: ab\ntext: ec\ntext: d\n");
    queens_tests::wait(|| {
        std::fs::read_to_string(&file).ok().filter(has_all).ok_or(window.state().to_string())
    });
}
