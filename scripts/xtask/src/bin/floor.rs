//! `floor BYTES` reads all of standard input, writes that many zero bytes and computes nothing.
//! The benchmark shows it as the least that a streaming solution could take.

use anyhow::{Context, Result};
use std::fs::File;
use std::io::{self, Read, Write};
use std::os::fd::AsFd;

const BLOCK: usize = 1 << 16;

fn main() -> Result<()> {
    let bytes: usize = std::env::args().nth(1).context("usage: floor BYTES")?.parse()?;
    let mut output = File::from(io::stdout().as_fd().try_clone_to_owned()?);
    let mut block = [0; BLOCK];
    while io::stdin().read(&mut block)? > 0 {}
    block.fill(0);
    for start in (0..bytes).step_by(BLOCK) {
        output.write_all(&block[..BLOCK.min(bytes - start)])?;
    }
    Ok(())
}
