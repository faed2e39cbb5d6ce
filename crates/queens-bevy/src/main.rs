//! `queens-viz`: watch backtracking solve the N-queens puzzle.

fn main() -> std::process::ExitCode {
    queens_bevy::run()
}
