//! Nothing is left running, and no folder is left behind.

use super::*;
use queens_tests::{Process, program, wait};
use std::os::unix::process::ExitStatusExt;

/// Starts a child that tries to leave its session, and that has the temporary folder in its command line.
const DETACHES: &str = "import os, subprocess, sys
subprocess.Popen([sys.executable, '-c', 'import time; time.sleep(600)', os.getcwd(), 'detached'], start_new_session=True)\n";

/// The command lines that name that folder.
fn running_in(folder: &std::path::Path) -> Vec<String> {
    let lines = fs::read_dir("/proc")
        .unwrap()
        .flatten()
        .filter_map(|it| fs::read_to_string(it.path().join("cmdline")).ok());
    lines.filter(|line| line.contains(folder.to_str().unwrap())).collect()
}

#[track_caller]
fn assert_nothing_is_left(temporary: &std::path::Path) {
    assert_eq!(fs::read_dir(temporary).unwrap().count(), 0);
    wait(|| {
        Some(running_in(temporary))
            .filter(|left| !left.is_empty())
            .map_or(Ok(()), |left| Err(left.concat()))
    });
}

#[test]
fn a_child_that_detaches_itself_ends_with_the_program() {
    let (temporary, closes) =
        (tempfile::tempdir().unwrap(), "os.mkdir('shut', 0o300); open('shut/a', 'w')\n");
    let folder = Folder::with("a.py", &started(&format!("{DETACHES}{closes}place(4, [])")));
    for flags in ["", "--unconfined"] {
        assert_eq!(
            run(folder.queens(&format!("explain a.py {flags}")).env("TMPDIR", temporary.path()))
                .code,
            0
        );
        assert_nothing_is_left(temporary.path());
    }
}

#[test]
fn a_signal_ends_every_child_and_removes_every_folder() {
    let folder = Folder::with("c/a.py", &format!("{DETACHES}import time; time.sleep(600)"));
    queens_tests::tool(folder.path(""), "python3 -m zipfile -c c.zip c");
    for (signal, arguments) in [
        (libc::SIGINT, "explain c/a.py"),
        (libc::SIGTERM, "check --run c.zip"),
        (libc::SIGHUP, "check --run c"),
    ] {
        let (temporary, mut command) = (tempfile::tempdir().unwrap(), Command::new("env"));
        command
            .arg("--default-signal")
            .arg(program("queens").get_program())
            .args(arguments.split(' '));
        command
            .args(["--seconds", "600"])
            .current_dir(folder.path(""))
            .env("TMPDIR", temporary.path());
        let mut queens = Process::start(&mut command);
        wait(|| {
            running_in(temporary.path())
                .iter()
                .any(|line| line.contains("detached"))
                .then_some(())
                .ok_or("no child".into())
        });
        queens_tests::tool(".", &format!("kill -{signal} {}", queens.0.id()));
        assert_eq!(queens.0.wait().unwrap().signal(), Some(signal));
        assert_nothing_is_left(temporary.path());
    }
}
