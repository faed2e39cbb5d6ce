//! A student does homework in a page of its own, and a teacher writes it.

use super::*;
use crate::app::Progress;
use crate::modes::find_the_bug::BugCommand;
use crate::modes::lesson::LessonCommand;
use crate::modes::predict::PredictCommand;
use crate::platform::SettingsFile;
use crate::ui::Memory;
use bevy_egui::egui::vec2;
use queens_core::Content;
use queens_course::lesson::{CheckedLesson, Sources, page};
use queens_course::predict::Answer;
use serde_json::{Value, json};
use std::path::Path;

const HOMEWORK: &str = include_str!("../../../../assets/lessons/homework.txt");

/// Its first page, on a computer that keeps progress in `folder`.
fn open_page(text: &str, folder: &Path) -> Headless {
    let (mut launch, mut sources) = (Launch::new(Language::English), Sources::default());
    let lesson = CheckedLesson::new(text.into(), &mut sources);
    launch.take_page_lesson(&page::pack(&lesson, &sources, Language::English, false)).unwrap();
    launch.progress = Progress::kept_in(SettingsFile(folder.join("homework.json")));
    start_with(launch, "mode=lesson")
}

fn begin(text: &str, folder: &Path, student: &str) -> Headless {
    let mut app = open_page(text, folder);
    app.settle_after(LessonCommand::Type(student.into()));
    app.press("Enter");
    app
}

impl Headless {
    fn score(&self) -> Value {
        self.report()["score"][0].clone()
    }

    fn go_to(&mut self, scene: usize) {
        self.settle_after(LessonCommand::Revisit(scene - 1, 0));
    }

    fn choose(&mut self, square: Square) {
        self.settle_after(SquareCommand::Choose(Some(square)));
    }

    fn blame(&mut self, is_right: bool, earlier: usize) {
        let listing = self.shown().code[0].listing.clone();
        let mut lines =
            (0..listing.lines().len()).filter(|it| listing.is_to_blame(*it) == is_right);
        self.settle_after(BugCommand::Blame(lines.nth(earlier)));
    }

    fn result_file(&mut self) -> Vec<u8> {
        self.save_by(LessonCommand::SaveResult).1
    }
}

#[test]
fn each_kind_of_task_is_marked_and_is_as_he_left_it_the_next_day() {
    let folder = tempfile::tempdir().unwrap();
    let mut app = begin(HOMEWORK, folder.path(), " ｂ01 ");
    app.press("Shift+PgDn 1 2");
    assert_eq!(app.score(), 0, "a choice is only picked");
    app.press("Enter PgDn");
    app.choose(square(1, 3));
    app.click("question-submit");
    assert!(app.shown().sentence.ends_with("Attempts left: 1."));
    assert!(!app.texts().concat().contains("The answer"));
    app.press("PgDn");
    app.settle_after(PredictCommand::Answer(Answer::Safe));
    app.assert_shows("Not quite.");
    app.press("Space");
    let asked = (app.step(), app.texts());
    app.press("Space R W Q N");
    assert_eq!((app.step(), app.texts()), asked, "nothing gives the answer or leaves the task");
    app.press("Shift+PgDn H");
    app.blame(false, 0);
    app.blame(false, 0);
    app.assert_says("Attempts left: 2.");
    app.blame(true, 0);
    app.press("PgDn");
    let start = app.position();
    let solution = start.each_solution(|it| std::ops::ControlFlow::Break(*it)).break_value();
    let solution = Vec::from_iter(solution.unwrap().squares());
    let (fixed, free): (Vec<_>, Vec<_>) =
        solution.iter().partition(|it| start.content(**it) == Content::Queen);
    [fixed[0], free[0], free[1]].into_iter().for_each(|it| app.choose(it));
    let (board, record) = (app.position(), app.report()["record"].clone());
    assert_eq!((board.squares_with(Content::Queen).count(), app.score()), (3, json!(3)));

    let mut app = open_page(HOMEWORK, folder.path());
    assert_eq!(app.report()["typed"], "", "the next student is not given his number");
    app.press("B 0 1 Enter");
    assert_eq!((app.position(), &app.report()["record"]), (board, &record));
    free[2..].iter().for_each(|it| app.choose(*it));
    app.press("Ctrl+Z R Shift+PgUp Shift+PgUp");
    assert_eq!((app.score(), (app.step(), app.texts())), (json!(5), asked));
    app.press("F3");
    app.assert_shows("Points: 5 of 11");
    app.assert_says("Answered: column 3, row 1");
    app.click("review-4-1");
    app.assert_shows("Not quite.");

    // Another computer, and then another student on the first.
    let (file, other) = (app.result_file(), tempfile::tempdir().unwrap());
    let mut app = open_page(HOMEWORK, other.path());
    app.settle_after(WindowCommand::OpenFile("mine.json".into(), file.clone()));
    assert_eq!(app.result_file(), file);
    assert_eq!(begin(HOMEWORK, folder.path(), "B02").score(), 0);
    assert_eq!(begin(HOMEWORK, folder.path(), "B01").score(), 5);
}

