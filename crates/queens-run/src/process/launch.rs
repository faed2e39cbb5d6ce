//! A process to start, what it may reach, and what it may use.

use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;

pub struct Launch {
    /// With its arguments, environment and folder, and no streams.
    pub command: Command,
    /// `None` leaves it all our rights.
    pub access: Option<Access>,
    pub limits: Limits,
}

/// Besides the system's own programs and libraries.
#[cfg_attr(windows, expect(dead_code, reason = "Windows confines nothing"))]
pub struct Access {
    pub readable: Vec<PathBuf>,
    pub writable: Vec<PathBuf>,
}

#[derive(Clone, Copy)]
pub struct Limits {
    pub processor: Duration,
    /// How long it may use no processor time, and whether printing begins that count again.
    pub sleep: Duration,
    pub output_wakes: bool,
    /// Bytes.
    pub memory: u64,
    pub output: u64,
    /// Whether it sets aside far more memory than it uses, so that only its use can be limited.
    #[cfg_attr(windows, expect(dead_code, reason = "Windows limits only its use"))]
    pub reserves_memory: bool,
}

impl Limits {
    pub const MOST_PROCESSES: usize = 64;
    /// Bytes, in all its files.
    pub const MOST_WRITTEN: u64 = 256 << 20;

    /// Only a machine that is fifty times overloaded makes a working program meet this.
    pub fn clock(&self) -> Duration {
        60 * self.processor
    }
}
