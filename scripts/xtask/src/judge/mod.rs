//! One run of one solution, and its verdict.

pub mod cases;
mod compare;
pub mod report;

pub use compare::{Layout, WrongToken};

use crate::workspace;
use anyhow::{bail, Context, Result};
use std::ffi::OsString;
use std::fs::File;
use std::io;
use std::os::fd::OwnedFd;
use std::os::unix::fs::FileExt;
use std::os::unix::net::UnixStream;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Command, ExitStatus};

const MEBIBYTE: u64 = 1 << 20;
const MAX_OUTPUT: u64 = 256 * MEBIBYTE;

#[derive(Clone, Copy)]
pub struct Limits {
    pub seconds: f64,
    pub megabytes: u64,
}

impl Limits {
    /// For a contest whose limits are not known.
    pub const USUAL: Limits = Limits { seconds: 2.0, megabytes: 256 };
}

/// Options that replace a contest's limits.
#[derive(clap::Args)]
pub struct LimitOptions {
    /// Wall-clock time for each case [default: the contest's, or 2]
    #[arg(long, value_name = "SECONDS", value_parser = positive)]
    pub time_limit: Option<f64>,
    /// Peak resident memory, in units of 2^20 bytes [default: the contest's, or 256]
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u64).range(1..1 << 40))]
    pub memory_limit: Option<u64>,
}

fn positive(text: &str) -> Result<f64, &'static str> {
    let seconds = text.parse::<f64>().ok().filter(|seconds| seconds.is_finite() && *seconds > 0.0);
    seconds.ok_or("expected a number above 0")
}

