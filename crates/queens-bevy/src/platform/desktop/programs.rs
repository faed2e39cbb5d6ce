//! Runs a student's program on another thread, and watches its file for changes.

use crate::model::{Command, Job, PlatformCommand, Stage, WindowCommand};
use bevy::prelude::*;
use bevy::window::ExitSystems;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};
use queens_present::programs::run_and_explain;
use queens_present::read_file;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::Duration;

const LOOK_EVERY: Duration = Duration::from_millis(500);

#[derive(Resource, Default)]
struct Running(Vec<(Arc<Job>, JoinHandle<bool>)>);

/// The program's file, and what it has become, if that is yet to be told.
#[derive(Resource, Clone, Default)]
pub struct WatchedFile(Arc<Mutex<Option<Watched>>>);

struct Watched {
    path: PathBuf,
    bytes: Vec<u8>,
    is_news: bool,
}

impl WatchedFile {
    pub fn watch(&self, path: PathBuf, bytes: &[u8]) {
        _ = self
            .0
            .lock()
            .map(|mut it| *it = Some(Watched { path, bytes: bytes.into(), is_news: false }));
    }

    /// Returns whether it has changed.
    fn look(&self) -> bool {
        let Ok(mut watched) = self.0.lock() else { return false };
        let Some(watched) = watched.as_mut() else { return false };
        // An editor may empty or remove the file for a moment while it saves.
        let newer =
            read_file(&watched.path).ok().filter(|it| !it.is_empty() && *it != watched.bytes);
        newer.map(|bytes| (watched.bytes, watched.is_news) = (bytes, true)).is_some()
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Running>()
        .init_resource::<WatchedFile>()
        .add_systems(Startup, start_watching);
    app.add_systems(Update, (start_jobs, tell_of_changes).in_set(Stage::Input));
    app.add_systems(Last, stop_jobs_on_exit.after(ExitSystems));
}

fn start_jobs(mut asked: MessageReader<PlatformCommand>, mut running: ResMut<Running>) {
    running.0.retain(|(_, thread)| !thread.is_finished());
    for asked in asked.read() {
        if let PlatformCommand::Explain(job) = asked {
            let own = job.clone();
            let work = move || {
                own.work(|program, options| {
                    Some(run_and_explain(program, options, &own.is_stopped))
                })
            };
            running.0.push((job.clone(), thread::spawn(work)));
        }
    }
}

/// Her program and its folder must not outlive the window.
fn stop_jobs_on_exit(mut exits: MessageReader<AppExit>, mut running: ResMut<Running>) {
    if exits.read().count() > 0 {
        for (job, thread) in running.0.drain(..) {
            job.stop();
            _ = thread.join();
        }
    }
}

/// The window sleeps, so a thread does the looking.
fn start_watching(file: Res<WatchedFile>, proxy: Res<EventLoopProxyWrapper>) {
    let (file, proxy) = (file.clone(), (**proxy).clone());
    thread::spawn(move || {
        while !file.look() || proxy.send_event(WinitUserEvent::WakeUp).is_ok() {
            thread::sleep(LOOK_EVERY);
        }
    });
}

fn tell_of_changes(file: Res<WatchedFile>, mut commands: MessageWriter<Command>) {
    let Ok(mut watched) = file.0.lock() else { return };
    if let Some(watched) = watched.as_mut().filter(|it| it.is_news) {
        watched.is_news = false;
        let name = watched.path.file_name().unwrap_or_default().to_string_lossy().into();
        commands.write(WindowCommand::FileChanged(name, watched.bytes.clone()).into());
    }
}
