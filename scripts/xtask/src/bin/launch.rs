//! `launch INPUT SECONDS MEMORY_BYTES OUTPUT_BYTES PROGRAM [ARGUMENT...]` runs and measures one
//! solution, which inherits standard output and standard error.
//!
//! It is a process of its own for two reasons. A child's peak memory starts at its parent's size,
//! and this parent is tiny. And it outlives the judge: its standard input is a socket to the judge,
//! so however that ends, Ctrl-C included, the socket closes and the solution is killed.
//!
//! The report goes back through the socket: the wait status, the seconds and the peak bytes.

use anyhow::{bail, Context, Result};
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::os::fd::AsFd;
use std::os::unix::{net::UnixStream, process::CommandExt};
use std::process::Command;
use std::time::{Duration, Instant};

const POLL: Duration = Duration::from_millis(25);

fn main() -> Result<()> {
    let mut judge = UnixStream::from(io::stdin().as_fd().try_clone_to_owned()?);
    let report = measure(judge.try_clone()?).unwrap_or_else(|error| format!("{error:#}"));
    Ok(judge.write_all(report.as_bytes())?)
}

fn measure(judge: UnixStream) -> Result<String> {
    let arguments: Vec<OsString> = std::env::args_os().skip(1).collect();
    let [input, seconds, memory, output, program, arguments @ ..] = &arguments[..] else {
        bail!("too few arguments");
    };
    let number = |text: &OsString| text.to_string_lossy().parse::<f64>();
    let (seconds, memory, output) = (number(seconds)?, number(memory)? as u64, number(output)?);

    let mut command = Command::new(program);
    let input = File::open(input).with_context(|| format!("cannot read {input:?}"))?;
    command.args(arguments).stdin(input).process_group(0);
    let set_limits = move || {
        for (resource, most) in [(libc::RLIMIT_FSIZE, output as _), (libc::RLIMIT_CORE, 0)] {
            // SAFETY: the pointer is to a live value. It fails only if the limit is lower already.
            unsafe { libc::setrlimit(resource, &libc::rlimit { rlim_cur: most, rlim_max: most }) };
        }
        Ok(())
    };
    // SAFETY: the closure makes nothing but system calls, as is required between fork and exec.
    unsafe { command.pre_exec(set_limits) };
    #[cfg(target_os = "linux")]
    // SAFETY: it takes no pointer. Orphans become our children, so that their memory counts too.
    unsafe {
        libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1)
    };

    judge.set_read_timeout(Some(POLL))?;
    let start = Instant::now();
    let group = command.spawn().with_context(|| format!("cannot start {program:?}"))?.id() as i32;
    std::thread::spawn(move || {
        // The judge never writes, so a read that does not time out means that it is gone.
        while (&judge).read(&mut [0]).is_err()
            && start.elapsed().as_secs_f64() <= seconds
            && resident_bytes(group) / 2 <= memory
        {}
        kill(group);
    });
    let (status, mut peak) = wait(group).context("the solution was lost")?;
    let elapsed = start.elapsed().as_secs_f64();
    kill(group);
    while let Some((_, bytes)) = wait(-group) {
        peak = peak.max(bytes);
    }
    Ok(format!("{status} {elapsed} {peak}"))
}

fn kill(group: i32) {
    // SAFETY: it takes no pointer, and the group is the solution's own.
    unsafe { libc::kill(-group, libc::SIGKILL) };
}

/// Waits for a process, or for any of a negated group. Returns its status and peak bytes.
fn wait(process: i32) -> Option<(i32, u64)> {
    // SAFETY: `rusage` is plain numbers, for which zero is valid.
    let (mut status, mut usage) = (0, unsafe { std::mem::zeroed::<libc::rusage>() });
    // SAFETY: both pointers are to live values.
    let found = unsafe { libc::wait4(process, &mut status, 0, &mut usage) } > 0;
    let unit = if cfg!(target_os = "macos") { 1 } else { 1024 };
    found.then_some((status, usage.ru_maxrss as u64 * unit))
}

/// The largest resident size in a tree of processes, or 0 without `/proc`. It only serves to stop
/// a runaway before it fills the machine; the verdict comes from the peak that `wait` reports.
fn resident_bytes(process: i32) -> u64 {
    let read =
        |file: &str| fs::read_to_string(format!("/proc/{process}/{file}")).unwrap_or_default();
    let (status, children) = (read("status"), read(&format!("task/{process}/children")));
    let kibibytes = status.split_whitespace().skip_while(|&word| word != "VmRSS:").nth(1);
    let own = 1024 * kibibytes.and_then(|word| word.parse().ok()).unwrap_or(0);
    children.split_whitespace().flat_map(str::parse).map(resident_bytes).fold(own, u64::max)
}
