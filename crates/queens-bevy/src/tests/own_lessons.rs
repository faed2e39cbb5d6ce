//! A teacher's own lesson: writing it, asking its questions, and its file changing.

use super::*;
use crate::modes::lesson::LessonCommand;

use bevy_egui::egui::Event;
use queens_course::lesson::text_of;

const QUESTIONS: &str = "Queens lesson 2\n\
    [scene]\nsize: 4\nstep: first-backtrack\nsolutions: true\nstep-until: solution 1\n\
    question: Where next?\nanswer: r4c2\nexplanation: The row below.\n\
    [scene]\nquestion: How many?\nchoice: Twelve\nchoice: Ninety-two\nanswer: b\n\
    [scene]\nslide: true\ntext: - **One**\ntext: - Two\nnotes: Go slowly.\nquestion: 8!\nanswer: 40,320\n";

impl Headless {
    pub fn give_lesson(&mut self, text: &str, is_change: bool) {
        let (path, bytes) = ("own.txt".into(), text.into());
        self.settle_after(WindowCommand::Lesson(LessonRequest::File {
            file: LessonFile { path, bytes },
            is_change,
        }));
    }

    pub fn fill_in(&mut self, name: &str, text: &str) {
        self.tab_to(name);
        self.give_panels(Event::Paste(text.into()));
        self.settle();
    }

    pub fn lesson_text(&mut self) -> String {
        String::from_utf8(self.save_by(LessonCommand::Save).1).unwrap()
    }
}

#[test]
fn a_lesson_is_written_reordered_and_saved_with_no_text_editor() {
    let mut app = start("size=5&step=12&panels=code&code=cpp&solutions=false");
    app.settle_after(WindowCommand::Lesson(LessonRequest::AddView));
    app.fill_in("scene-title", "第九週");
    app.fill_in("scene-text", "- 甲\n- **乙**");
    app.assert_shows("乙");
    app.settle_after(WindowCommand::SwitchTo(ModeName::Try));
    app.settle_after(SquareCommand::Choose(Some(square(2, 1))));
    app.settle_after(WindowCommand::Lesson(LessonRequest::AddView));
    app.fill_in("scene-question", "下一個？");
    app.assert_says("Scene 2, line ");
    app.fill_in("scene-answer", "r4c2");
    let first = "[scene]\nsize: 5\nstep: 12\npanels: code\ncode: cpp\ntitle: 第九週\ntext: - 甲\ntext: - **乙**\n";
    let second = "[scene]\nmode: try\nsize: 5\nplace: r2c1\nquestion: 下一個？\nanswer: r4c2\n";
    let whole = format!("Queens lesson 2\n\n{first}\n{second}");
    assert_eq!(app.lesson_text(), whole);

    app.tab_to("move-scene-up");
    app.press("Enter");
    assert_eq!(app.lesson_text(), format!("Queens lesson 2\n\n{second}\n{first}"));
    app.press("Ctrl+Z");
    app.tab_to("delete-scene");
    app.press("Enter");
    assert_eq!((app.lesson_text(), app.step()), (format!("Queens lesson 2\n\n{first}"), 12));
    app.press("Ctrl+Z");
    assert_eq!((app.lesson_text(), app.scene()), (whole, Some(2)));
}

#[test]
fn a_lesson_in_the_first_format_says_the_same_once_it_is_edited() {
    let old = "My title\nQueens lesson 1\n\n# a note\n[scene]\ntext: 2*3*4 is\n# between\ntext: - not_a_list\n";
    let mut app = start("");
    for text in [old, text_of(ReadyLesson::Backtracking)] {
        app.give_lesson(text, false);
        let before = app.texts();
        app.settle_after(LessonCommand::ToggleEditor);
        app.fill_in("scene-notes", "new");
        let saved = app.lesson_text();
        let notes = text.lines().filter(|it| it.starts_with(['#', 'M']));
        assert!(notes.chain(["Queens lesson 2"]).all(|it| saved.contains(it)), "{saved}");
        app.give_lesson(&saved, false);
        app.press("Esc");
        assert_eq!(app.texts(), before);
    }
    app.give_lesson(old, false);
    app.assert_shows("2*3*4 is - not_a_list");
}

#[test]
fn a_file_that_changes_comes_back_at_the_same_scene_unless_it_is_broken() {
    let mut app = start("");
    app.give_lesson(QUESTIONS, false);
    app.press("Shift+PgDn");
    app.give_lesson(&QUESTIONS.replace("How many?", "How few?"), true);
    app.assert_shows("How few?");
    app.give_lesson(
        &QUESTIONS.replace("size: 4", "size: x").replace("answer: b", "answer: z"),
        true,
    );
    app.assert_shows("How few?");
    ["line 3: \"size: x\"", "line 14: the answer \"z\""].iter().for_each(|it| app.assert_says(it));
    app.give_lesson(QUESTIONS, true);
    assert_eq!((app.notices(), app.scene()), (vec![], Some(2)));
}

#[test]
fn an_open_question_leaves_nothing_that_gives_it_away() {
    let mut app = start("");
    app.give_lesson(QUESTIONS, false);
    let (step, asked) = (app.step(), app.texts());
    app.press("Space Shift+→ N 3");
    assert_eq!((app.step(), app.texts()), (step, asked.clone()));
    assert!(!app.has_control("timeline") && !asked.concat().contains("Solutions"), "{asked:?}");
    app.settle_after(SquareCommand::Choose(Some(square(1, 3))));
    assert_eq!(app.report()["right"], false);
    app.assert_shows("The row below.");
    app.assert_says("The answer: column 2, row 4");
    assert!(app.has_control("timeline"));
    app.press("PgDn");
    assert_eq!(app.step(), step + 1);
    app.press("PgUp PgUp");
    assert_eq!(app.texts(), asked);

    app.press("Shift+PgDn 3");
    assert_eq!(app.report()["revealed"], false);
    app.click("choice-B");
    assert_eq!(app.report()["right"], true);
    app.press("PgDn");
    app.give_panels(Event::Paste("４０３２０".into()));
    app.press("Enter");
    assert_eq!((&app.report()["right"], app.has_control("timeline")), (&true.into(), false));
    app.settle_after(LessonCommand::ToggleNotes);
    app.assert_shows("Go slowly.");
}

#[test]
fn a_character_is_borrowed_from_the_system_or_else_named() {
    let mut app = start("mode=lesson&lang=zh-TW");
    app.settle_after(LessonCommand::ToggleEditor);
    app.fill_in("scene-title", "堃");
    let font = crate::ui::sans(16.0);
    assert!(app.get::<Screen>().0.fonts_mut(|fonts| fonts.has_glyph(&font, '堃')));
    assert_eq!(app.notices(), [""; 0]);
    app.fill_in("scene-text", "\u{378}");
    app.assert_says("U+0378");
}
