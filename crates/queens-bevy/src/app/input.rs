//! Turns key presses into commands.

use super::modes::Modes;
use crate::model::{Clock, Command, Keyboard, PanelInput, Popups, Stage, WindowCommand, owner_of};
use bevy::input::keyboard::{Key, KeyboardFocusLost, KeyboardInput};
use bevy::prelude::*;
use bevy_egui::{egui, helpers::bevy_to_egui_key};
use std::collections::VecDeque;

/// Frames until the panels have answered a key that may move the focus.
const FRAMES_TO_FOCUS: u8 = 2;

/// Presses wait here, by name, so that each meets the focus that those before it have left,
/// however many of them one slow frame brings.
#[derive(Resource, Default)]
struct Presses {
    waiting: VecDeque<(String, KeyboardInput)>,
    frames_to_wait: u8,
}

pub fn plugin(app: &mut App) {
    app.add_message::<KeyboardInput>().add_message::<KeyboardFocusLost>();
    app.init_resource::<Keyboard>().init_resource::<PanelInput>().init_resource::<Presses>();
    app.add_systems(Update, (name_keys, hand_keys_on).chain().in_set(Stage::Input));
}

fn name_keys(
    mut keys: MessageReader<KeyboardInput>,
    mut focus_lost: MessageReader<KeyboardFocusLost>,
    // Tracked key by key, because a modifier can go down and up again within one slow frame.
    mut held: Local<ButtonInput<KeyCode>>,
    mut presses: ResMut<Presses>,
) {
    for key in keys.read() {
        if !key.state.is_pressed() {
            held.reset(key.key_code);
            continue;
        }
        held.press(key.key_code);
        // A held key must not run on after it is let go.
        if !key.repeat || presses.waiting.is_empty() {
            presses.waiting.extend(name_of(key, &held).map(|name| (name, key.clone())));
        }
    }
    if focus_lost.read().count() > 0 {
        held.reset_all();
    }
}

fn hand_keys_on(
    (modes, popups, keyboard): (Res<Modes>, Res<Popups>, Res<Keyboard>),
    (mut presses, mut panels, mut clock): (ResMut<Presses>, ResMut<PanelInput>, ResMut<Clock>),
    mut commands: MessageWriter<Command>,
) {
    presses.frames_to_wait = presses.frames_to_wait.saturating_sub(1);
    while presses.frames_to_wait == 0
        && let Some((name, key)) = presses.waiting.pop_front()
    {
        clock.stay_awake();
        let groups = Vec::from_iter(keyboard.own_keys().into_iter().chain(modes.keys()));
        // Holding a key down must not make a switch or a style flicker.
        let control = owner_of(&name, &groups).filter(|it| it.repeats || !key.repeat);
        let command = match control {
            _ if popups.is_blank => (!key.repeat).then(|| WindowCommand::Blank.into()),
            _ if keyboard.takes(&name) && !(popups.shows_help && name == "Esc") => {
                panels.0.extend(for_egui(&name, &key));
                None
            }
            control => control.map(|it| (it.command)()),
        };
        let may_move_focus = match &command {
            None => ["Enter", "Esc"].contains(&&*name),
            Some(command) => matches!(command, Command::Panel(_) | Command::Window(_)),
        };
        // A mode's own command may change its keys, as turning to another scene does.
        let may_change_keys = matches!(command, Some(Command::Mode(_)));
        presses.frames_to_wait =
            if may_move_focus { FRAMES_TO_FOCUS } else { may_change_keys.into() };
        commands.write_batch(command);
    }
}

fn for_egui(name: &str, input: &KeyboardInput) -> Vec<egui::Event> {
    let (command, shift) = (name.starts_with("Ctrl+"), name.contains("Shift+"));
    let modifiers = egui::Modifiers { command, shift, ..default() };
    let key = bevy_to_egui_key(&input.logical_key).filter(|_| !input.repeat || name != "Enter");
    let presses = key.into_iter().flat_map(|key| {
        let (physical_key, repeat) = (None, false);
        [true, false].map(|pressed| egui::Event::Key {
            key,
            physical_key,
            pressed,
            repeat,
            modifiers,
        })
    });
    let text = input.text.iter().filter(|text| !command && !text.contains(char::is_control));
    // A page is told of no copying for a key that it takes itself.
    let copy = (name == "Ctrl+C").then_some(egui::Event::Copy);
    presses.chain(text.map(|text| egui::Event::Text(text.to_string()))).chain(copy).collect()
}

/// The key as controls write it.
fn name_of(key: &KeyboardInput, held: &ButtonInput<KeyCode>) -> Option<String> {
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