#[test]
fn hints_and_answers_are_given_only_where_the_teacher_allows_them() {
    for is_allowed in [true, false] {
        let folder = tempfile::tempdir().unwrap();
        let text = HOMEWORK.replace("s: true", &format!("s: {is_allowed}"));
        let mut app = begin(&text, folder.path(), "7");
        let says = |app: &Headless, part| app.texts().concat().contains(part);
        app.go_to(2);
        app.press("1 Enter 2 Enter");
        assert_eq!(says(&app, "One clash rules out"), is_allowed);
        app.go_to(3);
        app.settle_after(LessonCommand::Reveal);
        assert_eq!(says(&app, "The answer: "), is_allowed);
        app.go_to(5);
        app.press("H H H");
        (0..3).for_each(|earlier| app.blame(false, earlier));
        assert_eq!(app.report()["task"]["found"], is_allowed);
        app.blame(true, 0);
        app.go_to(6);
        app.press("H");
        assert_eq!(says(&app, "can be completed"), is_allowed);
        app.press("F3");
        assert_eq!((says(&app, "One clash rules out"), app.score()), (is_allowed, json!(0)));
        let file = String::from_utf8(app.result_file()).unwrap();
        let counts = ["\"hint\"", "\"reveal\""].map(|it| file.matches(it).count());
        assert_eq!(counts, if is_allowed { [3, 1] } else { [0, 0] });
    }
}

#[test]
fn its_own_page_opens_nothing_else_and_fits_a_phone() {
    let folder = tempfile::tempdir().unwrap();
    let mut app = open_page(HOMEWORK, folder.path());
    app.press("Enter");
    assert_eq!(app.notices(), ["homework-no-number"]);
    app.window = vec2(390.0, 750.0);
    app.settle_after(LessonCommand::Type("1".into()));
    for _ in 0..8 {
        for (name, rect) in &app.get::<Memory>().targets {
            let is_exempt = name.starts_with("line-") || name.starts_with("divider-");
            assert!(is_exempt || rect.size().min_elem() >= 43.9, "{name} {rect}");
            assert!(!["mode", "export", "size", "program-1", "edit-lesson"].contains(&&**name));
        }
        app.settle_after(if app.score().is_null() {
            LessonCommand::Begin
        } else {
            LessonCommand::TurnScene(Forward)
        });
    }
    assert_eq!(app.report()["reviewing"], true);
    app.press("F4");
    app.open("size=5");
    app.settle_after(WindowCommand::OpenFile("a.txt".into(), HOMEWORK.into()));
    assert_eq!(
        (&app.report()["reviewing"], app.notices()),
        (&json!(true), vec!["result-expected"])
    );
}

