//! The cores and the memory that this process may use, and how a count shares them out.

use queens_core::FastSearch;
use std::{env, num::NonZeroUsize, thread};
use sysinfo::{ProcessRefreshKind, ProcessesToUpdate, System};

pub struct Machine {
    pub cores: NonZeroUsize,
    /// In bytes. `None` where the system does not say.
    pub memory: Option<u64>,
}

/// Within a job of Slurm's, only those that it was given, even if nothing holds it to them.
pub fn cores() -> NonZeroUsize {
    let here = thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
    slurm_cpus().and_then(|it| NonZeroUsize::new(it as usize)).map_or(here, |given| given.min(here))
}

impl Machine {
    pub fn here() -> Self {
        let limits = system_limits().into_iter().chain([slurm_memory()]);
        Self { cores: cores(), memory: limits.flatten().min() }
    }

    /// The threads, which are `wanted` if that is given, and the bytes for each.
    pub fn share(&self, wanted: Option<NonZeroUsize>) -> (NonZeroUsize, usize) {
        // A quarter is left for everything else.
        let usable =
            self.memory.and_then(|it| usize::try_from(it / 4 * 3).ok()).unwrap_or(usize::MAX);
        let fitting =
            NonZeroUsize::new(usable / FastSearch::LEAST_MEMORY).unwrap_or(NonZeroUsize::MIN);
        let usual = self.cores.min(fitting);
        let threads = wanted.unwrap_or(usual);
        // The cores that are not asked for may be counting other shards, as under GNU parallel.
        (threads, usable / threads.max(usual))
    }
}

/// What is left of the machine's memory, of a container's, and of `ulimit -v`.
fn system_limits() -> Vec<Option<u64>> {
    let (Ok(mut system), Ok(pid)) = (System::new(), sysinfo::get_current_pid()) else {
        return Vec::new();
    };
    system.refresh_memory();
    let wanted = ProcessRefreshKind::nothing().with_memory();
    system.refresh_processes_specifics(ProcessesToUpdate::Some(&[pid]), false, wanted);
    let process = system.process(pid);
    vec![
        Some(system.available_memory()).filter(|it| *it > 0),
        // Its figure for free memory counts cached files as used, but they give way.
        process.and_then(|it| it.cgroup_limits()).map(|it| it.total_memory.saturating_sub(it.rss)),
        // Each thread takes addresses that it never uses.
        #[cfg(unix)]
        rustix::process::getrlimit(rustix::process::Resource::As)
            .current
            .map(|limit| limit.saturating_sub(process.map_or(0, |it| it.virtual_memory())) / 2),
    ]
}

/// Slurm writes 0 for no limit.
fn slurm(name: &str) -> Option<u64> {
    env::var(format!("SLURM_{name}")).ok()?.parse().ok().filter(|it| *it > 0)
}

fn slurm_cpus() -> Option<u64> {
    slurm("CPUS_PER_TASK").or_else(|| slurm("CPUS_ON_NODE"))
}

/// This task's share of `--mem` or `--mem-per-cpu`, which Slurm gives in MiB.
fn slurm_memory() -> Option<u64> {
    let cpus = slurm_cpus().unwrap_or(1);
    let each = slurm("MEM_PER_NODE").map(|all| all / slurm("CPUS_ON_NODE").unwrap_or(cpus));
    Some(each.or_else(|| slurm("MEM_PER_CPU"))?.saturating_mul(cpus).saturating_mul(1 << 20))
}
