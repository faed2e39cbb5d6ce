//! Answering a teacher's question, with keys that come faster than frames.

use super::*;
use bevy_egui::egui::Event;

fn asking(lines: &str) -> Headless {
    let mut app = start("");
    app.give_lesson(&format!("Queens lesson 2\n[scene]\nquestion: ?\n{lines}\n[scene]"), false);
    app
}

#[test]
fn a_number_and_enter_in_one_frame_are_taken_whole() {
    let mut app = asking("answer: 15720");
    app.press("1 5 7 2 0 Enter");
    assert_eq!(app.report()["right"], true);
}

#[test]
fn a_clicker_works_while_the_box_has_the_focus() {
    let mut app = asking("answer: 92");
    assert_eq!(app.focus(), "question-number");
    app.press("B");
    assert!(app.get::<Popups>().is_blank);
    app.press("B → →");
    assert_eq!(app.scene(), Some(2));
}

#[test]
fn a_short_text_is_right_however_it_is_cased_or_spaced() {
    for (typed, is_right) in [("Depth First.", true), ("深度優先", true), ("breadth first", false)]
    {
        let mut app = asking("answer: depth first | 深度優先");
        app.give_panels(Event::Paste(typed.into()));
        app.press("Enter");
        assert_eq!(app.report()["right"], is_right, "{typed}");
    }
}

#[test]
fn a_whole_board_is_clicked_or_typed() {
    let mut app = asking("size: 4\nplace: r2c1\nanswer: any solution");
    for (row, col) in [(3, 2), (4, 2), (1, 3), (1, 4), (1, 4), (3, 4)] {
        app.settle_after(SquareCommand::Choose(Some(square(row, col))));
    }
    app.assert_shows("2 4 1 3");
    assert_eq!(app.shown().board.position.squares_with(queens_core::Content::Queen).count(), 4);
    app.click("question-submit");
    assert_eq!(app.report()["right"], true);

    for (keys, is_right) in [("1 , 3 , 0 , 2", true), ("2 , 0 , 3 , 1", false)] {
        let mut app = asking("size: 4\nfrom-zero: true\nanswer: 1 3 0 2");
        app.press("9 Enter");
        assert_eq!(app.notices(), ["question-not-a-board"]);
        app.tab_to("question-number");
        app.press(&format!("Ctrl+A {keys} Enter"));
        assert_eq!(app.report()["right"], is_right);
    }
}
