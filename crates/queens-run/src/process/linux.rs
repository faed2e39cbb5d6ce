//! Confinement on Linux: Landlock for files, and seccomp for the rest. Neither needs root.

use super::launch::Access;
use super::seccomp;
use crate::failure::{Failure, Lack};
use landlock::{
    ABI, Access as _, AccessFs, CompatLevel, Compatible, PathBeneath, Ruleset, RulesetAttr,
    RulesetCreated, RulesetCreatedAttr, RulesetError, RulesetStatus, Scope, path_beneath_rules,
};
use rustix::process::{Signal, set_parent_process_death_signal};
use std::fs::{self, File};
use std::io;
use std::path::PathBuf;
use std::process::Command;
use std::thread;

/// The newest whose rights we have thought through. An older kernel enforces what it knows.
const KNOWN: ABI = ABI::V6;

/// What installed programs are made of, and what they ask about the machine.
const SYSTEM: &str = "/bin /sbin /lib /lib32 /lib64 /usr/bin /usr/sbin /usr/lib /usr/lib32 /usr/lib64 \
    /usr/libexec /usr/include /usr/share /usr/local/bin /usr/local/lib /usr/local/include /nix/store \
    /gnu/store /snap /home/linuxbrew/.linuxbrew /dev/random /dev/urandom /dev/zero /proc/cpuinfo \
    /proc/meminfo /proc/stat /sys/devices/system/cpu";
/// How the names of their settings in `/etc` begin.
const SETTINGS: [&str; 9] =
    ["ld.so", "ld-musl", "localtime", "python", "fpc", "java", "mono", "fonts", "matplotlib"];

fn strictly() -> Ruleset {
    Ruleset::default().set_compatibility(CompatLevel::HardRequirement)
}

pub fn check_confinement() -> Result<(), Failure> {
    let ruleset = strictly().handle_access(AccessFs::from_all(ABI::V1)).and_then(Ruleset::create);
    ruleset.map_err(|_| Failure::Unconfinable(Lack::Landlock))?;
    // A filter stays on the thread that takes it.
    let filters = thread::spawn(|| seccomp::apply(&seccomp::confining(true)?)).join();
    filters.ok().and_then(Result::ok).ok_or(Failure::Unconfinable(Lack::Seccomp))
}

/// Returns what the child must do before it becomes the program.
pub fn prepare(
    command: Command,
    access: Option<Access>,
) -> io::Result<(Command, impl FnMut() -> io::Result<()> + Send + Sync + use<>)> {
    let mut ruleset = access.as_ref().map(ruleset).transpose().map_err(io::Error::other)?;
    let filters = match access {
        Some(_) => seccomp::confining(strictly().scope(Scope::Signal).is_ok())?,
        None => seccomp::keeping_together().unwrap_or_default(),
    };
    let confine = move || {
        set_parent_process_death_signal(Some(Signal::KILL))?;
        let Some(mut ruleset) = ruleset.take() else {
            _ = seccomp::apply(&filters);
            return Ok(());
        };
        if let Ok(own) = File::open("/proc/self") {
            _ = (&mut ruleset)
                .add_rule(PathBeneath::new(own, AccessFs::ReadFile | AccessFs::ReadDir));
        }
        if !ruleset.restrict_self().is_ok_and(|it| it.ruleset != RulesetStatus::NotEnforced) {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        drop_inheritance()?;
        seccomp::apply(&filters)
    };
    Ok((command, confine))
}

fn ruleset(access: &Access) -> Result<RulesetCreated, RulesetError> {
    let etc = fs::read_dir("/etc").into_iter().flatten().flatten();
    let settings = etc.filter(|entry| {
        SETTINGS
            .iter()
            .any(|start| entry.file_name().as_encoded_bytes().starts_with(start.as_bytes()))
    });
    let system = SYSTEM.split(' ').map(PathBuf::from).chain(settings.map(|entry| entry.path()));
    // We read what it leaves with all our rights, so it may make no link, pipe or device.
    let special = AccessFs::MakeSym
        | AccessFs::MakeFifo
        | AccessFs::MakeSock
        | AccessFs::MakeChar
        | AccessFs::MakeBlock;
    let (read, write) = (AccessFs::from_read(KNOWN), AccessFs::from_all(KNOWN) & !special);
    Ruleset::default()
        .handle_access(AccessFs::from_all(KNOWN))?
        .scope(Scope::from_all(KNOWN))?
        .create()?
        .add_rules(path_beneath_rules(system, read))?
        .add_rules(path_beneath_rules(&access.readable, read))?
        .add_rules(path_beneath_rules(["/dev/null"], write))?
        .add_rules(path_beneath_rules(&access.writable, write))
}

/// Gives up the files that our own parent left open, and root's capabilities: an autograder has them.
/// Since no new privileges are allowed, the program cannot get them back.
#[expect(unsafe_code, reason = "libc has only the bare system calls")]
fn drop_inheritance() -> io::Result<()> {
    const VERSION_3: u32 = 0x2008_0522;
    let (mut header, none) = ([VERSION_3, 0], [0u32; 6]);
    // SAFETY: the first only marks descriptors. The second has the header and two sets of capset(2).
    let results = unsafe {
        [
            libc::syscall(libc::SYS_close_range, 3, u32::MAX, libc::CLOSE_RANGE_CLOEXEC),
            libc::syscall(libc::SYS_capset, header.as_mut_ptr(), none.as_ptr()),
        ]
    };
    if results == [0, 0] { Ok(()) } else { Err(io::Error::last_os_error()) }
}
