//! A student has her program tested, and a teacher marks a class.

use super::*;
use crate::modes::class::{ClassCommand, commands::Paper};
use queens_judge::assignment::Ready;

const RIGHT: &str = include_str!("../../../../tests/tests/explain/programs/first_and_count.py");

impl Headless {
    fn drop_text(&mut self, name: &str, text: &str) {
        self.settle_after(WindowCommand::OpenFile(name.into(), text.into()));
    }

    fn saved_by(&mut self, command: impl Into<Command>) -> Vec<(String, Vec<u8>)> {
        self.send(command);
        self.update();
        self.update();
        let mut asked = self.app.world_mut().resource_mut::<Messages<PlatformCommand>>();
        asked
            .drain()
            .filter_map(|asked| {
                if let PlatformCommand::Save(name, bytes) = asked {
                    Some((name, bytes))
                } else {
                    None
                }
            })
            .collect()
    }
}

/// A right program, one with a slip, and one that cannot be run.
fn with_a_class(assignment: &str) -> (Headless, tempfile::TempDir) {
    let (mut app, folder) = (start(""), tempfile::tempdir().unwrap());
    for (name, text) in
        [("a.py", RIGHT), ("b.py", &RIGHT.replace("queens[:]", "queens")), ("c.rs", "fn main() {}")]
    {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    app.settle_after(WindowCommand::OpenClass(folder.path().to_path_buf().into()));
    app.drop_text("week9.toml", assignment);
    (app, folder)
}

#[test]
fn she_reads_the_task_and_sees_her_score() {
    let mut app = start("mode=program");
    app.drop_text(
        "week9.toml",
        &Ready::FirstAndCount.text().replace("help = \"line\"", "help = \"step\""),
    );
    app.assert_says("\"No solution\" takes its place");
    app.drop_text("mine.py", &RIGHT.replace("queens[:]", "queens"));
    app.strike_all("Ctrl+Enter");

    app.finish_jobs();
    app.assert_shows("1 / 10");
    app.assert_says("Test 6 (hidden): Wrong answer.");
    assert!(!app.texts().concat().contains("line 17") && app.shown().code[0].marks.is_empty());
    app.press("J");
    assert_eq!(
        (app.report()["task"].as_bool(), app.report()["wrong-step"].as_u64()),
        (Some(false), Some(app.step()))
    );
}

#[test]
fn a_class_is_marked_only_when_she_asks_and_her_own_mark_is_saved() {
    let (mut app, _folder) = with_a_class(Ready::FirstAndCount.text());
    app.do_jobs();
    assert_eq!(app.report()["progress"], serde_json::json!([0, 3]));
    assert!(app.saved_by(ClassCommand::Save(Paper::Sheet)).is_empty());
    app.send(ClassCommand::Mark);
    app.finish_jobs();
    assert_eq!(app.report()["scores"], serde_json::json!([10, 1, null]));

    app.press("↓ ↓");
    for (typed, score) in
        [("７，5", serde_json::json!(7.5)), ("11", serde_json::Value::Null), ("8", 8.into())]
    {
        app.settle_after(ClassCommand::TypeMark(typed.into()));
        assert_eq!(app.report()["scores"][2], score);
    }
    let sheet =
        String::from_utf8(app.saved_by(ClassCommand::Save(Paper::Sheet)).remove(0).1).unwrap();
    assert!(sheet.contains("c.rs\",\"partly right\",8,10,"), "{sheet}");

    app.press("↑");
    app.send(ClassCommand::Visit);

    app.finish_jobs();
    assert_eq!(
        (app.report()["mistake"].as_str(), app.report()["line"].as_u64()),
        (Some("one-array-shared"), Some(17))
    );
    app.click("mode-class");
    assert_eq!(app.report()["scores"], serde_json::json!([10, 1, 8]));
}

#[test]
fn a_damaged_assignment_marks_nobody_and_a_missing_file_can_follow() {
    let (mut app, _folder) =
        with_a_class(&Ready::FirstAndCount.text().replace("# starter = ", "starter = "));
    app.assert_says("Drop that file here too.");
    app.settle_after(ClassCommand::Mark);
    assert!(app.report()["progress"].is_null() && !app.has_control("class-mark"));
    app.drop_text("starter.py", "n = int(input())\n");
    assert!(app.has_control("class-mark"));
}
