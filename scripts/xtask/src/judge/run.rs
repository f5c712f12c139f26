//! Runs a program through the launcher, and collects what it writes.

use super::{interrupt, Limits, MAX_OUTPUT, MEBIBYTE};
use crate::workspace;
use anyhow::{bail, Context, Result};
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read};
use std::net::Shutdown;
use std::os::fd::{AsRawFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};

/// The most that is taken from a pipe at once, and that the output's pipe is asked to hold.
const PIECE: usize = 1 << 20;
const POLL_MILLISECONDS: i32 = 50;

pub struct Run {
    pub status: ExitStatus,
    pub seconds: f64,
    /// Of all its processes and threads.
    pub cpu_seconds: f64,
    /// The memory, in bytes.
    pub peak: u64,
    pub output: Vec<u8>,
    pub errors: Vec<u8>,
    /// The limit on the output, if it was passed.
    pub overflow: Option<u64>,
}

/// The limit on an output whose answer has `expected` bytes.
pub fn max_output(expected: usize) -> u64 {
    MAX_OUTPUT.max(expected as u64)
}

pub fn without_input(words: &[OsString], folder: &Path, limits: Limits) -> Result<Run> {
    piped(words, folder, Path::new("/dev/null"), limits, 0)
}

/// Runs a program in `folder`.
///
/// It writes to pipes, as a program that opens `/dev/stdout` anew would empty a file each time.
pub fn piped(
    words: &[OsString],
    folder: &Path,
    input: &Path,
    limits: Limits,
    expected: usize,
) -> Result<Run> {
    // Memory that is touched now costs the solution no time later.
    let mut texts = [vec![1; expected], Vec::new(), Vec::new()];
    texts[0].clear();
    let (most, (socket, far_end)) = (max_output(expected), UnixStream::pair()?);
    let mut launcher = Command::new(workspace::tool("launch")?)
        .arg(std::path::absolute(input)?)
        .args(limits.times().map(|seconds| seconds.to_string()))
        .args([limits.megabytes * MEBIBYTE, most + 1].map(|bytes| bytes.to_string()))
        .args(words)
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
    #[cfg(target_os = "linux")]
    // SAFETY: it takes no pointer. If it fails, the pipe keeps its usual size.
    unsafe {
        libc::fcntl(pipes[0].as_raw_fd(), libc::F_SETPIPE_SZ, PIECE as libc::c_int)
    };
    // Once the socket is closed, the launcher kills the solution.
    drain(pipes.map(File::from), &mut texts, most, || drop(socket.shutdown(Shutdown::Write)))?;
    launcher.wait()?;

    let [output, errors, report] = texts;
    let report = String::from_utf8_lossy(&report);
    let numbers: Vec<f64> = report.split(' ').map_while(|word| word.parse().ok()).collect();
    let [status, seconds, cpu_seconds, peak] = numbers[..] else {
        bail!("the launcher failed: {report}")
    };
    let overflow = (output.len().max(errors.len()) as u64 > most).then_some(most);
    let status = ExitStatus::from_raw(status as i32);
    Ok(Run { status, seconds, cpu_seconds, peak: peak as u64, output, errors, overflow })
}

/// Reads the pipes into `texts`, until the last one has closed and the others hold no more. Calls
/// `stop` if a text passes `most` bytes, or the user interrupts.
fn drain(pipes: [File; 3], texts: &mut [Vec<u8>; 3], most: u64, stop: impl Fn()) -> io::Result<()> {
    let watch =
        |pipe: &File| libc::pollfd { fd: pipe.as_raw_fd(), events: libc::POLLIN, revents: 0 };
    let (mut watches, mut piece) = (pipes.each_ref().map(watch), vec![0; PIECE]);
    loop {
        let is_over = watches[2].fd < 0;
        // SAFETY: the pointer is to three live entries. Those with a negative number are skipped.
        match unsafe {
            libc::poll(watches.as_mut_ptr(), 3, if is_over { 0 } else { POLL_MILLISECONDS })
        } {
            0 if is_over => return Ok(()),
            ..0 if io::Error::last_os_error().kind() == io::ErrorKind::Interrupted => continue,
            ..0 => return Err(io::Error::last_os_error()),
            _ => {}
        }
        for ((mut pipe, watch), text) in pipes.iter().zip(&mut watches).zip(&mut *texts) {
            if watch.revents != 0 {
                let count = pipe.read(&mut piece)?;
                text.extend_from_slice(&piece[..count]);
                if count == 0 || text.len() as u64 > most {
                    watch.fd = -1;
                }
            }
        }
        if interrupt::is_pending() || texts.iter().any(|text| text.len() as u64 > most) {
            stop();
        }
    }
}
