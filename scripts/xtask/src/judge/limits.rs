//! The time and the memory that a program may take.

use std::fmt;

pub const MEBIBYTE: u64 = 1 << 20;

#[derive(Clone, Copy)]
pub struct Limits {
    /// Of CPU time, in all processes and threads.
    pub seconds: f64,
    pub megabytes: u64,
}

impl fmt::Display for Limits {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} s, {} MB", self.seconds, self.megabytes)
    }
}
