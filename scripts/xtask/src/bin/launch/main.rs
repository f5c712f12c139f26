//! `launch INPUT SECONDS MEMORY_BYTES FILE_BYTES [PERMIT...] -- PROGRAM [ARGUMENT...]` runs and
//! measures one solution, which inherits standard output and standard error. With a permit, the
//! solution is confined.
//!
//! It is a process of its own for three reasons. A child's peak memory starts at its parent's size,
//! and this parent is tiny. On Linux it adopts orphans, so all that the solution starts stays below
//! it. And it outlives the judge: its standard input is a socket to the judge, so however that ends,
//! Ctrl-C included, the socket closes and the solution is killed.
//!
//! The report goes back through the socket: the wait status, the seconds on the clock and on the CPU,
//! the peak bytes, and 1 if the solution has idled for too long.

#[cfg(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")))]
#[path = "../../confinement/kernel/mod.rs"]
mod confinement;
mod family;
mod watch;

use self::watch::{Usage, Watch};
use anyhow::{bail, Context, Result};
use rustix::process::{getrlimit, setrlimit, Pid, Resource, Rlimit};
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Write};
use std::net::Shutdown;
use std::os::fd::AsFd;
use std::os::unix::{net::UnixStream, process::CommandExt};
use std::process::Command;
use std::sync::mpsc;
use std::time::{Duration, Instant};

/// Each new thread reserves as much as the limit on the stack, which fails if that is huge. Above
/// this, there is no limit instead.
const MAX_STACK_LIMIT: u64 = 2 << 30;

fn main() -> Result<()> {
    let mut judge = UnixStream::from(io::stdin().as_fd().try_clone_to_owned()?);
    let report = measure(judge.try_clone()?).unwrap_or_else(|error| format!("{error:#}"));
    judge.write_all(report.as_bytes())?;
    Ok(judge.shutdown(Shutdown::Write)?)
}

fn measure(judge: UnixStream) -> Result<String> {
    let words: Vec<OsString> = std::env::args_os().skip(1).collect();
    let (ours, call) = words.split_at(words.iter().position(|word| word == "--").unwrap_or(0));
    let ([input, seconds, memory, file_bytes, permit @ ..], [_, program, arguments @ ..]) =
        (ours, call)
    else {
        bail!("too few arguments");
    };
    let number = |text: &OsString| text.to_string_lossy().parse::<f64>();
    let seconds = number(seconds)?;
    let memory = number(memory)? as u64;
    let file_bytes = number(file_bytes)? as u64;

    #[cfg(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")))]
    let _hold = {
        let mut hold = confinement::Hold::of(permit)?;
        if let Some(launcher) = &mut hold.next_launcher {
            // That one sends the report.
            launcher.status().context("cannot start another launcher")?;
            return Ok(String::new());
        }
        hold
    };

    let mut command = Command::new(program);
    let input = File::open(input).with_context(|| format!("cannot read {input:?}"))?;
    command.args(arguments).process_group(0);
    // SAFETY: `set_limits` makes nothing but system calls, as is required between fork and exec.
    unsafe { command.pre_exec(move || set_limits(memory, file_bytes)) };
    if permit.is_empty() {
        command.stdin(input);
    } else {
        #[cfg(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")))]
        confinement::apply(&mut command, &input, permit)?;
        #[cfg(not(all(
            target_os = "linux",
            any(target_arch = "x86_64", target_arch = "aarch64")
        )))]
        bail!("this system cannot confine a program");
    }
    #[cfg(target_os = "linux")]
    let _ = rustix::process::set_child_subreaper(Some(rustix::process::getpid()));

    judge.set_read_timeout(Some(watch::INTERVAL))?;
    let start = Instant::now();
    let child = command.spawn().with_context(|| format!("cannot start {program:?}"))?;
    let group = Pid::from_child(&child);
    let (sender, looks) = mpsc::channel::<Usage>();
    std::thread::spawn(move || {
        let mut watch = Watch::new(seconds, memory);
        let mut may_go_on = true;
        // The judge never writes, so a read that does not time out means that it is gone or wants
        // an end.
        while may_go_on && (&judge).read(&mut [0]).is_err() {
            may_go_on = watch.look();
            _ = sender.send(watch.usage);
        }
        family::kill(group);
    });

    let mut peak = 0;
    let status = loop {
        let (process, status, bytes) = wait(0).context("the solution was lost")?;
        peak = peak.max(bytes);
        if process == group.as_raw_nonzero().get() {
            break status;
        }
    };
    let elapsed = start.elapsed().as_secs_f64();
    family::kill_group(group);
    while let Some((process, _, bytes)) = wait(libc::WNOHANG) {
        peak = peak.max(bytes);
        if process == 0 {
            family::kill(group);
            std::thread::sleep(Duration::from_millis(1));
        }
    }
    let seen = looks.try_iter().last().unwrap_or_default();
    let cpu = family::ended_cpu_time().max(seen.cpu).as_secs_f64();
    let has_idled = u8::from(seen.has_idled_too_long(seconds));
    Ok(format!("{status} {elapsed} {cpu} {} {has_idled}", peak.max(seen.peak)))
}

/// As on real judges, the stack may take all of the memory. No limit passes the user's own hard one.
fn set_limits(memory: u64, file_bytes: u64) -> io::Result<()> {
    for (resource, wanted) in [
        (Resource::Stack, Some(memory).filter(|&bytes| bytes <= MAX_STACK_LIMIT)),
        (Resource::Fsize, Some(file_bytes)),
        (Resource::Core, Some(0)),
        (Resource::As, None),
        (Resource::Data, None),
        (Resource::Cpu, None),
    ] {
        // `None` is no limit. A system that refuses one leaves its own in place.
        let maximum = getrlimit(resource).maximum;
        let current = wanted.into_iter().chain(maximum).min();
        _ = setrlimit(resource, Rlimit { current, maximum });
    }
    // SAFETY: it takes no pointer. The judge ignores this signal, and a solution should not.
    unsafe { libc::signal(libc::SIGXFSZ, libc::SIG_DFL) };
    Ok(())
}

/// Waits for any child. Returns its number, its status and its peak bytes, or `None` if no child is
/// left. With `WNOHANG`, the number is 0 if all are still running.
fn wait(options: i32) -> Option<(i32, i32, u64)> {
    let mut status = 0;
    // SAFETY: `rusage` is plain numbers, for which zero is valid.
    let mut usage = unsafe { std::mem::zeroed::<libc::rusage>() };
    // SAFETY: both pointers are to live values.
    let process = unsafe { libc::wait4(-1, &mut status, options, &mut usage) };
    let unit = if cfg!(target_os = "macos") { 1 } else { 1024 };
    (process >= 0).then_some((process, status, usage.ru_maxrss as u64 * unit))
}