#[test]
fn homework_is_written_in_the_window_and_its_page_has_no_notes() {
    let mut app = start("mode=bug&bug=2");
    app.settle_after(WindowCommand::Lesson(LessonRequest::AddView));
    app.fill_in("scene-notes", "It is line 5.");
    app.click("tab-homework");
    app.fill_in("homework-name", "第九週 </script>");
    app.click("homework-reveals");
    app.fill_in("homework-points", "4");
    let text = app.lesson_text();
    let head =
        "Queens lesson 2\nhomework: 第九週 </script>\nreveals: false\n\n[scene]\nmode: bug\n";
    assert!(
        text.starts_with(head) && text.ends_with("notes: It is line 5.\npoints: 4\n"),
        "{text}"
    );

    app.send(LessonCommand::SavePage);
    let packed = |app: &Headless| {
        let mut asked = app.get::<Messages<PlatformCommand>>().iter_current_update_messages();
        asked.find_map(|it| {
            if let PlatformCommand::SavePage(_, packed, _) = it {
                Some(packed.clone())
            } else {
                None
            }
        })
    };
    app.run_until(|app| packed(app).is_some());
    let (in_page, ..) = page::unpack(&packed(&app).unwrap()).unwrap();
    assert_eq!(in_page, text.replace("notes: It is line 5.\n", ""));
    app.settle_after(LessonCommand::ToggleEditor);
    app.assert_says("Questions: 1. Points: 4");
}

#[test]
fn the_solutions_leave_no_gap_while_a_question_is_open_and_come_back_after_it() {
    let folder = tempfile::tempdir().unwrap();
    let text = "Queens lesson 2\nhomework: A\n[scene]\nsolutions: true\npanels: tree\nquestion: ?\nanswer: 92";
    let mut app = begin(text, folder.path(), "7");
    let top_left = |app: &Headless, name: &str| {
        app.get::<Memory>().targets.iter().find(|it| it.0 == name).map(|it| it.1.min)
    };
    let (tree, asked) = (top_left(&app, "tree-canvas").unwrap(), top_left(&app, "question-number"));
    assert!(tree.x <= asked.unwrap().x && top_left(&app, "enlarge-solutions").is_none());
    app.press("9 2 Enter");
    assert!(top_left(&app, "enlarge-solutions").is_some());
}

#[test]
fn what_is_picked_or_typed_is_there_when_he_comes_back_to_it() {
    let folder = tempfile::tempdir().unwrap();
    let text = "Queens lesson 2\nhomework: A\n[scene]\nquestion: ?\nchoice: a\nchoice: b\nanswer: b\n\
        [scene]\nquestion: ?\nanswer: 15720";
    let mut app = begin(text, folder.path(), "7");
    app.press("2 PgDn 1 5 7 F3");
    app.assert_says("Right: 0. Wrong: 0. Still open: 2.");
    app.click("review-1-1");
    app.press("Enter PgDn 2 0 Enter");
    assert_eq!(app.score(), 2);
}

#[test]
fn without_reveals_a_wrong_prediction_learns_nothing() {
    for has_reveals in [true, false] {
        let folder = tempfile::tempdir().unwrap();
        let text = format!(
            "Queens lesson 2\nhomework: A\nreveals: {has_reveals}\n[scene]\nmode: predict\nvaries: false"
        );
        let mut app = begin(&text, folder.path(), "7");
        app.settle_after(PredictCommand::Answer(Answer::Safe));
        app.press("Space");
        app.assert_says("Where does the next queen land?");
        let asked = (app.step(), app.shown().sentence.clone());
        app.choose(square(8, 8));
        app.assert_shows("Not quite.");
        let told = [
            (app.step(), app.shown().sentence.clone()) != asked,
            app.shown().board.signs.iter().any(|it| it.0.name() == "good"),
            app.texts().concat().contains("lands on"),
        ];
        assert_eq!(told, [has_reveals; 3]);
    }
}

#[test]
fn no_students_progress_is_dropped_however_much_there_is() {
    let folder = tempfile::tempdir().unwrap();
    let mut app = begin(HOMEWORK, folder.path(), "1");
    app.press("Shift+PgDn 2 Enter");
    let (record, file) = (app.report()["record"].clone(), folder.path().join("homework.json"));
    let of_student = |number: usize| {
        let mut record = record.clone();
        record["student"] = number.to_string().into();
        record
    };
    std::fs::write(&file, json!(Vec::from_iter((1..3_000).map(of_student))).to_string()).unwrap();
    assert!(file.metadata().unwrap().len() > 1 << 20);
    begin(HOMEWORK, folder.path(), "NEW").press("Shift+PgDn 2 Enter");
    assert_eq!(begin(HOMEWORK, folder.path(), "1").report()["record"], record);
}
