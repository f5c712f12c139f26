//! One run of one solution, and its verdict.

use crate::compare::{difference, Layout};
use crate::workspace;
use anyhow::{bail, Result};
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, IsTerminal, Read, Seek, SeekFrom};
use std::os::fd::OwnedFd;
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
}

pub struct Outcome {
    pub verdict: Verdict,
    pub seconds: f64,
    pub mebibytes: f64,
    /// What went wrong, in a few short lines.
    pub detail: String,
}

impl Outcome {
    pub fn print(&self, case: &str) {
        let Outcome { verdict, seconds, mebibytes, detail } = self;
        let label = paint(&format!("{verdict:?}"), *verdict == Verdict::AC);
        println!("{label} {seconds:7.3} s {mebibytes:7.1} MiB  {case}");
        detail.lines().for_each(|line| println!("     {line}"));
    }
}

/// Pads a verdict, and colours it on a terminal.
pub fn paint(label: &str, good: bool) -> String {
    if io::stdout().is_terminal() && std::env::var_os("NO_COLOR").is_none() {
        format!("\x1b[{}m{label:4}\x1b[0m", if good { 32 } else { 31 })
    } else {
        format!("{label:4}")
    }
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
        let (output, errors) = (tempfile::tempfile_in(&scratch)?, tempfile::tempfile_in(&scratch)?);
        let (memory, max_output) =
            (limits.megabytes * MEBIBYTE, MAX_OUTPUT.max(answer.len() as u64));
        let (socket, far_end) = UnixStream::pair()?;
        Command::new(workspace::tool("launch")?)
            .arg(input)
            .args([limits.seconds.to_string(), memory.to_string(), (max_output + 1).to_string()])
            .args(&self.0)
            .stdin(OwnedFd::from(far_end))
            .stdout(output.try_clone()?)
            .stderr(errors.try_clone()?)
            .process_group(0)
            .status()?;
        let report = io::read_to_string(socket)?;
        let numbers: Vec<f64> = report.split(' ').map_while(|word| word.parse().ok()).collect();
        let [status, seconds, peak] = numbers[..] else { bail!("the launcher failed: {report}") };
        let status = ExitStatus::from_raw(status as i32);

        let (verdict, detail) =
            if output.metadata()?.len().max(errors.metadata()?.len()) > max_output {
                (Verdict::OLE, format!("more than {} MiB of output", max_output / MEBIBYTE))
            } else if peak > memory as f64 {
                (Verdict::MLE, format!("the limit is {} MB", limits.megabytes))
            } else if seconds > limits.seconds {
                (Verdict::TLE, format!("the limit is {} s", limits.seconds))
            } else if !status.success() {
                (Verdict::RE, format!("{status}\n{}", last_lines(&tail(&errors, 600)?)))
            } else {
                let wrong = difference(answer, &tail(&output, max_output)?, layout);
                wrong.map_or((Verdict::AC, String::new()), |detail| (Verdict::WA, detail))
            };
        Ok(Outcome { verdict, seconds, mebibytes: peak / MEBIBYTE as f64, detail })
    }
}

fn tail(mut file: &File, most: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.seek(SeekFrom::Start(file.metadata()?.len().saturating_sub(most)))?;
    file.read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn last_lines(bytes: &[u8]) -> String {
    let text = String::from_utf8_lossy(bytes).replace(|c: char| c.is_control() && c != '\n', " ");
    let lines: Vec<&str> = text.trim_end().lines().collect();
    lines[lines.len().saturating_sub(8)..].join("\n")
}
