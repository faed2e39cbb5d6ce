//! Every job by keyboard alone, and a lesson by clicker alone.

use super::*;
use crate::ui::Memory;
use bevy::input::keyboard::{Key, KeyCode};
use std::collections::BTreeSet;

#[test]
fn tab_reaches_every_control_in_every_mode_and_shift_tab_goes_back() {
    let mut app = start(EVERYTHING_OPEN);
    for &mode in ModeName::ALL {
        app.settle_after(WindowCommand::SwitchTo(mode));
        let mut order = Vec::<String>::new();
        app.tab_to("mode-watch");
        while order.is_empty() || app.focus() != "mode-watch" {
            order.push(app.focus().into());
            app.press("Tab");
        }
        // The arrows choose among a listing's lines.
        let targets = app.get::<Memory>().targets.iter().map(|it| &it.0);
        let missed = targets.filter(|name| !order.contains(name) && !name.starts_with("line-"));
        assert_eq!(BTreeSet::from_iter(missed), BTreeSet::new(), "{mode:?}");
        assert_eq!(order[..3], ["mode-watch", "mode-try", "mode-predict"]);
        app.press("Shift+Tab");
        assert_eq!(app.focus(), order.last().unwrap());
    }
}

#[test]
fn the_step_box_takes_keys_only_once_it_is_pressed() {
    let mut app = start("");
    app.tab_to("step-field");
    app.press("→ → ?");
    assert_eq!((app.step(), app.get::<Popups>().shows_help), (2, true));
    app.press("Esc");
    app.tab_to("step-field");
    app.press("Enter 4 7 Enter →");
    assert_eq!(app.step(), 48);
    app.press("G 9 Esc ←");
    assert_eq!(app.step(), 47);
}

#[test]
fn a_menu_and_a_slider_need_no_mouse() {
    let mut app = start("");
    app.tab_to("size");
    app.press("Enter");
    assert_eq!(app.focus(), "size-1");
    app.press("↓ ↓ ↓ ↓ Enter");
    assert_eq!((app.size().get(), app.focus()), (5, "size"));
    app.press("Enter Esc");
    assert_eq!((app.size().get(), app.focus()), (5, "size"));
    app.tab_to("speed");
    app.press("→");
    assert!(app.get::<Settings>().speed > 4.0 && app.step() == 0);
}

#[test]
fn queens_are_placed_in_a_lesson_where_the_arrows_are_the_clickers() {
    let mut app = start("mode=lesson");
    app.tab_to("squares");
    app.press("↓ Enter → ↓ ↓ Enter → ↑ ↑ ↑ Enter → ↓ ↓ Enter");
    assert_eq!((app.shown().board.queens.to_string(), app.scene()), ("2 4 1 3".into(), Some(1)));
    app.press("Esc →");
    assert_eq!(app.scene(), Some(2));
}

#[test]
fn either_kind_of_clicker_gives_the_whole_lesson_and_takes_it_back() {
    for (on, back) in [("PgDn", "PgUp"), ("→", "←")] {
        let mut app = start("mode=lesson");
        app.window /= 2.0;
        let mut places = Vec::new();
        while app.notices() != ["lesson-over"] {
            places.push((app.scene(), app.step(), app.report()));
            app.press(on);
        }
        assert_eq!(app.scene(), Some(17));
        for place in places.into_iter().rev().skip(1) {
            app.press(back);
            assert_eq!((app.scene(), app.step(), app.report()), place);
        }
    }
}

#[test]
fn a_clickers_other_buttons_blank_the_screen_and_enter_and_leave_full_screen() {
    let mut app = start("mode=lesson&scene=5");
    for key in ["B", "."] {
        app.press(key);
        assert!(app.get::<Popups>().is_blank);
        app.press("PgDn");
        assert!(!app.get::<Popups>().is_blank && app.step() == 0);
    }
    for (keys, is_on) in [("F5", true), ("F5", true), ("? Esc", true), ("Esc", false)] {
        app.press(keys);
        assert_eq!(app.get::<Settings>().is_on(Switch::Fullscreen), is_on, "{keys}");
    }
    assert_eq!(app.get::<Settings>().board, "wood");
    app.settle_after(WindowCommand::SwitchTo(ModeName::Watch));
    app.press("B");
    assert_eq!(app.get::<Settings>().board, "marble");
}

#[test]
fn the_brackets_work_on_russian_mac_and_german_layouts() {
    use KeyCode::*;
    let mut app = start("");
    for (held, code, text, speed) in [
        (&[][..], BracketRight, "ъ", 6.0),
        (&[], BracketLeft, "х", 3.0),
        (&[AltLeft], Digit6, "]", 6.0),
        (&[ControlLeft, AltRight], Digit8, "[", 3.0),
    ] {
        app.strike(held, code, Key::Character(text.into()));
        app.settle();
        assert_eq!(app.get::<Settings>().speed, speed, "{text}");
    }
}
