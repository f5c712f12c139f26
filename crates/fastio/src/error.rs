//! What can go wrong, and which I/O failures only mean "try again".

use std::io::{self, ErrorKind};
use std::{fmt, time::Duration};

/// A result whose value and error have defaults.
pub type Result<T = (), E = Error> = std::result::Result<T, E>;

/// Why there is no answer: one line of text that names the place and the cause.
#[derive(Debug)]
pub struct Error {
    pub(super) message: String,
    /// Whoever read the output has stopped, as `head` does. That is nobody's fault.
    pub(super) pipe_closed: bool,
}

impl Error {
    /// An error that a solution finds after reading, such as an input without an answer.
    pub fn new(message: String) -> Self {
        Self { message, pipe_closed: false }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

/// Repeats a read or write that a signal interrupted, or that a non-blocking pipe put off.
pub fn retry<T>(mut transfer: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    loop {
        let result = transfer();
        match result.as_ref().map_err(io::Error::kind) {
            Err(ErrorKind::Interrupted) => {}
            Err(ErrorKind::WouldBlock) => std::thread::sleep(Duration::from_millis(1)),
            _ => return result,
        }
    }
}
