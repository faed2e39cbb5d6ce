//! What the panels draw, and where.

use super::*;
use crate::modes::lesson::LessonCommand;
use crate::ui::arrangement::Arrangement;
use crate::ui::layout::{Room, scale};
use crate::ui::{Memory, Regions};
use bevy_egui::egui::{Pos2, Rect, vec2};
use queens_present::CodeLanguage;
use queens_present::art::fonts::Font;
use skrifa::MetadataProvider;

const WINDOWS: [(f32, f32); 8] = [
    (390.0, 750.0),
    (750.0, 390.0),
    (1024.0, 768.0),
    (1280.0, 720.0),
    (1280.0, 1024.0),
    (2560.0, 1080.0),
    (3840.0, 2160.0),
    (768.0, 1024.0),
];

fn screen(window: (f32, f32), settings: &Settings) -> Rect {
    let window = vec2(window.0, window.1);
    Rect::from_min_size(Pos2::ZERO, window / scale(window, settings))
}

#[track_caller]
fn assert_apart_and_inside(screen: Rect, rects: &[(String, Rect)]) {
    for (index, (name, rect)) in rects.iter().enumerate() {
        assert!(
            rect.is_positive() && screen.contains_rect(*rect),
            "{name} is at {rect} in {screen}"
        );
        for (other_name, other) in &rects[..index] {
            assert!(!rect.shrink(0.5).intersects(*other), "{name} covers {other_name} in {screen}");
        }
    }
}

#[test]
fn panels_never_overlap_and_leave_no_room_blank_beside_the_board() {
    let app = start("");
    let switches = [Switch::Code, Switch::Stack, Switch::Tree, Switch::Solutions, Switch::ByRows];
    for (window, choice) in
        WINDOWS.into_iter().flat_map(|window| (0..128).map(move |c| (window, c)))
    {
        let mut settings = Settings::new(Language::English);
        (0..5).for_each(|bit| settings.turn(switches[bit], choice >> bit & 1 == 1));
        settings.method = [Method::Recursive, Method::Both][choice >> 5 & 1];
        settings.zoom = [100, *ZOOMS.end()][choice >> 6];
        let screen = screen(window, &settings);
        let room = Room::new(screen, scale(window.into(), &settings));
        let (parts, mut arrangement) =
            (app.get::<Modes>().mode.parts(&settings), Arrangement::default());
        arrangement.follow(&settings, |panel| parts.has_panel(panel), &[]);
        let layout = Regions::new(room, &settings, (&parts, 1), &mut arrangement);
        let panels: Vec<Rect> = layout.panels.iter().map(|(_, rect)| *rect).collect();
        assert_eq!(panels.is_empty(), choice & 15 == 0, "{window:?} {settings:?}");
        if choice & 7 != 0 && window.0 > window.1 {
            let blank = layout.card.left() - layout.boards[0].width();
            assert!(blank < 64.0, "{window:?} {settings:?}");
        }
        let fixed = [layout.top_bar, layout.boards[0], layout.card, layout.bottom_bar];
        let all = panels.into_iter().chain(fixed).enumerate();
        assert_apart_and_inside(
            screen,
            &all.map(|(i, rect)| (format!("{choice}/{i}"), rect)).collect::<Vec<_>>(),
        );
    }
}

#[test]
fn no_control_covers_another_in_any_language_at_any_zoom() {
    let mut app = start(&format!("algorithm=both&{EVERYTHING_OPEN}"));
    // Drawing the grain of wood at every size would take most of the time.
    app.send(Set::Board(Some("contrast".into())));
    for window in WINDOWS {
        for zoom in [0, 100] {
            app.window = vec2(window.0, window.1);
            app.send(Set::Zoom(zoom));
            for &language in Language::ALL {
                app.settle_after(Set::Language(Some(language)));
                for &mode in ModeName::ALL {
                    app.settle_after(WindowCommand::SwitchTo(mode));
                    assert_apart_and_inside(
                        screen(window, app.get()),
                        &app.get::<Memory>().targets,
                    );
                }
            }
        }
    }
}

