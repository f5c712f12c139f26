//! Standard output, where a failed write is an error like any other.

use anyhow::{Context, Result};
use std::io::{self, Write};

/// Prints `text` and a line break.
pub fn line(text: &str) -> Result<()> {
    bytes(format!("{text}\n").as_bytes())
}

pub fn bytes(bytes: &[u8]) -> Result<()> {
    let mut stdout = io::stdout().lock();
    stdout.write_all(bytes).and_then(|()| stdout.flush()).context("cannot write to standard output")
}
