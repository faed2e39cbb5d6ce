//! Nothing that she has written in the window is lost.

use super::*;
use crate::app::Drafts;
use crate::modes::lesson::LessonCommand;
use crate::platform::SettingsFile;
use bevy_egui::egui::Event;
use std::path::Path;

const A: &str = "def first(n):\n    return [queens for queens in range(n)]\n";
const B: &str = "import sys\ndef second(size):\n    print(sys.argv, size * size)\n";

fn start_in(folder: &Path, link: &str) -> Headless {
    let mut launch = Launch::new(Language::English);
    let files = ["drafts.json", "lesson-drafts.json", "lesson-draft.txt"];
    launch.drafts = Drafts::kept_in(files.map(|name| SettingsFile(folder.join(name))));
    start_with(launch, link)
}

impl Headless {
    fn write_lesson(&mut self, title: &str) {
        self.settle_after(WindowCommand::Lesson(LessonRequest::New));
        self.fill_in("scene-title", title);
    }

    fn drafts_in(&mut self, menu: &str) -> Vec<String> {
        self.click(menu);
        self.texts().into_iter().skip_while(|it| it != "My drafts").skip(1).collect()
    }

    pub fn source(&self) -> String {
        self.report()["source"].as_str().unwrap().into()
    }
}

#[test]
fn every_lesson_is_kept_and_the_latest_comes_back_after_a_reload() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("lesson-draft.txt"), "Queens lesson 2\n[scene]\ntitle: Old")
        .unwrap();
    let mut app = start_in(folder.path(), "");
    app.write_lesson("第九週");
    app.press("Ctrl+Enter");
    app.give_lesson("Queens lesson 2\n[scene]\ntitle: From a file", false);
    assert_eq!(app.notices(), ["draft-kept"]);
    app.write_lesson("Week");
    app.press("1 0 Ctrl+Enter Ctrl+Enter");

    let mut reloaded = start_in(folder.path(), &app.link());
    assert_eq!(reloaded.notices(), [""; 0]);
    assert_eq!((reloaded.lesson_text(), reloaded.scene()), (app.lesson_text(), Some(3)));
    let mut next_day = start_in(folder.path(), "mode=lesson");
    next_day.click("open-draft");
    next_day.assert_shows("Week10");
    assert_eq!(
        next_day.drafts_in("lessons"),
        ["Week10 · 3 scenes", "第九週 · 2 scenes", "Old · 1 scene"]
    );
    next_day.click("forget-draft-3");
    next_day.press("Enter");
    let mut last = start_in(folder.path(), "mode=lesson");
    assert_eq!(last.drafts_in("lessons").len(), 2);
    last.click("draft-2");
    last.assert_shows("第九週");
}

#[test]
fn a_lesson_that_is_saved_half_written_opens_in_the_editor_with_its_mistakes() {
    let mut app = start("");
    app.write_lesson("One");
    app.fill_in("scene-question", "How many?");
    let (saved, mut other) = (app.lesson_text(), start(""));
    other.settle_after(WindowCommand::OpenFile("one.txt".into(), saved.clone().into()));
    other.assert_says("a question needs both");
    other.fill_in("scene-answer", "92");
    assert_eq!(other.lesson_text(), saved + "answer: 92\n");
}

#[test]
fn she_is_asked_before_a_view_that_she_has_set_up_is_lost() {
    for (answer, lines) in [("keep-view", "size: 4\nstep: 17\n"), ("leave-view", "")] {
        let mut app = start("");
        app.write_lesson("One");
        app.send(set_size(4));
        app.settle_after(Seek(Goal::Step(17)));
        app.fill_in("scene-text", "Where next?");
        app.press("Ctrl+Z Ctrl+Y");
        for command in
            [LessonCommand::ToggleEditor, LessonCommand::TurnScene(Forward), LessonCommand::Save]
        {
            app.settle_after(command);
            assert_eq!(
                (app.notices(), app.step(), app.focus()),
                (vec!["view-unused"], 17, "keep-view")
            );
        }
        app.tab_to(answer);
        app.strike_all("Enter");
        let saved = String::from_utf8(app.save_by(Pause).1).unwrap();
        assert_eq!(
            saved,
            format!("Queens lesson 2\n\n[scene]\ntitle: One\ntext: Where next?\n{lines}")
        );
        assert_eq!(app.lesson_text(), saved, "she is not asked again");
    }
}

#[test]
fn each_program_has_its_own_undo_and_stays_among_the_drafts() {
    let folder = tempfile::tempdir().unwrap();
    let mut app = start_in(folder.path(), "mode=program");
    for text in [A, B] {
        app.open(text);
        app.press("F2 Ctrl+End X");
        (0..90).for_each(|_| app.update());
        app.press("F2");
    }
    app.press("F2 Ctrl+Z Ctrl+Z Ctrl+Z");
    assert_eq!(app.source(), B);
    app.press("Ctrl+A");
    app.give_panels(Event::Paste("def third():\n    pass\n".into()));
    app.press("F2");
    let titles = ["def third(): · 2 lines", "import sys · 3 lines", "def first(n): · 3 lines"];
    assert_eq!(app.drafts_in("program-menu"), titles);

    assert_eq!(start_in(folder.path(), &app.link()).source(), app.source());
    let mut next_day = start_in(folder.path(), "mode=program");
    next_day.click("open-draft");
    assert_eq!(next_day.source(), app.source());
}

#[test]
fn no_draft_is_dropped_to_make_room() {
    let folder = tempfile::tempdir().unwrap();
    let mut app = start_in(folder.path(), "mode=program");
    for number in 0..30 {
        app.send(WindowCommand::OpenLink(format!(
            "def f{number}():\n    pass\n#{}",
            "x".repeat(40_000)
        )));
        (0..3).for_each(|_| app.update());
    }
    let mut app = start_in(folder.path(), "mode=program");
    app.press("Shift+F2");
    assert_eq!(app.drafts_in("program-menu").len(), 30);
}
