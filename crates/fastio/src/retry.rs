//! Reads and writes that tell a failure from a mere "try again".

use std::io::{self, ErrorKind, Write};
use std::time::Duration;

/// How long to sleep before a non-blocking pipe is tried again.
const RETRY_DELAY: Duration = Duration::from_millis(1);

/// Repeats a read or write that a signal interrupted, or that a non-blocking pipe put off. It gives
/// up on the pipe once it has slept for `patience`.
pub fn retry<T>(
    mut patience: Duration,
    mut transfer: impl FnMut() -> io::Result<T>,
) -> io::Result<T> {
    loop {
        let result = transfer();
        match result.as_ref().map_err(io::Error::kind) {
            Err(ErrorKind::Interrupted) => {}
            Err(ErrorKind::WouldBlock) if patience >= RETRY_DELAY => {
                std::thread::sleep(RETRY_DELAY);
                patience -= RETRY_DELAY;
            }
            _ => return result,
        }
    }
}

/// An output that is tried again for as long as it takes.
pub struct Patient<Output>(pub Output);

impl<Output: Write> Write for Patient<Output> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        retry(Duration::MAX, || self.0.write(bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        retry(Duration::MAX, || self.0.flush())
    }
}
