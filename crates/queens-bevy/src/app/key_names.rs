//! A key as controls name it, and as egui wants it.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use bevy_egui::{egui, helpers::bevy_to_egui_key};

/// The key goes down and up again.
pub fn press(key: egui::Key, modifiers: egui::Modifiers) -> [egui::Event; 2] {
    let (physical_key, repeat) = (None, false);
    [true, false].map(|pressed| egui::Event::Key { key, physical_key, pressed, repeat, modifiers })
}

pub fn for_egui(name: &str, input: &KeyboardInput) -> Vec<egui::Event> {
    let (command, shift) = (name.starts_with("Ctrl+"), name.contains("Shift+"));
    // Ctrl+Home and the like need `ctrl`. With a letter, egui would take it for a key of Emacs.
    let ctrl = command && !matches!(input.logical_key, Key::Character(_));
    let modifiers = egui::Modifiers { command, ctrl, shift, ..default() };
    let key = bevy_to_egui_key(&input.logical_key).filter(|_| !input.repeat || name != "Enter");
    let presses = key.into_iter().flat_map(|key| press(key, modifiers));
    let text = input.text.iter().filter(|text| !command && !text.contains(char::is_control));
    // A page is told of no copying for a key that it takes itself.
    let copy = (name == "Ctrl+C").then_some(egui::Event::Copy);
    presses.chain(text.map(|text| egui::Event::Text(text.to_string()))).chain(copy).collect()
}

/// The key as controls write it.
pub fn name_of(key: &KeyboardInput, held: &ButtonInput<KeyCode>) -> Option<String> {
    use KeyCode::*;

    let name = match &key.logical_key {
        Key::Character(text) if text.is_ascii() || !text.chars().all(char::is_alphabetic) => {
            if text == " " { "Space".into() } else { text.to_uppercase() }
        }
        // On a layout with other letters, go by where the key is.
        Key::Character(_) => match key.key_code {
            BracketLeft => "[".into(),
            BracketRight => "]".into(),
            Period => ".".into(),
            code => format!("{code:?}").replace("Key", "").replace("Digit", ""),
        },
        Key::Shift | Key::Control | Key::Alt | Key::Super | Key::Meta => return None,
        Key::ArrowLeft => "←".into(),
        Key::ArrowRight => "→".into(),
        Key::ArrowUp => "↑".into(),
        Key::ArrowDown => "↓".into(),
        Key::PageUp => "PgUp".into(),
        Key::PageDown => "PgDn".into(),
        Key::Escape => "Esc".into(),
        other => format!("{other:?}"),
    };
    // Shift is already part of a sign or a digit, such as "?".
    let is_sign =
        matches!(key.logical_key, Key::Character(_)) && !name.starts_with(char::is_alphabetic);
    // A Mac types "[" with Option, and other systems keep Alt with a key for themselves.
    if held.pressed(AltLeft) && !(is_sign && name.starts_with(|c: char| c.is_ascii_punctuation())) {
        return None;
    }
    let shift = held.any_pressed([ShiftLeft, ShiftRight]) && !is_sign;
    // Windows reports AltGr, which many layouts need for "[", as Ctrl with the right Alt.
    let control = held.any_pressed([ControlLeft, ControlRight, SuperLeft, SuperRight])
        && !held.pressed(AltRight);
    Some(format!("{}{}{name}", "Ctrl+".repeat(control.into()), "Shift+".repeat(shift.into())))
}
