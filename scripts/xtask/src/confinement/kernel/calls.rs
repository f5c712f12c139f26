//! The system calls that a solution may not make. It is one process, with any number of threads.

use anyhow::Result;
use libc::*;
use seccompiler::SeccompCmpOp::{self, Eq, MaskedEq, Ne};
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCondition, SeccompFilter, SeccompRule,
};
use std::collections::BTreeMap;

/// The newest call that the lists below have been checked against.
const NEWEST_CALL: c_long = SYS_set_mempolicy_home_node;

#[rustfmt::skip]
const REFUSED: &[&[c_long]] = &[
    // They change a file, and Landlock does not ask whose.
    &[SYS_fchmod, SYS_fchmodat, SYS_fchown, SYS_fchownat, SYS_utimensat, SYS_truncate],
    &[SYS_setxattr, SYS_lsetxattr, SYS_fsetxattr],
    &[SYS_removexattr, SYS_lremovexattr, SYS_fremovexattr],
    #[cfg(target_arch = "x86_64")]
    &[SYS_chmod, SYS_chown, SYS_lchown, SYS_utime, SYS_utimes, SYS_futimesat],
    // They start a process.
    #[cfg(target_arch = "x86_64")]
    &[SYS_fork, SYS_vfork],
    // They hold memory that is not counted, or that outlasts the run.
    &[SYS_memfd_create, SYS_memfd_secret, SYS_mq_open, SYS_mq_unlink],
    &[SYS_shmget, SYS_shmat, SYS_shmctl, SYS_msgget, SYS_msgsnd, SYS_msgrcv, SYS_msgctl],
    &[SYS_semget, SYS_semop, SYS_semtimedop, SYS_semctl, SYS_add_key, SYS_request_key, SYS_keyctl],
    // They reach or watch others.
    &[SYS_socket, SYS_inotify_add_watch, SYS_fanotify_mark, SYS_perf_event_open],
    &[SYS_tkill, SYS_rt_sigqueueinfo, SYS_rt_tgsigqueueinfo, SYS_pidfd_open, SYS_pidfd_send_signal],
    &[SYS_sched_setaffinity, SYS_sched_setattr, SYS_sched_setparam, SYS_sched_setscheduler],
    &[SYS_setpriority, SYS_ioprio_set],
    // They lead around this filter, or to new powers.
    &[SYS_io_uring_setup, SYS_unshare, SYS_bpf],
];

/// With these flags LeakSanitizer starts its helper, at a program's end.
const SANITIZERS_CLONE: c_int = CLONE_VM | CLONE_FS | CLONE_FILES | CLONE_UNTRACED;

/// What programs ask of their streams. Other requests may set a file's attributes.
const STREAM_REQUESTS: [Ioctl; 6] = [TCGETS, TIOCGWINSZ, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX];

/// The `libc` crate does not have it.
const F_SETOWN_EX: c_int = 15;

/// The argument with this index must compare so with this value.
type Condition = (u8, SeccompCmpOp, c_int);

/// The calls that are refused only if all conditions of one of their lines hold.
fn refused_forms() -> Vec<(c_long, Vec<Condition>)> {
    let masked = |mask: c_int| MaskedEq(mask as u64);
    let itself = std::process::id() as c_int;
    let mut forms = vec![
        (SYS_clone, vec![(0, masked(CLONE_THREAD), 0), (0, Ne, SANITIZERS_CLONE)]),
        (SYS_ioctl, STREAM_REQUESTS.map(|request| (1, Ne, request as c_int)).into()),
        // asyncio needs a pair of streams. A datagram could be sent to any local socket.
        (SYS_socketpair, vec![(0, Ne, AF_UNIX)]),
        (SYS_socketpair, vec![(1, masked(SOCK_DGRAM), SOCK_DGRAM)]),
        // These may aim only at the process itself.
        (SYS_kill, vec![(0, Ne, itself)]),
        (SYS_tgkill, vec![(0, Ne, itself)]),
        (SYS_prlimit64, vec![(0, Ne, itself), (0, Ne, 0)]),
        // A file's owner, in this sense, is a process that gets its signals.
        (SYS_fcntl, vec![(1, Eq, F_SETOWN)]),
        (SYS_fcntl, vec![(1, Eq, F_SETOWN_EX)]),
    ];
    let opening = [
        (SYS_openat, 2),
        #[cfg(target_arch = "x86_64")]
        (SYS_open, 1),
    ];
    for (call, flags) in opening {
        // Before Linux 6.2, Landlock lets a file be emptied as it is opened for reading. And it does
        // not look at the mode that is neither for reading nor for writing.
        forms.push((call, vec![(flags, masked(O_ACCMODE | O_TRUNC), O_RDONLY | O_TRUNC)]));
        forms.push((call, vec![(flags, masked(O_ACCMODE), O_ACCMODE)]));
    }
    forms
}

