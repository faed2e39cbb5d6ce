//! Runs the workspace's programs, and others.

use serde_json::Value;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Output, Stdio};
use std::sync::LazyLock;

/// Cargo is asked to build them and to name them, so that no test can run a stale one.
static PROGRAMS: LazyLock<Vec<PathBuf>> = LazyLock::new(|| {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--locked", "--message-format=json-render-diagnostics"]);
    let messages = output_of(cargo.current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/..")));
    let messages = messages.lines().filter_map(|line| serde_json::from_str::<Value>(line).ok());
    messages.filter_map(|message| Some(message["executable"].as_str()?.into())).collect()
});

/// A program of this workspace, in English whatever the machine's locale.
pub fn program(name: &str) -> Command {
    let path = PROGRAMS.iter().find(|path| path.file_stem().is_some_and(|stem| stem == name));
    let mut command = Command::new(path.expect("a program of this workspace"));
    command.env_remove("LANGUAGE").env("LC_ALL", "en_US.UTF-8");
    command
}

/// How a program ended, and what it wrote.
#[derive(Debug, PartialEq)]
pub struct Ran {
    pub code: i32,
    pub out: String,
    pub err: String,
}

#[track_caller]
pub fn run(command: &mut Command) -> Ran {
    let Output { status, stdout, stderr } = started(command.output(), command);
    let [out, err] = [stdout, stderr].map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    Ran { code: status.code().unwrap_or(-1), out, err }
}

#[track_caller]
fn started<T>(result: std::io::Result<T>, command: &Command) -> T {
    result.unwrap_or_else(|error| panic!("{command:?}: {error}; run `cargo xtask test`"))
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

/// What `queens` prints. It must succeed.
#[track_caller]
pub fn printed(arguments: &str) -> String {
    output_of(&mut queens(arguments))
}

/// What another program prints in that folder. It must succeed.
#[track_caller]
pub fn tool(folder: impl AsRef<Path>, line: &str) -> String {
    output_of(Command::new("env").args(line.split(' ')).current_dir(folder))
}

#[track_caller]
pub fn assert_refused(command: &mut Command, cause: &str) {
    let ran = run(command);
    assert!(ran.code == 2 && ran.out.is_empty() && ran.err.contains(cause), "{command:?}: {ran:?}");
}

/// It ends when this is dropped, as it is when a test fails.
pub struct Process(pub Child);

impl Process {
    pub fn start(command: &mut Command) -> Self {
        Self(started(command.spawn(), command))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Once it has been waited for, its number may be another's.
        if matches!(self.0.try_wait(), Ok(Some(_))) {
            return;
        }
        // Asked politely, an X server removes its socket.
        let _ = Command::new("kill").arg(self.0.id().to_string()).stderr(Stdio::null()).status();
        let _ = self.0.wait();
    }
}

/// `queens` on a terminal, whose keyboard and screen are the pipes. A shell reads the arguments.
pub fn on_a_terminal(arguments: &str, folder: &Path) -> Process {
    let queens = program("queens").get_program().display().to_string();
    // Tests that were started in the background hand down their deafness to Ctrl-C and to hanging up.
    let line = format!("exec setpriv --pdeathsig KILL env --default-signal '{queens}' {arguments}");
    let mut script = Command::new("script");
    script.args(["--quiet", "--return", "--command", &line, "/dev/null"]).env("TERM", "xterm");
    Process::start(script.current_dir(folder).stdin(Stdio::piped()).stdout(Stdio::piped()))
}
