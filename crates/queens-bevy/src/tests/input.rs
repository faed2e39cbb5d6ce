//! Keys and a pointer for the visualizer without a window.

use super::*;
use crate::ui::Memory;
use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyCode, KeyboardInput};
use bevy::prelude::Entity;
use bevy_egui::egui::{Event, PointerButton, Pos2, Rect};

impl Headless {
    /// `held` go down before the key, and up after it. No frame passes.
    pub fn strike(&mut self, held: &[KeyCode], key_code: KeyCode, key: Key) {
        let held = held.iter().map(|code| (*code, Key::Shift));
        let down = Vec::from_iter(held.chain([(key_code, key)]));
        let up = down.iter().rev().map(|key| (key, ButtonState::Released));
        for ((key_code, key), state) in down.iter().map(|it| (it, ButtonState::Pressed)).chain(up) {
            let text = if let Key::Character(text) = key { Some(text.clone()) } else { None };
            let (key_code, logical_key, window) = (*key_code, key.clone(), Entity::PLACEHOLDER);
            let input = KeyboardInput { key_code, logical_key, state, text, repeat: false, window };
            self.app.world_mut().write_message(input);
        }
    }

    /// Keys as controls name them, with spaces between. All arrive within one frame.
    pub fn strike_all(&mut self, keys: &str) {
        for name in keys.split(' ') {
            let modifiers = [("Ctrl+", KeyCode::ControlLeft), ("Shift+", KeyCode::ShiftLeft)];
            let held = modifiers.iter().filter(|it| name.contains(it.0)).map(|it| it.1);
            let key = match name.rsplit('+').next().unwrap() {
                "Tab" => Key::Tab,
                "Enter" => Key::Enter,
                "Esc" => Key::Escape,
                "Space" => Key::Space,
                "Backspace" => Key::Backspace,
                "F2" => Key::F2,
                "F3" => Key::F3,
                "F4" => Key::F4,
                "F5" => Key::F5,
                "Home" => Key::Home,
                "End" => Key::End,
                "PgUp" => Key::PageUp,
                "PgDn" => Key::PageDown,
                "←" => Key::ArrowLeft,
                "→" => Key::ArrowRight,
                "↑" => Key::ArrowUp,
                "↓" => Key::ArrowDown,
                text => Key::Character(text.to_lowercase().into()),
            };
            self.strike(&Vec::from_iter(held), KeyCode::KeyQ, key);
        }
    }

    #[track_caller]
    pub fn press(&mut self, keys: &str) {
        self.strike_all(keys);
        self.settle();
    }

    pub fn focus(&self) -> &str {
        self.get::<Memory>().focused.as_deref().unwrap_or_default()
    }

    #[track_caller]
    pub fn tab_to(&mut self, name: &str) {
        let has_arrived = (0..100).any(|_| {
            self.press("Tab");
            self.focus() == name
        });
        assert!(has_arrived, "Tab does not reach {name}");
    }

    #[track_caller]
    pub fn rect(&self, name: &str) -> Rect {
        let targets = &self.get::<Memory>().targets;
        targets.iter().find(|it| it.0 == name).unwrap_or_else(|| panic!("no {name}")).1
    }

    pub fn give_panels(&mut self, event: Event) {
        self.app.world_mut().resource_mut::<PanelInput>().0.push(event);
        self.update();
    }

    fn set_button(&mut self, pos: Pos2, pressed: bool) {
        let (button, modifiers) = (PointerButton::Primary, Default::default());
        self.give_panels(Event::PointerMoved(pos));
        self.give_panels(Event::PointerButton { pos, button, pressed, modifiers });
    }

    pub fn drag(&mut self, from: Pos2, to: Pos2) {
        self.set_button(from, true);
        self.set_button(to, false);
        self.update();
    }

    #[track_caller]
    pub fn click(&mut self, name: &str) {
        let at = self.rect(name).center();
        self.drag(at, at);
        self.give_panels(Event::PointerGone);
        self.settle();
    }
}

#[test]
fn a_click_counts_however_long_it_takes() {
    let mut app = start("");
    let pos = app.rect("step").center();
    for pressed in [true, false] {
        app.set_button(pos, pressed);
        (0..200).for_each(|_| app.update());
    }
    assert_eq!(app.step(), 1);
}

#[test]
fn clicks_within_one_frame_each_count_where_they_were_made() {
    let mut app = start("");
    let click = |pos| {
        let (button, modifiers) = (PointerButton::Primary, Default::default());
        let [down, up] =
            [true, false].map(|pressed| Event::PointerButton { pos, button, pressed, modifiers });
        [Event::PointerMoved(pos), down, up]
    };
    let clicks = ["next-solution", "step"].map(|name| click(app.rect(name).center()));
    let events = clicks.into_iter().flatten().chain([Event::PointerMoved(Pos2::ZERO)]).collect();
    app.app.world_mut().resource_mut::<crate::app::input::Inputs>().pointer = Some((0, events));
    (0..5).for_each(|_| app.update());
    app.settle();
    assert_eq!(app.step(), 1_859);
}
