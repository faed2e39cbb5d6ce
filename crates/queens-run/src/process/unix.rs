//! A process in a session of its own, which is ended as a whole.

use super::launch::Launch;
#[cfg(target_os = "linux")]
use super::linux as system;
#[cfg(not(target_os = "linux"))]
use super::macos as system;
use crate::failure::Failure;
use crate::recording::{How, LARGEST_RECORDING};
use rustix::process::{
    Pid, Resource, Rlimit, Signal, getrlimit, kill_process_group, setrlimit, setsid,
};
use std::io;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, ExitStatus, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};

pub use system::check_confinement;

pub struct Family(Mutex<Child>);

impl Family {
    pub fn start(launch: Launch, [input, output, errors]: [Stdio; 3]) -> io::Result<Self> {
        let Launch { command, access, limits } = launch;
        let (mut command, mut confine) = system::prepare(command, access)?;
        // We measure its time ourselves. This limit is for when we have been killed.
        let seconds = limits.processor.as_secs() + 2;
        let memory = if limits.reserves_memory { u64::MAX } else { limits.memory };
        let limits = [
            (Resource::Cpu, seconds, seconds + 2),
            (Resource::Data, memory, memory),
            (Resource::Fsize, LARGEST_RECORDING as u64, LARGEST_RECORDING as u64),
            (Resource::Core, 0, 0),
        ];
        let in_child = move || {
            setsid()?;
            for (resource, soft, hard) in limits {
                let ours = getrlimit(resource).maximum.unwrap_or(u64::MAX);
                // macOS refuses some limits, and we measure its memory too.
                _ = setrlimit(
                    resource,
                    Rlimit { current: Some(soft.min(ours)), maximum: Some(hard.min(ours)) },
                );
            }
            confine()
        };
        #[expect(unsafe_code, reason = "limits can be set only between fork and exec")]
        // SAFETY: it makes system calls on what was prepared above, and neither allocates nor locks.
        unsafe {
            command.pre_exec(in_child)
        };
        Ok(Self(command.stdin(input).stdout(output).stderr(errors).spawn()?.into()))
    }

    fn first(&self) -> MutexGuard<'_, Child> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn id(&self) -> u32 {
        self.first().id()
    }

    pub fn status(&self) -> io::Result<Option<ExitStatus>> {
        self.first().try_wait()
    }

    pub fn end(&self) {
        let mut first = self.first();
        _ = kill_process_group(Pid::from_child(&first), Signal::KILL);
        _ = first.wait();
    }
}

pub fn limit_met(status: ExitStatus) -> Result<Option<How>, Failure> {
    match status.signal() {
        Some(libc::SIGXCPU) => Ok(Some(How::Time)),
        Some(libc::SIGXFSZ) => Ok(Some(How::Output)),
        Some(libc::SIGKILL | libc::SIGTERM) => Err(Failure::Killed),
        _ => Ok(None),
    }
}
