//! `queens-viz`: watch backtracking solve the N-queens puzzle.

// No console opens behind the window; errors go to a message box.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    queens_bevy::run()
}
