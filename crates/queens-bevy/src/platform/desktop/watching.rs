//! Watches the files of the open program and the open lesson for changes.

use crate::model::{Command, LessonFile, LessonRequest, Stage, WindowCommand, name_of};
use bevy::prelude::*;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};
use queens_present::read_file;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::{thread, time::Duration};

const LOOK_EVERY: Duration = Duration::from_millis(500);

/// At most one of each kind.
#[derive(Resource, Clone, Default)]
pub struct WatchedFiles(Arc<Mutex<Vec<Watched>>>);

#[derive(Clone, Copy, PartialEq)]
pub enum FileKind {
    Program,
    Lesson,
}

struct Watched {
    kind: FileKind,
    path: PathBuf,
    bytes: Vec<u8>,
    /// Whether its contents are yet to be told.
    is_news: bool,
}

impl WatchedFiles {
    pub fn watch(&self, kind: FileKind, path: PathBuf, bytes: &[u8]) {
        let Ok(mut all) = self.0.lock() else { return };
        all.retain(|it| it.kind != kind);
        all.push(Watched { kind, path, bytes: bytes.into(), is_news: false });
    }

    pub fn path(&self, kind: FileKind) -> Option<PathBuf> {
        Some(self.0.lock().ok()?.iter().find(|it| it.kind == kind)?.path.clone())
    }

    /// Returns whether any has changed.
    fn look(&self) -> bool {
        let Ok(mut all) = self.0.lock() else { return false };
        for watched in all.iter_mut() {
            // An editor may empty or remove the file for a moment while it saves.
            let newer =
                read_file(&watched.path).ok().filter(|it| !it.is_empty() && *it != watched.bytes);
            newer.into_iter().for_each(|bytes| (watched.bytes, watched.is_news) = (bytes, true));
        }
        all.iter().any(|it| it.is_news)
    }
}

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, start).add_systems(Update, tell_of_changes.in_set(Stage::Input));
}

/// The window sleeps, so a thread does the looking.
fn start(files: Res<WatchedFiles>, proxy: Res<EventLoopProxyWrapper>) {
    let (files, proxy) = (files.clone(), (**proxy).clone());
    thread::spawn(move || {
        while !files.look() || proxy.send_event(WinitUserEvent::WakeUp).is_ok() {
            thread::sleep(LOOK_EVERY);
        }
    });
}

fn tell_of_changes(files: Res<WatchedFiles>, mut commands: MessageWriter<Command>) {
    let Ok(mut all) = files.0.lock() else { return };
    for watched in all.iter_mut().filter(|it| it.is_news) {
        watched.is_news = false;
        let (path, bytes) = (watched.path.clone(), watched.bytes.clone());
        let command = match watched.kind {
            FileKind::Lesson => WindowCommand::Lesson(LessonRequest::File {
                file: LessonFile { path, bytes },
                is_change: true,
            }),
            FileKind::Program => WindowCommand::FileChanged(name_of(&path), bytes),
        };
        commands.write(command.into());
    }
}