/// Installs the filter in this process. A refused call fails with EPERM, and a call of another
/// architecture ends the process.
pub fn filter() -> Result<()> {
    let mut rules: BTreeMap<c_long, Vec<SeccompRule>> = BTreeMap::new();
    let condition = |(index, operator, value): Condition| {
        SeccompCondition::new(index, SeccompCmpArgLen::Dword, operator, value as u64)
    };
    for (call, conditions) in refused_forms() {
        let conditions = conditions.into_iter().map(condition).collect::<Result<_, _>>()?;
        rules.entry(call).or_default().push(SeccompRule::new(conditions)?);
    }
    // Anybody can start a process as the sanitizer does. If SIGCHLD were ignored, it could end unseen,
    // and its CPU time would be lost.
    let has_action = SeccompCondition::new(1, SeccompCmpArgLen::Qword, Ne, 0)?;
    let sets_action = SeccompRule::new(vec![condition((0, Eq, SIGCHLD))?, has_action])?;
    rules.insert(SYS_rt_sigaction, vec![sets_action]);

    let refuse = SeccompAction::Errno(EPERM as u32);
    let machine = std::env::consts::ARCH.try_into()?;
    let refusals = SeccompFilter::new(rules, SeccompAction::Allow, refuse, machine)?;
    Ok(seccompiler::apply_filter(&[whole_calls(), refusals.try_into()?].concat())?)
}

/// The start of the filter, which looks at a call's number alone. It is written out because
/// `seccompiler` has neither a range of calls nor a second error, and takes five steps for each call,
/// which the kernel must compile for every run.
fn whole_calls() -> BpfProgram {
    let number = std::mem::offset_of!(seccomp_data, nr) as u32;
    let mut steps = vec![step(BPF_LD | BPF_W | BPF_ABS, number, 0, 0)];
    // These two hide their flags from a filter, and a newer call may do anything. They fail as on a
    // kernel that lacks them, and the C library then takes an older call.
    steps.extend(fail_if(BPF_JEQ, &[SYS_clone3, SYS_openat2], ENOSYS));
    steps.extend(fail_if(BPF_JGT, &[NEWEST_CALL], ENOSYS));
    steps.extend(fail_if(BPF_JEQ, &REFUSED.concat(), EPERM));
    steps
}

/// A `test` against each of the `calls`. One that holds skips the later tests, and comes to the `error`.
/// If the last does not hold, it skips the error.
fn fail_if(test: u32, calls: &[c_long], error: c_int) -> BpfProgram {
    let tests = calls.iter().zip((0..calls.len() as u8).rev());
    let tests =
        tests.map(|(&call, later)| step(BPF_JMP | test, call as u32, later, u8::from(later == 0)));
    tests.chain([step(BPF_RET, SECCOMP_RET_ERRNO | error as u32, 0, 0)]).collect()
}

fn step(code: u32, value: u32, skip_if_true: u8, skip_if_false: u8) -> seccompiler::sock_filter {
    seccompiler::sock_filter { code: code as u16, jt: skip_if_true, jf: skip_if_false, k: value }
}
