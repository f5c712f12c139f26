//! What can go wrong, and reads and writes that tell a failure from a mere "try again".

use std::io::{self, ErrorKind, Read, Write};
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
fn retry<T>(mut transfer: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    loop {
        let result = transfer();
        match result.as_ref().map_err(io::Error::kind) {
            Err(ErrorKind::Interrupted) => {}
            Err(ErrorKind::WouldBlock) => std::thread::sleep(Duration::from_millis(1)),
            _ => return result,
        }
    }
}

/// Fills the start of `room`, and returns how many bytes. That is 0 only at the end of the input.
pub(super) fn read(input: &mut dyn Read, room: &mut [u8]) -> Result<usize> {
    retry(|| input.read(room)).map_err(|cause| Error::new(format!("cannot read: {cause}")))
}

/// Writes all of `bytes`.
pub(super) fn write(output: &mut dyn Write, mut bytes: &[u8]) -> Result {
    let failure = |cause: io::Error| Error {
        message: format!("cannot write the answer: {cause}"),
        pipe_closed: cause.kind() == ErrorKind::BrokenPipe,
    };
    while !bytes.is_empty() {
        match retry(|| output.write(bytes)).map_err(failure)? {
            0 => return Err(failure(ErrorKind::WriteZero.into())),
            sent => bytes = &bytes[sent..],
        }
    }
    retry(|| output.flush()).map_err(failure)
}
