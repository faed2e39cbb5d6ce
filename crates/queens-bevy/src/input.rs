//! Turns key presses into commands.

use crate::activities::Act;
use crate::command::{Command, PanelCommand};
use crate::modes::Modes;
use crate::session::Session;
use crate::{Stage, shortcuts};
use bevy::input::keyboard::{Key, KeyboardFocusLost, KeyboardInput};
use bevy::prelude::*;

/// Whether a text field has the keyboard.
#[derive(Resource, Default)]
pub struct Typing(pub bool);

pub fn plugin(app: &mut App) {
    app.init_resource::<Typing>()
        .add_message::<KeyboardInput>()
        .add_message::<KeyboardFocusLost>()
        .add_systems(Update, read_keys.in_set(Stage::Input));
}

fn read_keys(
    mut keys: MessageReader<KeyboardInput>,
    mut focus_lost: MessageReader<KeyboardFocusLost>,
    // Tracked key by key, because a modifier can go down and up again within one slow frame.
    mut held: Local<ButtonInput<KeyCode>>,
    (modes, session): (Res<Modes>, Res<Session>),
    mut typing: ResMut<Typing>,
    mut commands: MessageWriter<Command>,
) {
    for key in keys.read() {
        if !key.state.is_pressed() {
            held.reset(key.key_code);
            continue;
        }
        held.press(key.key_code);
        let Some(name) = name_of(key, &held).filter(|_| !typing.0) else { continue };
        let shortcut = shortcuts::groups(modes.mode(), session.kind())
            .flat_map(|group| group.shortcuts)
            .find(|shortcut| shortcut.keys.contains(&name.as_str()));
        if let Some(shortcut) = shortcut.filter(|found| !key.repeat || may_repeat(&found.command)) {
            typing.0 = shortcut.command == Command::Panel(PanelCommand::TypeStep);
            commands.write(shortcut.command.clone());
        }
    }
    if focus_lost.read().count() > 0 {
        held.reset_all();
    }
}

/// Holding a key down must not make a switch or a style flicker.
fn may_repeat(command: &Command) -> bool {
    matches!(
        command,
        Command::Step(_)
            | Command::Jump(_)
            | Command::MoveSelection(_)
            | Command::ScaleSpeed(_)
            | Command::Act(Act::MoveFocus(_) | Act::MoveLine(_))
    )
}

/// The key as the table of shortcuts writes it.
fn name_of(key: &KeyboardInput, held: &ButtonInput<KeyCode>) -> Option<String> {
    use KeyCode::*;
    if held.any_pressed([AltLeft]) {
        return None;
    }
    let name = match &key.logical_key {
        Key::Character(text) if text.is_ascii() || !text.chars().all(char::is_alphabetic) => {
            if text == " " { "Space".into() } else { text.to_uppercase() }
        }
        // On a layout with other letters, go by where the key is.
        Key::Character(_) => format!("{:?}", key.key_code).replace("Key", "").replace("Digit", ""),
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
    let shift = held.any_pressed([ShiftLeft, ShiftRight]) && !is_sign;
    // Windows reports AltGr, which many layouts need for "[", as Ctrl with the right Alt.
    let control = held.any_pressed([ControlLeft, ControlRight, SuperLeft, SuperRight])
        && !held.pressed(AltRight);
    Some(format!(
        "{}{}{name}",
        if control { "Ctrl+" } else { "" },
        if shift { "Shift+" } else { "" }
    ))
}
