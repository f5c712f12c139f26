//! `explain.sh`: shows why an answer is right.

use crate::builder;
use crate::problems::Problem;
use crate::workspace;
use anyhow::{Context, Result};
use std::fs::File;
use std::io::{self, BufWriter, Read, Write};
use std::path::PathBuf;
use std::process::{Command, Stdio};

/// More of a stream is left unread. It is many times the largest input of a contest.
const MAX_STREAM: u64 = 1 << 28;

#[derive(clap::Args)]
pub struct Options {
    #[arg(value_name = "NAME")]
    name: Problem,
    /// An input within the contest's limits, or - for standard input
    file: PathBuf,
    /// The answer to explain, counted from 1 [default: all]
    k: Option<u64>,
}

/// Returns whether the input is good.
pub fn run(Options { name, file, k }: &Options) -> Result<bool> {
    let explainer = name.reference()?.explainer;
    let explainer = explainer.with_context(|| format!("{} has no explanations", name.name))?;

    // A stream can be read only once, so it is copied to a file.
    let stream: Option<Box<dyn Read>> = match file.metadata() {
        _ if file.as_os_str() == "-" => Some(Box::new(io::stdin())),
        Ok(kind) if !kind.is_file() && !kind.is_dir() => Some(Box::new(File::open(file)?)),
        _ => None,
    };
    let mut copy = workspace::scratch_file(&[])?;
    let path = match stream {
        Some(stream) => io::copy(&mut stream.take(MAX_STREAM), &mut copy).map(|_| copy.path())?,
        None => file,
    };
    // The binary goes first, so that bad input gets exactly its errors.
    let mut binary = Command::new(builder::build(&name.folder(), "src/main.rs", "--bins")?);
    if !binary.arg(path).stdout(Stdio::null()).status()?.success() {
        return Ok(false);
    }

    let (input, answers) = (explainer.read)(&workspace::read(path)?)?;
    let k = k.map(|k| super::at_most("K", k, answers as u64) as usize);
    let mut output = BufWriter::new(io::stdout().lock());
    (explainer.write)(&input, k, &mut output)?;
    output.flush()?;
    Ok(true)
}
