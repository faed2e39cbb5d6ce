//! The visualizer. `docs/architecture.md` is the map of these modules.

mod activities;
mod board;
mod clock;
mod command;
mod exporting;
mod feed;
#[cfg(not(target_family = "wasm"))]
mod headless;
mod input;
mod launch;
mod lesson;
mod link;
mod look;
mod modes;
mod notice;
mod obey;
mod opening;
mod panels;
mod platform;
mod probe;
mod scene;
mod session;
mod settings;
mod shortcuts;
#[cfg(test)]
mod tests;
mod total;
mod window;

use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::prelude::*;
use launch::Launch;
use queens_present::art::Styles;
use std::process::ExitCode;

/// The order of a frame. The panels are drawn after it, and their commands open the next.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
enum Stage {
    /// Keys become commands.
    Input,
    /// Commands change the session and the settings.
    Commands,
    /// Time moves the playhead, and its events become messages.
    Ingest,
    /// Each sprite's resting place is derived from the cursor.
    Project,
    /// Messages set sprites in motion towards those places.
    Animate,
}

/// Everything that needs no window.
fn visualizer(session: session::Session, settings: settings::Settings, styles: Styles) -> App {
    let mut app = App::new();
    let stages = (Stage::Input, Stage::Commands, Stage::Ingest, Stage::Project, Stage::Animate);
    // These systems take microseconds each: handing them to other threads costs more than they do.
    app.edit_schedule(Update, |schedule| {
        schedule.set_executor(SingleThreadedExecutor::new());
    });
    app.configure_sets(Update, stages.chain())
        .insert_resource(session)
        .init_resource::<modes::Modes>()
        .insert_resource(look::Look::new(&settings, styles))
        .insert_resource(settings)
        .add_plugins((
            clock::plugin,
            input::plugin,
            obey::plugin,
            look::plugin,
            exporting::plugin,
            feed::plugin,
            scene::plugin,
            total::plugin,
            board::plugin,
            panels::plugin,
        ));
    app
}

/// Reads the command line, opens the window, and returns when it is closed.
pub fn run() -> ExitCode {
    match platform::launch() {
        Ok(()) => ExitCode::SUCCESS,
        Err(message) => {
            platform::report_failure(&message);
            ExitCode::from(2)
        }
    }
}
