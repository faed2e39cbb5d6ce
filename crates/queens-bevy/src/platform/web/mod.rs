//! In a browser, the page's address stands for the command line and local storage for the
//! settings file.

mod accessibility;
mod fields;
mod files;
mod mending;
mod programs;
mod worker;

use crate::app::{Drafts, Launch, Modes, Progress, Storage, window};
use crate::dev::probe;
use crate::model::{Clock, Command, ModeName, Settings, SettingsCommand, Switch, ViewSpec};
use crate::modes::program::ProgramCommand;
use bevy::prelude::*;
use queens_judge::assignment::Assignment;
use queens_present::Language;
use std::{fmt, io};
use wasm_bindgen::prelude::*;

// These are in xtask/web/loader.js.
#[wasm_bindgen(js_namespace = queensPage)]
extern "C" {
    fn drawn();
    fn lesson() -> String;
    #[wasm_bindgen(js_name = keepLink)]
    fn keep_link(link: &str, is_at_rest: bool);
    #[wasm_bindgen(js_name = hasLeftFullscreen)]
    fn has_left_fullscreen() -> bool;
    fn failed(cause: &str);
    #[wasm_bindgen(js_name = isProbed)]
    fn is_probed() -> bool;
    fn report(state: &str);
}

pub fn launch() -> Result<(), String> {
    std::panic::set_hook(Box::new(|panic| failed(&panic.to_string())));
    let mut launch = Launch::new(Language::of_system());
    launch.settings.turn(Switch::ReduceMotion, accessibility::wants_less_motion());
    let handout = Assignment::unpack(&lesson())
        .transpose()
        .map_err(|why| why.text(&launch.settings.words()))?;
    if let Some((_, language)) = handout {
        launch.settings.language = language;
    } else if let Some(packed) = Some(lesson()).filter(|it| !it.is_empty()) {
        launch.take_page_lesson(&packed).map_err(|why| why.text(&launch.settings.words()))?;
    }
    launch.progress = Progress::kept_in(LocalStorage("queens.homework"));
    launch.remember_in(LocalStorage("queens.settings"));
    let keys = ["queens.drafts", "queens.lesson-drafts", "queens.lesson-draft"];
    launch.drafts = Drafts::kept_in(keys.map(LocalStorage));
    // A browser allows it only in answer to a key or a click.
    launch.settings.turn(Switch::Fullscreen, false);
    let address = web_sys::window().and_then(|it| it.location().href().ok()).unwrap_or_default();
    let (page, fragment) = address.split_once('#').unwrap_or((&address, ""));
    launch.page_address = page.into();
    let view = match launch.lesson.as_ref().map(|it| it.is_sealed) {
        Some(is_sealed) if is_sealed || fragment.is_empty() => {
            ViewSpec { mode: ModeName::Lesson, ..default() }
        }
        _ if handout.is_some() => ViewSpec {
            mode: ModeName::Program,
            language: launch.read_link(fragment).language,
            ..default()
        },
        _ => launch.read_link(fragment),
    };

    let mut app = launch.into_app(&view).map_err(|refusal| format!("{refusal:?}"))?;
    if let Some((assignment, _)) = handout {
        app.world_mut()
            .write_message(Command::from(ProgramCommand::TakeAssignment(assignment.into())));
    }
    window::add_to(&mut app, None, |_| default());
    app.add_plugins((fields::plugin, files::plugin, programs::plugin, accessibility::plugin));
    if is_probed() {
        probe::add_to(&mut app, report);
    }
    app.add_systems(Last, keep_page_in_step).run();
    Ok(())
}

fn keep_page_in_step(
    (modes, settings, mut clock): (Res<Modes>, Res<Settings>, ResMut<Clock>),
    frames: Res<bevy::diagnostic::FrameCount>,
    mut commands: MessageWriter<Command>,
) {
    // By the third frame the board has its size and its sprites.
    if frames.0 == 2 {
        drawn();
    }
    keep_link(&modes.link(&settings), clock.is_at_rest());
    // The browser keeps that Esc to itself.
    if has_left_fullscreen() {
        commands.write(SettingsCommand::Turn(Switch::Fullscreen, false).into());
        clock.stay_awake();
    }
}

pub fn report_failure(message: &str) {
    failed(message);
}

/// A key in local storage.
struct LocalStorage(&'static str);

fn storage() -> io::Result<web_sys::Storage> {
    let storage = web_sys::window().and_then(|window| window.local_storage().ok()?);
    storage.ok_or(io::ErrorKind::PermissionDenied.into())
}

impl Storage for LocalStorage {
    fn read(&self) -> io::Result<Vec<u8>> {
        let text = storage().ok().and_then(|storage| storage.get_item(self.0).ok()?);
        text.map(String::into_bytes).ok_or(io::ErrorKind::NotFound.into())
    }

    fn write(&self, text: &str, keep_old_as_damaged: bool) -> io::Result<()> {
        let storage = storage()?;
        let put = |key: &str, text: &str| {
            storage.set_item(key, text).map_err(|_| io::ErrorKind::StorageFull)
        };
        if keep_old_as_damaged {
            put(&format!("{}.damaged", self.0), &String::from_utf8_lossy(&self.read()?))?;
        }
        Ok(put(self.0, text)?)
    }
}

impl fmt::Display for LocalStorage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "localStorage")
    }
}
