//! What the command lines of several scripts share.

pub mod replay;
pub mod yours;

use anyhow::{anyhow, Result};
use std::fmt;

/// The exit code for bad usage, which is clap's too.
pub const BAD_USAGE: u8 = 2;

/// The error for a command line that clap takes, but that cannot be obeyed.
#[derive(Debug)]
pub struct BadUsage(String);

impl fmt::Display for BadUsage {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0)
    }
}

pub fn bad_usage(message: impl ToString) -> anyhow::Error {
    anyhow!(BadUsage(message.to_string()))
}

/// An option that counts from 1, and whose limit depends on the NAME.
pub fn at_most(option: &str, value: u64, most: u64) -> Result<u64> {
    if !(1..=most).contains(&value) {
        return Err(bad_usage(format!("{option} must be from 1 to {most}")));
    }
    Ok(value)
}
