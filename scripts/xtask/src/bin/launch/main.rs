//! `launch INPUT SECONDS CPU_SECONDS MEMORY_BYTES OUTPUT_BYTES PROGRAM [ARGUMENT...]` runs and
//! measures one solution, which inherits standard output and standard error.
//!
//! It is a process of its own for three reasons. A child's peak memory starts at its parent's size,
//! and this parent is tiny. On Linux it adopts orphans, so all that the solution starts stays below
//! it. And it outlives the judge: its standard input is a socket to the judge, so however that ends,
//! Ctrl-C included, the socket closes and the solution is killed.
//!
//! The report goes back through the socket: the wait status, the seconds on the clock and on the CPU,
//! and the peak bytes.

mod family;

use anyhow::{bail, Context, Result};
use rustix::process::{getrlimit, setrlimit, Pid, Resource, Rlimit};
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Write};
use std::os::fd::AsFd;
use std::os::unix::{net::UnixStream, process::CommandExt};
use std::process::Command;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

const POLL: Duration = Duration::from_millis(25);

/// Each new thread reserves as much as the limit on the stack, which fails if that is huge. Above
/// this, there is no limit instead.
const MAX_STACK_LIMIT: u64 = 2 << 30;

/// The most memory that was seen in use while the solution ran.
static SEEN: AtomicU64 = AtomicU64::new(0);
/// The same for the CPU time, in microseconds.
static SEEN_CPU: AtomicU64 = AtomicU64::new(0);

fn main() -> Result<()> {
    let mut judge = UnixStream::from(io::stdin().as_fd().try_clone_to_owned()?);
    let report = measure(judge.try_clone()?).unwrap_or_else(|error| format!("{error:#}"));
    Ok(judge.write_all(report.as_bytes())?)
}

fn measure(judge: UnixStream) -> Result<String> {
    let arguments: Vec<OsString> = std::env::args_os().skip(1).collect();
    let [input, seconds, cpu_seconds, memory, output, program, arguments @ ..] = &arguments[..]
    else {
        bail!("too few arguments");
    };
    let number = |text: &OsString| text.to_string_lossy().parse::<f64>();
    let seconds = number(seconds)?;
    let cpu_seconds = number(cpu_seconds)?;
    let memory = number(memory)? as u64;
    let output = number(output)? as u64;

    let mut command = Command::new(program);
    let input = File::open(input).with_context(|| format!("cannot read {input:?}"))?;
    command.args(arguments).stdin(input).process_group(0);
    // SAFETY: `set_limits` makes nothing but system calls, as is required between fork and exec.
    unsafe { command.pre_exec(move || set_limits(memory, output)) };
    #[cfg(target_os = "linux")]
    let _ = rustix::process::set_child_subreaper(Some(rustix::process::getpid()));

    judge.set_read_timeout(Some(POLL))?;
    let start = Instant::now();
    let child = command.spawn().with_context(|| format!("cannot start {program:?}"))?;
    let group = Pid::from_child(&child);
    std::thread::spawn(move || {
        let mut gauge = family::Gauge::new(memory);
        // The judge never writes, so a read that does not time out means that it is gone or wants
        // an end. A solution may pass its memory limit for a while, so that the report shows what
        // it wanted.
        while (&judge).read(&mut [0]).is_err() && start.elapsed().as_secs_f64() <= seconds {
            SEEN.fetch_max(gauge.read(), Relaxed);
            let used = family::cpu_time();
            SEEN_CPU.fetch_max(used.as_micros() as u64, Relaxed);
            if SEEN.load(Relaxed) / 2 > memory || used.as_secs_f64() > cpu_seconds {
                break;
            }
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
    let used = family::ended_cpu_time().max(Duration::from_micros(SEEN_CPU.load(Relaxed)));
    Ok(format!("{status} {elapsed} {} {}", used.as_secs_f64(), peak.max(SEEN.load(Relaxed))))
}

/// As on real judges, the stack may take all of the memory. No limit passes the user's own hard one.
fn set_limits(memory: u64, output: u64) -> io::Result<()> {
    let stack = Some(memory).filter(|&bytes| bytes <= MAX_STACK_LIMIT);
    for (resource, wanted) in
        [(Resource::Stack, stack), (Resource::Fsize, Some(output)), (Resource::Core, Some(0))]
    {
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