#[test]
fn every_character_drawn_has_a_glyph() {
    for &language in Language::ALL {
        let mut app = start(&format!("size=5&{EVERYTHING_OPEN}"));
        let mut drawn = String::from_iter(Language::ALL.iter().map(|language| language.own_name()));
        let settings = [
            Set::Language(Some(language)),
            Set::Method(Some(Method::Both)),
            Set::Toggle(Switch::Symmetry),
        ];
        let mut commands = Vec::from(settings.map(Command::from));
        commands.extend([Seek(Goal::Step(300)).into(), WindowCommand::ToggleHelp.into()]);
        for &mode in ModeName::ALL {
            commands.push(WindowCommand::SwitchTo(mode).into());
            commands.extend(CodeLanguage::ALL.iter().map(|it| Set::CodeLanguage(Some(*it)).into()));
        }
        commands.extend(vec![LessonCommand::TurnScene(Forward).into(); 16]);
        for command in commands {
            app.settle_after(command);
            drawn.extend(app.texts());
        }
        let fonts = Font::stack(language, false).into_iter().map(|font| font.data);
        let maps: Vec<_> =
            fonts.map(|data| skrifa::FontRef::new(data).unwrap().charmap()).collect();
        drawn.retain(|c| c != '\n' && maps.iter().all(|map| map.map(c).is_none()));
        assert_eq!(drawn, "", "{language:?}");
    }
}

#[test]
fn a_change_of_size_in_mid_run_leaves_nothing_stale() {
    let mut used = start(&format!("size=8&{EVERYTHING_OPEN}"));
    used.settle_after(Seek(Goal::Step(20_000)));
    for command in [Select(2), ToggleBreakpoint(None), Play(Forward), ReplaySelected] {
        used.send(command);
    }
    used.update();
    used.send(set_size(6));
    let mut fresh = start(&format!("size=6&{EVERYTHING_OPEN}"));
    for step in [0, 1_200] {
        for app in [&mut used, &mut fresh] {
            app.settle_after(Seek(Goal::Step(step)));
            (0..30).for_each(|_| app.update());
        }
        assert_eq!(used.texts(), fresh.texts());
        assert_eq!(used.shown().playhead.breakpoints, []);
    }
}

#[test]
fn the_panels_show_the_stack_the_array_and_the_sizes_of_folded_subtrees() {
    let mut app = start("algorithm=both");
    app.settle_after(Seek(Goal::Step(17)));
    for text in
        ["place(2) row=3", "Q[2]=3", "place(3) row=5", "Q[3]=?", "col = 3   row = 5   safe = ·"]
    {
        app.assert_shows(text);
    }
    app.send(set_size(5));
    app.send(Set::Toggle(Switch::Tree));
    app.settle_after(Seek(Goal::END));
    // The five first tries, and those below them, make the 220 of the whole search.
    let sizes = app.texts().into_iter().filter_map(|text| text.parse::<u64>().ok());
    let folded: Vec<u64> = sizes.filter(|size| (35..=50).contains(size)).collect();
    assert_eq!((folded.len(), folded.iter().sum::<u64>() + 5), (5, 220));
}

#[test]
fn the_array_under_the_board_is_the_array_in_the_stack() {
    let mut app = start("algorithm=iterative&panels=stack&solutions=false");
    for step in 40..60 {
        app.settle_after(Seek(Goal::Step(step)));
        let palette = app.get::<Appearance>().styles.board("wood").palette;
        for col in app.size().cols() {
            let (under, ..) = app.shown().board.array_cell(col, None, palette);
            app.assert_shows(&format!("Q[{}]={under}", col.number()));
        }
    }
}

#[test]
fn a_long_list_draws_only_the_rows_in_view() {
    let mut app = start("size=13");
    app.settle_after(Seek(Goal::END));
    app.assert_shows("No. 73,712");
    app.settle_after(Select(1));
    app.assert_shows("1  3  5  2  9  12  10  13  4  6  8  11  7");
    assert!(app.texts().iter().filter(|text| text.starts_with("No. ")).count() < 10);
}

#[test]
fn the_running_call_and_the_current_line_are_in_view_from_the_first_frames() {
    let mut app = start("size=8");
    app.open("size=12&algorithm=both&step=3000000&panels=code,stack,tree");
    app.assert_shows("place(10) row=2");
    app.assert_shows("      row ← row + 1");
}

#[test]
fn the_list_follows_its_end_until_a_row_is_selected() {
    let mut app = start("size=8");
    app.settle_after(Seek(Goal::Solution(40)));
    app.settle_after(Select(39));
    app.settle_after(Seek(Goal::END));
    app.assert_shows("No. 39");
}
