//! What can go wrong.

use std::{fmt, io};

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

    pub(super) fn of_read(cause: io::Error) -> Self {
        Self::new(format!("cannot read: {cause}"))
    }

    pub(super) fn of_write(cause: io::Error) -> Self {
        let pipe_closed = cause.kind() == io::ErrorKind::BrokenPipe;
        Self { message: format!("cannot write the answer: {cause}"), pipe_closed }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.message)
    }
}

impl std::error::Error for Error {}
