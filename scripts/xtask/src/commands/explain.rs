//! `explain.sh`: shows why an answer is right.

use crate::options::{bad_usage, BAD_USAGE};
use crate::problems::Problem;
use crate::{builder, progress, scratch};
use anyhow::Result;
use std::fs::File;
use std::io::{self, Read};
use std::path::PathBuf;
use std::process::{Command, Stdio};

/// More of a stream is left unread. It is many times the largest input of a contest.
const MAX_STREAM: u64 = 1 << 28;

#[derive(clap::Args)]
pub struct Options {
    #[arg(value_name = "NAME")]
    name: String,
    /// An input within the contest's limits, or - for standard input
    file: PathBuf,
    /// The answer to explain, counted from 1 [default: all]
    k: Option<u64>,
}

/// Returns whether the input is good.
pub fn run(Options { name, file, k }: &Options) -> Result<bool> {
    let problem = Problem::named(name)?;
    let reference = problem.reference()?;

    // A stream can be read only once, so it is copied to a file.
    let stream: Option<Box<dyn Read>> = match file.metadata() {
        _ if file.as_os_str() == "-" => Some(Box::new(io::stdin())),
        Ok(kind) if !kind.is_file() && !kind.is_dir() => Some(Box::new(File::open(file)?)),
        _ => None,
    };
    let mut copy = scratch::file(&[])?;
    let path = match stream {
        Some(stream) => io::copy(&mut stream.take(MAX_STREAM), &mut copy).map(|_| copy.path())?,
        None => file,
    };
    // The binary goes first, so that bad input gets exactly its errors.
    let mut binary = Command::new(builder::binary(&problem.folder)?);
    // One that is not built on `fastio` may take no FILE, and read standard input.
    let input = File::open(path).map_or_else(|_| Stdio::null(), Stdio::from);
    if !binary.arg(path).stdin(input).stdout(Stdio::null()).status()?.success() {
        return Ok(false);
    }

    let mut explain = reference.command("explain");
    explain.arg(path).args(k.map(|k| k.to_string()));
    let ending = explain.stdout(Stdio::inherit()).output()?;
    let errors = String::from_utf8_lossy(&ending.stderr);
    if ending.status.code() == Some(BAD_USAGE.into()) {
        return Err(bad_usage(errors.trim().trim_start_matches("error: ")));
    }
    errors.lines().for_each(progress::line);
    Ok(ending.status.success())
}
