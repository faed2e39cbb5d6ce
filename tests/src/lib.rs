//! What the end-to-end tests share. They run the built programs, as users do.

mod desktop;
mod picture;

pub use desktop::{Desktop, Window, wait};
pub use picture::Picture;

use std::process::{Command, Output};

/// A program of this workspace, in English whatever the machine's locale.
pub fn program(name: &str) -> Command {
    let this = std::env::current_exe().expect("a program knows where it is");
    let profile_folder =
        this.ancestors().skip(1).find(|folder| !folder.ends_with("deps")).expect("a folder");
    let path = profile_folder.join(format!("{name}{}", std::env::consts::EXE_SUFFIX));
    assert!(path.is_file(), "{} is not built: run `cargo xtask test`", path.display());
    let mut command = Command::new(path);
    command.env_remove("LANGUAGE").env("LC_ALL", "en_US.UTF-8");
    command
}

/// How a program ended, and what it wrote.
#[derive(Debug, PartialEq)]
pub struct Ran {
    /// Its exit status.
    pub code: i32,
    /// Its standard output.
    pub out: String,
    /// Its standard error.
    pub err: String,
}

/// Runs `command` to its end.
#[track_caller]
pub fn run(command: &mut Command) -> Ran {
    let Output { status, stdout, stderr } = command
        .output()
        .unwrap_or_else(|error| panic!("{command:?}: {error}; run `cargo xtask test`"));
    let [out, err] = [stdout, stderr].map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    Ran { code: status.code().unwrap_or(-1), out, err }
}

/// The standard output of a command that must succeed.
#[track_caller]
pub fn output_of(command: &mut Command) -> String {
    let ran = run(command);
    assert_eq!(ran.code, 0, "{command:?}: {}{}", ran.err, ran.out);
    ran.out
}

/// `queens`, with arguments that are separated by spaces.
pub fn queens(arguments: &str) -> Command {
    let mut command = program("queens");
    command.args(arguments.split_whitespace());
    command
}
