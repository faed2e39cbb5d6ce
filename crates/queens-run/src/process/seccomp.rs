//! The system calls that reach what Landlock does not guard.

use libc::*;
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule, sock_filter,
};
use std::io;

/// A call, and the arguments with which it is meant: their place, a test and a value. None means any.
type Call = (c_long, Vec<(u8, SeccompCmpOp, c_int)>);

/// With these a child could leave the group that we end.
const DETACHING: &[c_long] = &[SYS_setsid, SYS_setpgid];
/// Landlock lets these change any file that the user owns.
const ATTRIBUTES: &[c_long] = &[
    SYS_fchmod,
    SYS_fchmodat,
    SYS_fchown,
    SYS_fchownat,
    SYS_utimensat,
    SYS_setxattr,
    SYS_lsetxattr,
    SYS_fsetxattr,
    SYS_removexattr,
    SYS_lremovexattr,
    SYS_fremovexattr,
];
#[cfg(target_arch = "x86_64")]
const OLD_ATTRIBUTES: &[c_long] =
    &[SYS_chmod, SYS_chown, SYS_lchown, SYS_utime, SYS_utimes, SYS_futimesat];
#[cfg(not(target_arch = "x86_64"))]
const OLD_ATTRIBUTES: &[c_long] = &[];
/// It could slow other processes down, and Mono ends if it fails.
const SCHEDULING: &[c_long] = &[SYS_sched_setscheduler];
/// The network; what processes share besides files; and ways round the other rules.
const REFUSED: &[c_long] = &[
    SYS_socket,
    SYS_connect,
    SYS_bind,
    SYS_shmget,
    SYS_shmat,
    SYS_shmctl,
    SYS_msgget,
    SYS_msgsnd,
    SYS_msgrcv,
    SYS_msgctl,
    SYS_semget,
    SYS_semop,
    SYS_semtimedop,
    SYS_semctl,
    SYS_mq_open,
    SYS_mq_unlink,
    SYS_add_key,
    SYS_request_key,
    SYS_keyctl,
    SYS_inotify_add_watch,
    SYS_fanotify_init,
    SYS_syslog,
    SYS_ioprio_set,
    SYS_sched_setattr,
    SYS_setpriority,
    SYS_io_uring_setup,
    SYS_bpf,
    SYS_perf_event_open,
    SYS_userfaultfd,
    SYS_unshare,
    SYS_setns,
    SYS_truncate,
    SYS_openat2,
];
const SIGNALLING: &[c_long] = &[
    SYS_kill,
    SYS_tkill,
    SYS_tgkill,
    SYS_rt_sigqueueinfo,
    SYS_rt_tgsigqueueinfo,
    SYS_pidfd_send_signal,
];

/// They seem to work, so that a program which makes them goes on.
pub fn keeping_together() -> io::Result<Vec<BpfProgram>> {
    Ok(vec![answering(0, always(DETACHING))?])
}

/// Before Linux 6.12, Landlock does not keep signals inside, so there are none.
pub fn confining(landlock_keeps_signals: bool) -> io::Result<Vec<BpfProgram>> {
    use SeccompCmpOp::{Eq, MaskedEq, Ne};
    let mut refused = always(REFUSED);
    // A datagram can be sent to any socket that has a name.
    refused.extend(
        [SOCK_DGRAM, SOCK_RAW].map(|kind| (SYS_socketpair, vec![(1, MaskedEq(0xf), kind)])),
    );
    refused.push((SYS_prlimit64, vec![(0, Ne, 0)]));
    // Before Linux 6.2, a file that may be read can be emptied by opening it so.
    for mode in [O_RDONLY, O_ACCMODE] {
        let empties = |place| vec![(place, MaskedEq((O_ACCMODE | O_TRUNC) as u64), mode | O_TRUNC)];
        refused.push((SYS_openat, empties(2)));
        #[cfg(target_arch = "x86_64")]
        refused.push((SYS_open, empties(1)));
    }
    if !landlock_keeps_signals {
        const F_SETOWN_EX: c_int = 15;
        const SET_OWNER: [c_int; 2] = [0x8901, 0x8902];
        refused.extend(always(SIGNALLING));
        refused.extend([F_SETOWN, F_SETOWN_EX].map(|command| (SYS_fcntl, vec![(1, Eq, command)])));
        refused.extend(SET_OWNER.map(|request| (SYS_ioctl, vec![(1, Eq, request)])));
    }
    let ignored = always(&[DETACHING, ATTRIBUTES, OLD_ATTRIBUTES, SCHEDULING].concat());
    Ok(vec![answering(0, ignored)?, answering(EACCES, refused)?, without_newer_calls()])
}

pub fn apply(filters: &[BpfProgram]) -> io::Result<()> {
    let applied = filters.iter().try_for_each(|filter| seccompiler::apply_filter(filter));
    applied.map_err(|_| io::ErrorKind::Unsupported.into())
}

fn always(calls: &[c_long]) -> Vec<Call> {
    calls.iter().map(|call| (*call, Vec::new())).collect()
}

/// A filter that answers those calls with that error, and does not make them.
fn answering(error: c_int, calls: Vec<Call>) -> io::Result<BpfProgram> {
    let build = || {
        let mut rules = std::collections::BTreeMap::<_, Vec<_>>::new();
        for (call, arguments) in calls {
            let own = rules.entry(call).or_default();
            for (place, test, value) in arguments {
                let condition =
                    SeccompCondition::new(place, SeccompCmpArgLen::Dword, test, value as u64)?;
                own.push(SeccompRule::new(vec![condition])?);
            }
        }
        let (answer, processor) =
            (SeccompAction::Errno(error as u32), std::env::consts::ARCH.try_into()?);
        SeccompFilter::new(rules, SeccompAction::Allow, answer, processor)?.try_into()
    };
    build().map_err(io::Error::other::<seccompiler::BackendError>)
}

/// Calls that are newer than these lists, and their twins for x32, seem not to exist.
fn without_newer_calls() -> BpfProgram {
    /// `fchmodat2`, of Linux 6.6.
    const FIRST_UNKNOWN: u32 = 452;
    let step = |code: u32, k: u32, jf: u8| sock_filter { code: code as u16, jt: 0, jf, k };
    vec![
        step(BPF_LD | BPF_W | BPF_ABS, 0, 0),
        step(BPF_JMP | BPF_JGE | BPF_K, FIRST_UNKNOWN, 1),
        step(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | ENOSYS as u32, 0),
        step(BPF_RET | BPF_K, SECCOMP_RET_ALLOW, 0),
    ]
}
