//! Standard output, where a failed write is an error like any other.

use anyhow::{Context, Result};
use std::io::{self, Write};

/// Prints `text` and a line break.
pub fn line(text: &str) -> Result<()> {
    bytes(format!("{text}\n").as_bytes())
}

pub fn bytes(bytes: &[u8]) -> Result<()> {
    let mut stdout = io::stdout().lock();
    match stdout.write_all(bytes).and_then(|()| stdout.flush()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        result => result.context("cannot write to standard output"),
    }
}

/// Lets the tool go on after `| head` has ended, as it still has a file to write.
pub fn outlive_reader() {
    // SAFETY: it takes no pointer.
    unsafe { libc::signal(libc::SIGPIPE, libc::SIG_IGN) };
}
