//! Starts a process, confined and under limits, and leaves nothing of it behind.
//!
//! Each system has a file with `check_confinement` and a `Family`: a process and its children.

mod cleanup;
mod launch;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(unix)]
#[cfg_attr(target_os = "linux", allow(dead_code, reason = "it is compiled here to be checked"))]
mod macos;
#[cfg(target_os = "linux")]
mod seccomp;
#[cfg(unix)]
mod unix;
mod usage;
mod watch;
#[cfg(windows)]
mod windows;

pub use cleanup::TemporaryFolder;
pub use launch::{Access, Launch, Limits};
pub use watch::{check_confinement, run};
