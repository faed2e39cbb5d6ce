//! What the panels draw, and where.

use super::*;
use crate::command::Pick;
use crate::modes::Mode;
use crate::panels::Targets;
use crate::panels::layout::{Layout, scale};
use crate::settings::{Method, ZOOMS};
use bevy_egui::egui::{Pos2, Rect, vec2};
use queens_present::art::Font;
use queens_present::{Named, Notation};
use skrifa::MetadataProvider;

const WINDOWS: [(f32, f32); 6] = [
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
fn panels_never_overlap_and_the_board_is_the_largest() {
    let switches = [Switch::Code, Switch::Stack, Switch::Tree, Switch::Solutions, Switch::ByRows];
    for (window, choice) in
        WINDOWS.into_iter().flat_map(|window| (0..128).map(move |c| (window, c)))
    {
        let mut settings = settings(8);
        (0..5).for_each(|bit| settings.turn(switches[bit], choice >> bit & 1 == 1));
        settings.method = [Method::Recursive, Method::Both][choice >> 5 & 1];
        settings.zoom = [100, *ZOOMS.end()][choice >> 6];
        let screen = screen(window, &settings);
        let layout = Layout::new(screen, &settings, Mode::Watch, Mode::Watch);
        let panels: Vec<Rect> = layout.panels().collect();
        assert!(
            panels.iter().all(|panel| panel.area() <= layout.board.area()),
            "{window:?} {settings:?}"
        );
        let fixed = [layout.top_bar, layout.board, layout.counters.unwrap(), layout.bottom_bar];
        let all = panels.into_iter().chain(fixed).enumerate();
        assert_apart_and_inside(
            screen,
            &all.map(|(i, rect)| (format!("{choice}/{i}"), rect)).collect::<Vec<_>>(),
        );
    }
}

#[test]
fn no_control_covers_another_in_any_language_at_any_zoom() {
    let mut settings = with_everything_open(settings(8));
    settings.method = Method::Both;
    let mut app = Headless::new(settings);
    for window in WINDOWS {
        for zoom in [0, 100] {
            app.window = vec2(window.0, window.1);
            app.send(Command::Zoom(zoom));
            for &language in Language::ALL {
                app.settle_after(Command::Language(Pick::This(language)));
                for &mode in Mode::ALL {
                    app.settle_after(Command::Mode(mode));
                    assert_apart_and_inside(screen(window, app.get()), &app.get::<Targets>().0);
                }
            }
        }
    }
}

#[test]
fn every_character_drawn_has_a_glyph() {
    for &language in Language::ALL {
        let mut app = Headless::new(with_everything_open(settings(5)));
        let mut drawn = String::from_iter(Language::ALL.iter().map(|language| language.own_name()));
        let mut commands = vec![
            Command::Language(Pick::This(language)),
            Command::Method(Pick::This(Method::Both)),
        ];
        commands.extend([
            Command::Seek(Goal::Step(300)),
            Command::ToggleHelp,
            Command::Toggle(Switch::Symmetry),
        ]);
        commands
            .extend(Notation::ALL.iter().map(|notation| Command::Notation(Pick::This(*notation))));
        commands.extend(Mode::ALL.iter().map(|mode| Command::Mode(*mode)));
        commands.extend(vec![Command::TurnScene(Forward); 15]);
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
    let mut used = Headless::new(with_everything_open(settings(8)));
    used.settle_after(Command::Seek(Goal::Step(20_000)));
    for command in [
        Command::Select(2),
        Command::ToggleBreakpoint,
        Command::Play(Forward),
        Command::ReplaySelected,
    ] {
        used.send(command);
    }
    used.frame();
    used.send(Command::SetSize(Size::new(6).unwrap()));
    let mut fresh = Headless::new(with_everything_open(settings(6)));
    for step in [0, 1_200] {
        for app in [&mut used, &mut fresh] {
            app.settle_after(Command::Seek(Goal::Step(step)));
            (0..30).for_each(|_| app.frame());
        }
        assert_eq!(used.texts(), fresh.texts());
        assert_eq!(used.session().pauses(), fresh.session().pauses());
    }
}

#[test]
fn the_panels_show_the_stack_the_array_and_the_sizes_of_folded_subtrees() {
    let mut settings = settings(8);
    settings.choose_method(Method::Both);
    let mut app = Headless::new(settings);
    app.settle_after(Command::Seek(Goal::Step(17)));
    for text in
        ["place(2) row=3", "Q[2]=3", "place(3) row=5", "Q[3]=·", "col = 3   row = 5   safe = ·"]
    {
        app.assert_shows(text);
    }
    app.send(Command::SetSize(Size::new(5).unwrap()));
    app.send(Command::Toggle(Switch::Tree));
    app.settle_after(Command::Seek(Goal::END));
    // The five first tries, and those below them, make the 220 of the whole search.
    let sizes = app.texts().into_iter().filter_map(|text| text.parse::<u64>().ok());
    let folded: Vec<u64> = sizes.filter(|size| (35..=50).contains(size)).collect();
    assert_eq!((folded.len(), folded.iter().sum::<u64>() + 5), (5, 220));
}

#[test]
fn a_long_list_draws_only_the_rows_in_view() {
    let mut app = Headless::new(settings(13));
    app.settle_after(Command::Seek(Goal::END));
    app.assert_shows("No. 73,712");
    app.settle_after(Command::Select(1));
    app.assert_shows("1  3  5  2  9  12  10  13  4  6  8  11  7");
    assert!(app.texts().iter().filter(|text| text.starts_with("No. ")).count() < 10);
}

#[test]
fn the_running_call_and_the_current_line_are_in_view_from_the_first_frames() {
    let mut app = Headless::new(settings(8));
    app.open("size=12&algorithm=both&step=3000000&panels=code,stack,tree");
    app.assert_shows("place(10) row=2");
    app.assert_shows("      row2 ← row2 + 1");
}

#[test]
fn the_list_follows_its_end_until_a_row_is_selected() {
    let mut app = Headless::new(settings(8));
    app.settle_after(Command::Seek(Goal::Solution(40)));
    app.settle_after(Command::Select(39));
    app.settle_after(Command::Seek(Goal::END));
    app.assert_shows("No. 39");
}
