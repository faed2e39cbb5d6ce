//! Finds the processes that tests have left running. One of them can slow every later test.

use anyhow::{Result, ensure};
use rustix::process::{Pid, Signal, getpid, kill_process, set_child_subreaper};
use std::time::Duration;
use std::{fs, thread};

/// Tenths of a second for a process that has been told to end.
const GRACE: usize = 50;

/// Fails if `work` leaves a process, and ends it.
pub fn forbid(work: impl FnOnce() -> Result<()>) -> Result<()> {
    // An orphan then becomes our child, however it has detached itself.
    set_child_subreaper(Some(getpid()))?;
    let outcome = work();
    let mut left = living_children();
    for _ in 0..GRACE {
        if !left.is_empty() {
            thread::sleep(Duration::from_millis(100));
            left = living_children();
        }
    }
    left.iter().for_each(|(pid, _)| _ = kill_process(*pid, Signal::KILL));
    let commands = Vec::from_iter(left.into_iter().map(|(_, command)| command));
    ensure!(commands.is_empty(), "the tests left these running:\n  {}", commands.join("\n  "));
    outcome
}

fn living_children() -> Vec<(Pid, String)> {
    let parent = format!("\nPPid:\t{}\n", std::process::id());
    let child = |entry: fs::DirEntry| {
        let pid = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)?;
        let status = fs::read_to_string(entry.path().join("status")).ok()?;
        let command = fs::read(entry.path().join("cmdline")).ok()?;
        (status.contains(&parent) && !status.contains("\nState:\tZ"))
            .then(|| (pid, String::from_utf8_lossy(&command).replace('\0', " ")))
    };
    fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(child).collect()
}

#[test]
fn an_orphan_is_named_and_ended() {
    let shell = |line| {
        std::process::Command::new("sh").args(["-c", line]).status()?;
        Ok(())
    };
    let error = forbid(|| shell("setsid sleep 617 &")).unwrap_err().to_string();
    assert!(error.contains("sleep 617"), "{error}");
    assert!(forbid(|| shell("true")).is_ok());
}
