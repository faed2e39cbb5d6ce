//! Runs a student's program on another thread.

use super::watching::{FileKind, WatchedFiles};
use crate::model::{Job, PlatformCommand, Stage, name_of};
use bevy::prelude::*;
use bevy::window::ExitSystems;
use queens_judge::explain::{Program, Submission, with_its_imports};
use queens_present::{Decoder, read_file};
use std::path::Path;
use std::sync::Arc;
use std::thread::{self, JoinHandle};

#[derive(Resource, Default)]
struct Running(Vec<(Arc<Job>, JoinHandle<bool>)>);

pub fn plugin(app: &mut App) {
    app.init_resource::<Running>();
    app.add_systems(Update, start_jobs.in_set(Stage::Input));
    app.add_systems(Last, stop_jobs_on_exit.after(ExitSystems));
}

fn start_jobs(
    mut asked: MessageReader<PlatformCommand>,
    mut running: ResMut<Running>,
    watched: Res<WatchedFiles>,
) {
    running.0.retain(|(_, thread)| !thread.is_finished());
    for asked in asked.read() {
        if let PlatformCommand::Explain(job) = asked {
            let (own, file) = (job.clone(), watched.path(FileKind::Program));
            let work = move || {
                own.work_here(|request| {
                    with_its_files(
                        &request.program,
                        &file.filter(|_| request.submission.is_none())?,
                    )
                })
            };
            running.0.push((job.clone(), thread::spawn(work)));
        }
    }
}

/// The text on show, if it is the open file's or that of one which it imports.
fn with_its_files(shown: &Program, path: &Path) -> Option<Submission> {
    let (name, decoder) = (name_of(path), Decoder::default());
    let on_disk =
        || Program::read(&name, &decoder.decode_small(&read_file(path).ok()?).ok()?.text).ok()?;
    let main = if shown.name == name { shown.clone() } else { on_disk()? };
    with_its_imports(main, path, decoder).with_edited(shown)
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
