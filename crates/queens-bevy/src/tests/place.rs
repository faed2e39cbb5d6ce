//! Nothing loses the teacher's place.

use super::*;
use crate::modes::lesson::LessonCommand;

#[test]
fn space_pauses_a_replay_and_the_panels_say_that_they_are_not_of_it() {
    let mut app = start("size=5&panels=code");
    app.settle_after(Seek(Goal::END));
    let end = app.step();
    app.send(Select(2));
    app.send(ReplaySelected);
    app.run_until(|app| app.shown().board.queens.len() == 2);
    app.press("Space");
    let Frame { playhead, board, .. } = app.shown();
    assert_eq!((playhead.is_replaying, playhead.rows, board.queens.len()), (true, 10, 2));
    app.assert_says(&format!("the search waits here, at step {end}"));
    app.press("Space");
    assert_eq!((app.shown().playhead.is_replaying, app.step()), (false, end));
}

#[test]
fn a_lesson_keeps_every_scene_as_it_was_left() {
    let mut app = start("mode=lesson");
    app.settle_after(SquareCommand::Choose(Some(square(2, 1))));
    let placed = app.position();
    app.press("PgUp");
    for direction in [[Forward; 4], [Backward; 4]].concat() {
        app.settle_after(LessonCommand::TurnScene(direction));
    }
    assert_eq!((app.scene(), app.position()), (Some(1), placed.clone()));

    app.click("go-on");
    assert!(app.step() > 0);
    app.press("PgUp");
    assert_eq!((app.scene(), app.position()), (Some(1), placed.clone()));
    app.assert_shows("Let the computer go on from here");
}

#[test]
fn a_lessons_link_comes_back_to_the_same_step() {
    let mut app = start("mode=lesson&scene=8");
    app.press("PgDn PgDn");
    let again = start(&app.link());
    assert_eq!((again.scene(), again.step()), (Some(8), 16));
}

#[test]
fn a_link_can_be_taken_back_and_a_blank_changes_nothing() {
    let mut app = start("size=6&step=40&panels=tree&solutions=false");
    let before = app.link();
    assert!(before.contains("solutions=false"));
    for blank in ["", " \n", "queens.html#"] {
        app.open(blank);
        assert_eq!((app.link(), app.notices()), (before.clone(), vec!["link-empty"]));
    }
    for (link, key) in [("size=5&lang=zh-TW", "Ctrl+Z"), ("mode=try&size=4", "Backspace")] {
        app.open(link);
        assert_eq!(app.notices(), [""; 0]);
        app.press(key);
        assert_eq!(app.link(), before);
    }
}
