//! The visualizer: keys and clicks in, pixels out. `docs/architecture.md` is the map.

#[macro_use]
mod model;

mod app;
mod board;
mod dev;
mod modes;
mod platform;
mod player;
#[cfg(test)]
mod tests;
mod ui;

use std::process::ExitCode;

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
