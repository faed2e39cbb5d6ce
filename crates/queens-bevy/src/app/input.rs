//! Turns key presses into commands, and keeps all input in the order in which it was given.

use super::key_names::{for_egui, name_of};
use super::modes::Modes;
use crate::model::{Clock, Command, Keyboard, PanelInput, Popups, Stage, WindowCommand, owner_of};
use bevy::input::keyboard::{KeyboardFocusLost, KeyboardInput};
use bevy::prelude::*;
use bevy_egui::egui::Event;
use std::collections::VecDeque;

/// Frames until the panels have answered something that may move the focus.
const FRAMES_TO_FOCUS: u8 = 2;

pub enum Input {
    /// As controls name it, and as the panels get it if they take it.
    Key { name: String, is_repeat: bool, events: Vec<Event> },
    /// What the pointer, a finger or an input method has done.
    Pointer(Vec<Event>),
    /// What a screen reader, or one of a page's own fields, asks of a control.
    #[cfg_attr(not(target_family = "wasm"), expect(dead_code, reason = "only a page has fields"))]
    Request(Event),
}

/// Input waits here, so that each piece meets the text and the focus that those before it have left,
/// however many of them one slow frame brings.
#[derive(Resource, Default)]
pub struct Inputs {
    pub waiting: VecDeque<Input>,
    /// This frame's pointer events, and how many of its key presses came before them.
    pub pointer: Option<(usize, Vec<Event>)>,
    frames_to_wait: u8,
}

pub fn plugin(app: &mut App) {
    app.add_message::<KeyboardInput>().add_message::<KeyboardFocusLost>();
    app.init_resource::<Keyboard>().init_resource::<PanelInput>().init_resource::<Inputs>();
    app.add_systems(Update, (line_up, hand_on).chain().in_set(Stage::Input));
}

fn is_release(event: &Event) -> bool {
    matches!(event, Event::PointerButton { pressed: false, .. })
}

/// egui takes a click to be where the pointer is at the end of its frame, so each ends a frame.
fn by_clicks(events: &[Event]) -> Vec<Input> {
    events.split_inclusive(is_release).map(|it| Input::Pointer(it.into())).collect()
}

fn line_up(
    mut keys: MessageReader<KeyboardInput>,
    mut focus_lost: MessageReader<KeyboardFocusLost>,
    // Tracked key by key, because a modifier can go down and up again within one slow frame.
    mut held: Local<ButtonInput<KeyCode>>,
    mut inputs: ResMut<Inputs>,
) {
    let (Inputs { waiting, pointer, .. }, mut presses) = (&mut *inputs, 0);
    for key in keys.read() {
        if !key.state.is_pressed() {
            held.reset(key.key_code);
            continue;
        }
        let earlier = pointer.take_if(|(before, _)| *before <= presses);
        waiting.extend(earlier.into_iter().flat_map(|(_, events)| by_clicks(&events)));
        presses += 1;
        held.press(key.key_code);
        // A held key must not run on after it is let go.
        if let Some(name) = name_of(key, &held).filter(|_| !key.repeat || waiting.is_empty()) {
            let events = for_egui(&name, key);
            waiting.push_back(Input::Key { name, is_repeat: key.repeat, events });
        }
    }
    waiting.extend(pointer.take().into_iter().flat_map(|(_, events)| by_clicks(&events)));
    if focus_lost.read().count() > 0 {
        held.reset_all();
    }
}

fn hand_on(
    (modes, popups, keyboard): (Res<Modes>, Res<Popups>, Res<Keyboard>),
    (mut inputs, mut panels, mut clock): (ResMut<Inputs>, ResMut<PanelInput>, ResMut<Clock>),
    mut commands: MessageWriter<Command>,
) {
    let Inputs { waiting, frames_to_wait, .. } = &mut *inputs;
    *frames_to_wait = frames_to_wait.saturating_sub(1);
    let is_typed = |name: &str| {
        keyboard.takes(name) && !popups.is_blank && !(popups.shows_help && name == "Esc")
    };
    // What is typed becomes a command only once the panels are drawn, so nothing may overtake it.
    let mut has_typed = false;
    while let Some(input) = waiting.pop_front_if(|input| match input {
        Input::Key { name, .. } => *frames_to_wait == 0 && (!has_typed || is_typed(name)),
        Input::Pointer(_) => !has_typed,
        Input::Request(_) => *frames_to_wait == 0 && !has_typed,
    }) {
        match input {
            Input::Pointer(events) => {
                if events.iter().any(|it| matches!(it, Event::PointerButton { .. } | Event::Ime(_)))
                {
                    *frames_to_wait = FRAMES_TO_FOCUS;
                }
                let has_clicked = events.last().is_some_and(is_release);
                panels.0.extend(events);
                if has_clicked { break } else { continue }
            }
            Input::Request(event) => {
                panels.0.push(event);
                *frames_to_wait = 1;
            }
            Input::Key { name, events, .. } if is_typed(&name) => {
                panels.0.extend(events);
                has_typed = true;
                if ["Enter", "Esc", "Tab"].iter().any(|it| name.ends_with(it)) {
                    *frames_to_wait = FRAMES_TO_FOCUS;
                }
            }
            Input::Key { name, is_repeat, .. } => {
                let groups = Vec::from_iter(keyboard.own_keys().into_iter().chain(modes.keys()));
                // Holding a key down must not make a switch or a style flicker.
                let control = owner_of(&name, &groups).filter(|it| it.repeats || !is_repeat);
                let command = match popups.is_blank {
                    true => (!is_repeat).then(|| WindowCommand::Blank.into()),
                    false => control.map(|it| (it.command)()),
                };
                *frames_to_wait = match command {
                    Some(Command::Panel(_) | Command::Window(_) | Command::Platform(_)) => {
                        FRAMES_TO_FOCUS
                    }
                    // A mode's own command may change its keys, as turning to another scene does.
                    Some(Command::Mode(_)) => 1,
                    _ => 0,
                };
                commands.write_batch(command);
            }
        }
        clock.stay_awake();
    }
    if !waiting.is_empty() {
        clock.stay_awake();
    }
}
