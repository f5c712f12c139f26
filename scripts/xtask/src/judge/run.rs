//! Runs a program through the launcher, and collects what it writes.

use super::limits::{Limits, MEBIBYTE};
use super::Call;
use crate::{interrupt, workspace};
use anyhow::{bail, Context, Result};
use rustix::event::{poll, PollFd, PollFlags, Timespec};
use std::fs::File;
use std::io::{self, Read};
use std::net::Shutdown;
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};

const MAX_OUTPUT: u64 = 256 * MEBIBYTE;
/// The most that is taken from a pipe at once, and that the output's pipe is asked to hold.
const PIECE: usize = 1 << 20;
/// How long to wait for output, before looking whether the user has interrupted.
const POLL: Timespec = Timespec { tv_sec: 0, tv_nsec: 50_000_000 };
const NO_WAIT: Timespec = Timespec { tv_sec: 0, tv_nsec: 0 };

pub struct Run {
    pub status: ExitStatus,
    /// On the clock.
    pub seconds: f64,
    /// Of all its processes and threads.
    pub cpu_seconds: f64,
    /// Whether it was stopped for sleeping or blocking.
    pub has_idled: bool,
    /// The memory, in bytes.
    pub peak: u64,
    pub output: Vec<u8>,
    pub errors: Vec<u8>,
    /// The limit on the output, if it was passed.
    pub overflow: Option<u64>,
    /// The names of the files that it has made in a folder that was its own.
    pub made_files: Vec<String>,
}

impl Run {
    /// Whether it took more time than the `limits` allow.
    pub fn is_too_slow(&self, limits: Limits) -> bool {
        self.cpu_seconds > limits.seconds || self.has_idled
    }
}

/// The limit on an output whose answer has `expected` bytes.
pub fn max_output(expected: usize) -> u64 {
    MAX_OUTPUT.max(expected as u64)
}

pub fn without_input(call: &Call, folder: &Path, limits: Limits) -> Result<Run> {
    piped(call, folder, Path::new("/dev/null"), limits, 0)
}

/// Runs a program in `folder`.
///
/// It writes to pipes, as a program that opens `/dev/stdout` anew would empty a file each time.
pub fn piped(
    call: &Call,
    folder: &Path,
    input: &Path,
    limits: Limits,
    expected: usize,
) -> Result<Run> {
    // Memory that is touched now costs the solution no time later.
    let mut texts = [vec![1; expected], Vec::new(), Vec::new()];
    texts[0].clear();
    let most = max_output(expected);
    let (socket, far_end) = UnixStream::pair()?;
    let mut launcher = launcher(call, input, limits, most)?
        .current_dir(folder)
        .stdin(OwnedFd::from(far_end))
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .process_group(0)
        .spawn()
        .context("cannot start the launcher")?;
    let pipes = [
        OwnedFd::from(launcher.stdout.take().context("it has no output")?),
        OwnedFd::from(launcher.stderr.take().context("it has no standard error")?),
        OwnedFd::from(socket.try_clone()?),
    ];
    // If this fails, the pipe keeps its usual size.
    #[cfg(target_os = "linux")]
    let _ = rustix::pipe::fcntl_setpipe_size(&pipes[0], PIECE);
    // Once the socket is closed, the launcher kills the solution.
    drain(pipes.map(File::from), &mut texts, most, || drop(socket.shutdown(Shutdown::Write)))?;
    // All that it has started is gone. The next run need not wait until it has ended itself.
    std::thread::spawn(move || launcher.wait());

    let [output, errors, report] = texts;
    let report = String::from_utf8_lossy(&report);
    let numbers: Vec<f64> = report.split(' ').map_while(|word| word.parse().ok()).collect();
    let [status, seconds, cpu_seconds, peak, has_idled] = numbers[..] else {
        bail!("{}", if report.is_empty() { "the launcher failed" } else { &report })
    };
    let overflow = (output.len().max(errors.len()) as u64 > most).then_some(most);
    let status = ExitStatus::from_raw(status as i32);
    Ok(Run {
        status,
        seconds,
        cpu_seconds,
        has_idled: has_idled != 0.0,
        peak: peak as u64,
        output,
        errors,
        overflow,
        made_files: Vec::new(),
    })
}

/// The launcher's command line, for an output of at most `most` bytes.
fn launcher(call: &Call, input: &Path, limits: Limits, most: u64) -> Result<Command> {
    let input = std::path::absolute(input)?;
    let sizes = [limits.megabytes * MEBIBYTE, call.file_bytes.unwrap_or(most + 1)];
    let mut launcher = Command::new(workspace::tool("launch")?);
    launcher.arg(&input).arg(limits.seconds.to_string()).args(sizes.map(|size| size.to_string()));
    if let Some(permit) = &call.permit {
        permit.hand_to(&mut launcher, call.scratch.as_deref());
    }
    for name in call.withheld_variables {
        launcher.env_remove(name);
    }
    launcher.envs(call.scratch.iter().map(|folder| ("TMPDIR", folder)));
    launcher.envs(call.variables.iter().cloned()).arg("--").args(&call.words);
    Ok(launcher)
}

/// Reads the pipes into `texts`, until the last one has closed and the others hold no more. Calls
/// `stop` if a text passes `most` bytes, or the user interrupts.
fn drain(pipes: [File; 3], texts: &mut [Vec<u8>; 3], most: u64, stop: impl Fn()) -> io::Result<()> {
    let mut open: Vec<usize> = vec![0, 1, 2];
    let mut piece = vec![0; PIECE];
    loop {
        let is_over = !open.contains(&2);
        let mut watches: Vec<PollFd> =
            open.iter().map(|&index| PollFd::new(&pipes[index], PollFlags::IN)).collect();
        match poll(&mut watches, Some(if is_over { &NO_WAIT } else { &POLL })) {
            Ok(0) if is_over => return Ok(()),
            Ok(_) | Err(rustix::io::Errno::INTR) => {}
            Err(error) => return Err(error.into()),
        }
        for (index, watch) in open.clone().into_iter().zip(&watches) {
            if !watch.revents().is_empty() {
                let count = (&pipes[index]).read(&mut piece)?;
                texts[index].extend_from_slice(&piece[..count]);
                if count == 0 || texts[index].len() as u64 > most {
                    open.retain(|&other| other != index);
                }
            }
        }
        if interrupt::is_pending() || texts.iter().any(|text| text.len() as u64 > most) {
            stop();
        }
    }
}
