//! What the window says of how much there is to search, and how it numbers things.

use super::*;
use bevy_egui::egui::{Event, vec2};

#[test]
fn pointing_at_the_empty_board_shows_what_a_queen_attacks() {
    let mut app = start("");
    let (at_rest, corner) = (app.texts(), app.rect("squares").min + vec2(9.0, 9.0));
    for pointer in [corner, corner + vec2(2.0, 0.0)] {
        app.give_panels(Event::PointerMoved(pointer));
    }
    app.settle();
    app.assert_says("A queen on column 1, row 1 attacks");
    assert_eq!((app.shown().board.signs.len(), app.link().contains("place")), (21, false));
    app.give_panels(Event::PointerGone);
    app.settle();
    assert_eq!(app.texts(), at_rest);
}

#[test]
fn the_chart_and_a_clash_say_what_backtracking_saves() {
    let app = start("mode=growth&size=9");
    ["387,420,489", "362,880", "72,378"].iter().for_each(|count| app.assert_shows(count));
    let words = &app.get::<Appearance>().words;
    for (n, depth, count) in [(8, 2, "8⁶ = 262,144"), (8, 8, ": 1"), (32, 2, ": 32³⁰")] {
        assert!(words.ruled_out(n, depth).ends_with(count), "{}", words.ruled_out(n, depth));
    }
}

#[test]
fn counting_from_zero_changes_every_number() {
    let app = start("size=5&step=47&algorithm=both&panels=code,stack&form=stack&from-zero=true");
    app.assert_shows("Column 2, row 0 is attacked along its row by the queen in column 0.");
    app.assert_shows("0  2  4  1  3");
    app.assert_says("col = 2   row = 0");
    assert_eq!(app.shown().stack.array.as_ref().unwrap().values, ["0", "3"]);
    assert!(app.shown().code[1].text().contains("push(stack, row)"));
    assert_eq!(start(&app.link()).texts(), app.texts());
}

#[test]
fn counting_from_zero_and_filling_rows_hold_in_every_mode_and_its_link() {
    let mut app = start("mode=bug&step=3");
    app.send(Set::ToggleFromZero);
    app.settle_after(Set::Toggle(Switch::ByRows));
    assert!(app.shown().code[0].text().contains("place(0)"));
    app.assert_says("Try row 1, column 0");
    // A lesson's scene has its own, and leaves hers alone.
    for mode in ModeName::ALL.iter().flat_map(|mode| [ModeName::Lesson, *mode]) {
        app.settle_after(WindowCommand::SwitchTo(mode));
        let numbering = |app: &Headless| {
            (app.get::<Settings>().counts_from_zero, app.get::<Settings>().is_on(Switch::ByRows))
        };
        match mode {
            ModeName::Lesson => assert_eq!(numbering(&app), (false, false)),
            ModeName::Program => assert!(numbering(&app).0),
            _ => assert_eq!(
                [numbering(&app), numbering(&start(&app.link()))],
                [(true, true); 2],
                "{mode:?}"
            ),
        }
    }
    let mut app = start("size=4&step=1&from-zero=true&by-rows=true");
    let (_, picture) =
        app.save_by(WindowCommand::Export(Exportable::Board, queens_present::export::Format::Svg));
    assert!(String::from_utf8(picture).unwrap().contains("<title>Try row 0, column 0"));
}
