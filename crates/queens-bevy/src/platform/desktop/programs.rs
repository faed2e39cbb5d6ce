//! Runs a student's program on another thread.

use crate::model::{Job, PlatformCommand, Stage};
use bevy::prelude::*;
use bevy::window::ExitSystems;
use queens_judge::explain::run_and_explain;
use std::sync::Arc;
use std::thread::{self, JoinHandle};

#[derive(Resource, Default)]
struct Running(Vec<(Arc<Job>, JoinHandle<bool>)>);

pub fn plugin(app: &mut App) {
    app.init_resource::<Running>();
    app.add_systems(Update, start_jobs.in_set(Stage::Input));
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
