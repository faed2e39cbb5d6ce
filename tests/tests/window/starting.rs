//! Flags, and all that can go wrong on the way to a window.

use super::*;
use queens_tests::{output_of, run};
use serde_json::json;
use std::fs;

#[test]
fn a_screenshot_shows_its_step_whatever_the_settings_file_says() {
    let desktop = desktop();
    let squares_at = desktop.open("--size 6 --window 1024x768").rect("squares");
    // Settings that would show in the picture if they were read.
    let settings = r#"{"by-rows": true}"#;
    fs::create_dir(desktop.path("queens")).unwrap();
    fs::write(desktop.path("queens/settings.json"), settings).unwrap();
    let shoot = |step: u64| {
        let path = desktop.path("shot.png");
        let flags = format!("--size 6 --window 1024x768 --step {step} --screenshot");
        output_of(desktop.visualizer(&flags).arg(&path));
        Picture::load(&path)
    };
    let solved = shoot(368);
    assert_eq!(solved.size(), (1024, 768));
    assert_eq!(solved.occupied(&shoot(0), squares_at, 6), squares(&[2, 4, 6, 1, 3, 5]));
}

#[test]
fn a_damaged_settings_file_costs_a_warning() {
    let desktop = desktop();
    fs::create_dir(desktop.path("queens")).unwrap();
    fs::write(desktop.path("queens/settings.json"), "{ size: ").unwrap();
    let mut window = desktop.open("");
    window.expect("notices", json!(["settings-unreadable"]));
    window.click("notice-0");
    window.expect("notices", json!([]));
    assert!(window.is_open());
}

#[test]
fn failures_get_a_plain_sentence_and_exit_2() {
    let desktop = desktop();
    let nowhere = desktop.path("nowhere/x").display().to_string();
    // An empty file stands in front of the real library, and cannot be loaded.
    let libraries = desktop.path("").display().to_string();
    for name in ["libxkbcommon-x11.so.0", "libxkbcommon-x11.so"] {
        fs::write(desktop.path(name), "").unwrap();
    }
    for (flags, (variable, value), sentence) in [
        ("", ("DISPLAY", ""), "found no display"),
        ("", ("WAYLAND_DISPLAY", nowhere.as_str()), "found no display"),
        ("--lang zh-CN", ("DISPLAY", ""), "找不到显示器"),
        ("", ("WGPU_BACKEND", "metal"), "no graphics driver"),
        (&format!("--screenshot {nowhere}.png"), ("_", ""), "could not be saved"),
        ("", ("LD_LIBRARY_PATH", &libraries), "a system library is missing"),
        ("--size 33", ("_", ""), "from 1 to 32"),
        ("--size -1", ("_", ""), "from 1 to 32"),
        ("--board glass", ("_", ""), "wood, marble"),
        ("--panels code,heap", ("_", ""), "code, stack, tree"),
    ] {
        let ran = run(desktop.visualizer(flags).env(variable, value));
        assert!(
            ran.code == 2 && ran.err.contains(sentence) && !ran.err.contains("panicked"),
            "{ran:?}"
        );
    }
}

#[test]
fn a_copied_link_opens_the_same_view_as_an_argument_or_when_pasted() {
    let desktop = desktop();
    let window = desktop.open("--size 6 --step 368 --panels tree --lang zh-CN");
    let view = |state: serde_json::Value| json!([state["step"], state["settings"]]);
    let original = view(window.state());
    window.choose("export", "copy-link");
    window.expect("notices", json!(["link-copied"]));
    let link = desktop.tool("xclip", &["-out", "-selection", "clipboard"]);
    window.keys("n 3 l");
    window.expect("settings/lang", "en");
    window.keys("ctrl+v");
    window.until(|state| view(state.clone()) == original);
    drop(window);

    fs::remove_dir_all(desktop.path("queens")).unwrap();
    assert_eq!(view(desktop.open(&link).state()), original);
    desktop.open("size=6&step=x").expect("notices", json!(["link-damaged"]));
}

#[test]
fn assets_adds_a_style_and_names_a_broken_one() {
    let desktop = desktop();
    let square =
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><path d="M0 0h1v1H0"/></svg>"#;
    for (file, text) in
        [("slate/light.svg", square), ("slate/dark.svg", square), ("torn/light.svg", "<svg")]
    {
        let path = desktop.path("mine").join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    let assets = format!("--assets {}", desktop.path("mine").display());
    let window = desktop.open(&format!("{assets} --board slate"));
    window.until(|state| {
        state["settings"]["board"] == "slate" && state["notices"] == json!(["style-unreadable"])
    });
    let refused = run(&mut desktop.visualizer(&format!("{assets} --board torn")));
    assert!(refused.code == 2 && refused.err.contains("torn/light.svg"), "{refused:?}");
}

#[test]
fn a_file_in_a_national_encoding_is_read_by_its_name() {
    let desktop = desktop();
    let file = desktop.path("position.txt");
    fs::write(&file, encoding_rs::SHIFT_JIS.encode("・\n■□□□\n□□□□\n□□□□\n□□Ｑ□").0).unwrap();
    desktop
        .open_with(desktop.visualizer("--encoding shift_jis --lang zh-TW --from").arg(file))
        .expect_in_link("place=r4c3&block=r1c1");
}