impl LimitOptions {
    pub fn or(&self, default: Limits) -> Limits {
        let seconds = self.time_limit.unwrap_or(default.seconds);
        Limits { seconds, megabytes: self.memory_limit.unwrap_or(default.megabytes) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(clippy::upper_case_acronyms)]
pub enum Verdict {
    AC,
    WA,
    TLE,
    MLE,
    RE,
    OLE,
    /// The test itself cannot be used.
    FAIL,
}

pub struct Outcome {
    pub verdict: Verdict,
    pub seconds: f64,
    pub mebibytes: f64,
    /// What went wrong, in a few short lines.
    pub detail: String,
    /// A few lines of standard error, if it failed.
    pub errors: String,
    pub wrong_token: Option<WrongToken>,
    /// Whether it ended like a command that is misspelt or does not compile.
    pub never_started: bool,
}

/// A program and its arguments.
pub struct Solution(Vec<OsString>);

impl Solution {
    pub fn new(program: impl Into<OsString>, arguments: &[&str]) -> Solution {
        Solution([program.into()].into_iter().chain(arguments.iter().map(OsString::from)).collect())
    }

    pub fn shell(command: &str) -> Solution {
        Solution::new("sh", &["-c", command])
    }

    /// Runs the solution on `input`, and compares its output with `answer`.
    pub fn judge(
        &self,
        input: &Path,
        answer: &[u8],
        limits: Limits,
        layout: Layout,
    ) -> Result<Outcome> {
        // Files rather than pipes: nothing blocks, and the judge takes no time from the solution.
        let scratch = workspace::target("scratch")?;
        let cannot_keep = || format!("the judge cannot keep the output in {}", scratch.display());
        let new_file = || tempfile::tempfile_in(&scratch).with_context(cannot_keep);
        let (output, errors) = (new_file()?, new_file()?);
        let max_output = MAX_OUTPUT.max(answer.len() as u64);
        let Measures { status, seconds, peak, has_read } =
            self.launch(input, limits, max_output, [&output, &errors])?;

        let [output_len, errors_len] = [output.metadata()?.len(), errors.metadata()?.len()];
        let longest = output_len.max(errors_len);
        if longest <= max_output {
            // A solution whose writes failed is not to blame, and most do not even notice. So the
            // judge tries to write where the solution stopped.
            output.write_all_at(&[1; 1 << 16], longest).with_context(cannot_keep)?;
        }
        let mut wrong_token = None;
        let (verdict, detail) = if longest > max_output {
            (Verdict::OLE, format!("more than {} MiB of output", max_output / MEBIBYTE))
        } else if peak > limits.megabytes * MEBIBYTE {
            (Verdict::MLE, format!("the limit is {} MB", limits.megabytes))
        } else if seconds > limits.seconds {
            (Verdict::TLE, format!("the limit is {} s", limits.seconds))
        } else if !status.success() {
            (Verdict::RE, status.to_string())
        } else if let Some((detail, token)) =
            compare::difference(answer, &read(&output, 0..output_len)?, layout)
        {
            wrong_token = token;
            (Verdict::WA, detail)
        } else {
            (Verdict::AC, String::new())
        };

        // A shell says 126 or 127 if it cannot run a program, and more for a crash. An interpreter
        // that cannot load one just complains.
        let complained = !has_read && output_len == 0 && errors_len > 0;
        let never_started =
            status.code().is_some_and(|code| code < 128 && (code >= 126 || complained));
        let errors = match verdict {
            Verdict::WA | Verdict::RE => excerpt(&errors, errors_len, verdict == Verdict::RE)?,
            _ => String::new(),
        };
        let mebibytes = peak as f64 / MEBIBYTE as f64;
        Ok(Outcome { verdict, seconds, mebibytes, detail, errors, wrong_token, never_started })
    }

    fn launch(
        &self,
        input: &Path,
        limits: Limits,
        max_output: u64,
        [output, errors]: [&File; 2],
    ) -> Result<Measures> {
        let (socket, far_end) = UnixStream::pair()?;
        Command::new(workspace::tool("launch")?)
            .arg(input)
            .arg(limits.seconds.to_string())
            .args([limits.megabytes * MEBIBYTE, max_output + 1].map(|bytes| bytes.to_string()))
            .args(&self.0)
            .stdin(OwnedFd::from(far_end))
            .stdout(output.try_clone()?)
            .stderr(errors.try_clone()?)
            .process_group(0)
            .status()
            .context("cannot start the launcher")?;
        let report = io::read_to_string(socket)?;
        let numbers: Vec<f64> = report.split(' ').map_while(|word| word.parse().ok()).collect();
        let [status, seconds, peak, read] = numbers[..] else {
            bail!("the launcher failed: {report}")
        };
        Ok(Measures {
            status: ExitStatus::from_raw(status as i32),
            seconds,
            peak: peak as u64,
            has_read: read > 0.0,
        })
    }
}

struct Measures {
    status: ExitStatus,
    seconds: f64,
    /// In bytes.
    peak: u64,
    has_read: bool,
}

fn read(file: &File, range: std::ops::Range<u64>) -> io::Result<Vec<u8>> {
    let mut bytes = vec![0; (range.end - range.start) as usize];
    file.read_exact_at(&mut bytes, range.start).map(|()| bytes)
}

/// The last lines of standard error, and `with_start` the first too, where a sanitizer puts the cause.
fn excerpt(file: &File, len: u64, with_start: bool) -> io::Result<String> {
    const BYTES: u64 = 700;
    const LINES: usize = 7;
    let whole_lines = |bytes: &[u8]| {
        bytes.split_inclusive(|&byte| byte == b'\n').map(<[u8]>::len).collect::<Vec<usize>>()
    };
    let start = read(file, 0..if with_start { len.min(BYTES) } else { 0 })?;
    let start = &start[..whole_lines(&start).iter().take(LINES).sum()];
    let end = read(file, len.saturating_sub(BYTES).max(start.len() as u64)..len)?;
    let end = &end[end.len() - whole_lines(&end).iter().rev().take(LINES).sum::<usize>()..];
    let parts: &[&[u8]] = match (start.len() + end.len()) as u64 == len {
        true => &[start, end],
        false => &[start.trim_ascii_end(), b"\n...\n", end],
    };
    Ok(report::printable(&parts.concat()).trim_matches('\n').to_string())
}
