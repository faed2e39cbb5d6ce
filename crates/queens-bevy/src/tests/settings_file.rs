//! The settings file, as the whole program reads and writes it.

use super::*;
use crate::platform::SettingsFile;
use serde_json::{Map, Value, json};
use std::fs;

/// Every setting of format 1, none at its default.
const VERSION_1: &str = r#"{"version": 1, "size": 6, "algorithm": "both", "speed": 12.5,
    "lang": "zh-CN", "pieces": "ink", "board": "paper", "code": "java", "zoom": 120,
    "panels": ["code", "stack", "tree"], "overlays": ["attacks", "heat", "symmetry"],
    "animate": false, "pause-at-solutions": true, "fullscreen": true, "solutions": false,
    "by-rows": true}"#;

fn start_from(bytes: &[u8]) -> (Headless, tempfile::TempDir) {
    let (folder, mut launch) = (tempfile::tempdir().unwrap(), Launch::new(Language::English));
    fs::write(folder.path().join("settings.json"), bytes).unwrap();
    launch.remember_in(SettingsFile(folder.path().join("settings.json")));
    (start_with(launch, ""), folder)
}

fn stored(folder: &tempfile::TempDir) -> Value {
    serde_json::from_slice(&fs::read(folder.path().join("settings.json")).unwrap()).unwrap()
}

#[test]
fn format_1_opens_whole_however_an_editor_saved_it() {
    let mut expected: Map<String, Value> = serde_json::from_str(VERSION_1).unwrap();
    expected.remove("version");
    let marked = format!("\u{feff}{VERSION_1}");
    let utf16: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let shouted = VERSION_1.replace("size", "Size").replace("both", "BOTH").replace('\n', "\r\n");
    for bytes in [VERSION_1.as_bytes(), marked.as_bytes(), &utf16, shouted.as_bytes()] {
        let (app, _folder) = start_from(bytes);
        let view = app.get::<Settings>().view(app.size());
        for (name, value) in &expected {
            assert_eq!(&view.get(Key::from_name(name).unwrap()), value, "{name}");
        }
        assert_eq!(app.notices(), [""; 0]);
    }
}

#[test]
fn only_changes_are_written_and_unknown_settings_are_kept() {
    let (mut app, folder) = start_from(br#"{"size": 99, "board": "night", "future": [1]}"#);
    assert_eq!(app.notices(), ["settings-partly-unreadable"]);
    assert_eq!((app.size().get(), app.get::<Settings>().board.as_str()), (8, "night"));
    app.settle_after(Set::Toggle(Switch::Tree));
    let expected =
        json!({"size": 99, "board": "night", "future": [1], "panels": ["tree"], "version": 1});
    assert_eq!(stored(&folder), expected);

    // Another mode's size and panels are not the user's choice.
    app.settle_after(WindowCommand::SwitchTo(ModeName::Bug));
    app.settle_after(Set::Toggle(Switch::Stack));
    assert_eq!(stored(&folder), expected);
}

#[test]
fn a_damaged_file_gives_the_defaults_and_is_kept() {
    for damaged in [&b"{\"size\": 6,"[..], b"", b"[]", b"\xff\x00\xfe"] {
        let (mut app, folder) = start_from(damaged);
        assert_eq!(app.get::<Settings>(), &Settings::new(Language::English));
        for size in [5, 6] {
            app.settle_after(set_size(size));
        }
        assert_eq!(app.notices(), ["settings-unreadable"]);
        assert_eq!(fs::read(folder.path().join("settings.damaged.json")).unwrap(), damaged);
        assert_eq!(stored(&folder), json!({"size": 6, "version": 1}));
    }
}

#[test]
fn a_read_only_file_is_left_alone_with_one_warning() {
    let (mut app, folder) = start_from(VERSION_1.as_bytes());
    let path = folder.path().join("settings.json");
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    for size in [4, 5] {
        app.settle_after(set_size(size));
    }
    assert_eq!(app.notices(), ["settings-unsaved"]);
    assert_eq!(fs::read(path).unwrap(), VERSION_1.as_bytes());
}

#[test]
fn a_link_changes_no_stored_setting() {
    let (mut app, folder) = start_from(br#"{"size": 6}"#);
    app.open("size=5&panels=tree&lang=zh-CN");
    app.settle_after(Set::Board(Some("night".into())));
    assert_eq!(stored(&folder), json!({"size": 6, "board": "night", "version": 1}));
}

#[test]
fn two_windows_keep_each_others_settings() {
    let (mut first, folder) = start_from(b"{}");
    let mut launch = Launch::new(Language::English);
    launch.remember_in(SettingsFile(folder.path().join("settings.json")));
    let mut second = start_with(launch, "");
    first.settle_after(set_size(5));
    second.settle_after(Set::Toggle(Switch::ReduceMotion));
    assert_eq!(stored(&folder), json!({"size": 5, "reduce-motion": true, "version": 1}));
}

#[test]
fn saving_goes_on_after_a_damaged_file_is_deleted() {
    let (mut app, folder) = start_from(b"{");
    fs::remove_file(folder.path().join("settings.json")).unwrap();
    app.settle_after(set_size(5));
    assert_eq!(stored(&folder), json!({"size": 5, "version": 1}));
}
