//! What can go wrong, and which I/O failures only mean "try again".

use std::fmt;
use std::io::{self, ErrorKind};
use std::time::Duration;

/// Why there is no answer: one line of text that names the place and the cause.
#[derive(Debug)]
pub struct Error {
    message: String,
    /// Nobody reads the output any more, which is no fault of the program or its input.
    pub(crate) closed_pipe: bool,
}

impl Error {
    /// An error that a solution finds after reading, such as an input without an answer.
    pub fn new(message: String) -> Error {
        Error { message, closed_pipe: false }
    }

    pub(crate) fn writing(cause: io::Error) -> Error {
        let closed_pipe = cause.kind() == ErrorKind::BrokenPipe;
        Error { message: format!("cannot write the answer: {cause}"), closed_pipe }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

/// Repeats a read or write that a signal interrupted, or that a non-blocking pipe put off.
pub(crate) fn retry<T>(mut transfer: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    loop {
        match transfer() {
            Err(cause) if cause.kind() == ErrorKind::Interrupted => {}
            Err(cause) if cause.kind() == ErrorKind::WouldBlock => {
                std::thread::sleep(Duration::from_millis(1));
            }
            result => return result,
        }
    }
}
