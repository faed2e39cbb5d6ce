//! What a process and its children have used so far.

use std::collections::HashMap;
use std::time::Duration;
use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessStatus, ProcessesToUpdate, System};

pub struct Meter {
    system: Option<System>,
    first: Pid,
    /// Milliseconds. Those that have ended still count.
    times: HashMap<Pid, u64>,
}

#[derive(Default)]
pub struct Usage {
    pub processor: Duration,
    /// Bytes.
    pub memory: u64,
    pub processes: usize,
    /// Whether any has the processor, or is waiting for it or for the disk.
    pub is_awake: bool,
}

impl Meter {
    pub fn new(first: u32) -> Self {
        Self { system: None, first: Pid::from_u32(first), times: HashMap::new() }
    }

    pub fn read(&mut self) -> Usage {
        if self.system.is_none() {
            self.system = System::new().ok();
        }
        let Some(system) = &mut self.system else { return Usage::default() };
        let wanted = ProcessRefreshKind::nothing().without_tasks().with_cpu().with_memory();
        system.refresh_processes_specifics(ProcessesToUpdate::All, true, wanted);
        let began = system.process(self.first).map(Process::start_time);
        // An orphan keeps its session. Windows has none, but there it keeps its parent's number.
        let is_ours = |process: &&Process| match cfg!(unix) {
            true => process.session_id() == Some(self.first),
            false => {
                let parent = |pid: &Pid| system.process(*pid)?.parent();
                let line = std::iter::successors(Some(process.pid()), parent);
                // An older process's parent only had the same number.
                Some(process.start_time()) >= began && line.take(16).any(|pid| pid == self.first)
            }
        };
        let mut usage = Usage::default();
        for process in system.processes().values().filter(is_ours) {
            let time = process.accumulated_cpu_time();
            let has_worked = self.times.insert(process.pid(), time) != Some(time);
            // Only Linux says truly which are waiting their turn.
            let is_waiting = cfg!(target_os = "linux")
                && matches!(
                    process.status(),
                    ProcessStatus::Run | ProcessStatus::UninterruptibleDiskSleep
                );
            usage.is_awake |= has_worked || is_waiting;
            usage.memory += process.memory();
            usage.processes += 1;
        }
        Usage { processor: Duration::from_millis(self.times.values().sum()), ..usage }
    }
}
