//! Where the bytes come from, and how to take only those that have arrived.
//!
//! All of a file has arrived. A pipe or a terminal may stay open after the last number, and then an
//! ordinary read would wait for ever.

use super::{retry::retry, text::READ_SIZE, Error, Result};
use std::io::{self, ErrorKind, Read};
use std::{fs::File, time::Duration};

/// The least to ask for in one read, since a file may grow.
const MIN_READ_SIZE: u64 = 4096;

/// No pipe holds more than this, so what comes after it had not yet arrived. Without such a limit,
/// an endless stream of blanks would never be answered.
const MAX_BACKLOG: usize = 1 << 20;

/// If a read found the pipe full, its writer may have been waiting for room. It gets this long to go on.
const GRACE: Duration = Duration::from_millis(100);

pub struct Input<'a> {
    bytes: Box<dyn Read + 'a>,
    /// A second handle to the same bytes, which tells a file from a pipe or a terminal.
    handle: Option<File>,
    /// Whether the latest read got all that it asked for.
    was_full: bool,
    /// How many bytes [`Input::read_arrived`] has taken.
    backlog: usize,
}

impl<'a> Input<'a> {
    /// An input that is taken to have arrived in full.
    pub fn complete(bytes: impl Read + 'a) -> Self {
        Self::with_handle(bytes, None)
    }

    /// What a path names, which may be a pipe too.
    pub fn of_file(file: File) -> Self {
        let handle = file.try_clone().ok();
        Self::with_handle(file, handle)
    }

    pub fn standard() -> Self {
        #[cfg(unix)]
        let copy = std::os::unix::io::AsFd::as_fd(&io::stdin()).try_clone_to_owned();
        #[cfg(windows)]
        let copy = std::os::windows::io::AsHandle::as_handle(&io::stdin()).try_clone_to_owned();
        #[cfg(not(any(unix, windows)))]
        let copy: io::Result<File> = Err(ErrorKind::Unsupported.into());
        Self::with_handle(io::stdin(), copy.ok().map(File::from))
    }

    pub(super) fn with_handle(bytes: impl Read + 'a, handle: Option<File>) -> Self {
        Self { bytes: Box::new(bytes), handle, was_full: false, backlog: 0 }
    }

    /// How many bytes to ask for at a time. To clear a full buffer would show in the time of a small file.
    pub fn read_size(&self) -> usize {
        let len = self.handle.as_ref().and_then(regular_len);
        len.map_or(READ_SIZE, |len| len.clamp(MIN_READ_SIZE, READ_SIZE as u64) as usize)
    }

    /// Fills the start of `room`, and returns how many bytes. That is 0 only at the end of the input.
    pub fn read(&mut self, room: &mut [u8]) -> Result<usize> {
        let count = retry(Duration::MAX, || self.bytes.read(room)).map_err(Error::of_read)?;
        self.was_full = count == room.len();
        Ok(count)
    }

    /// The same, but `None` in place of waiting.
    pub fn read_arrived(&mut self, room: &mut [u8]) -> Result<Option<usize>> {
        let stream = match &self.handle {
            Some(handle) if regular_len(handle).is_none() => handle,
            _ => return self.read(room).map(Some),
        };
        if self.backlog >= MAX_BACKLOG {
            return Ok(None);
        }
        let bytes = &mut self.bytes;
        let patience = if self.was_full { GRACE } else { Duration::ZERO };
        match retry(patience, || read_at_once(bytes, stream, room)) {
            Ok(count) => {
                self.was_full = count == room.len();
                self.backlog += count;
                Ok(Some(count))
            }
            Err(cause) if cause.kind() == ErrorKind::WouldBlock => Ok(None),
            Err(cause) => Err(Error::of_read(cause)),
        }
    }
}

/// The length of a regular file. Windows calls a pipe one too, but an empty one has no length.
fn regular_len(file: &File) -> Option<u64> {
    let facts = file.metadata().ok()?;
    (facts.is_file() && facts.len() > 0).then_some(facts.len())
}

/// Reads from `bytes`, whose other handle is `stream`. It fails with `WouldBlock` rather than wait.
#[cfg(unix)]
fn read_at_once(bytes: &mut dyn Read, stream: &File, room: &mut [u8]) -> io::Result<usize> {
    use std::os::unix::{io::OwnedFd, net::UnixStream};

    // Any descriptor has this switch, but the standard library offers it only on sockets. Other
    // programs share it, such as the shell, so it is on for just this one read.
    let switch = UnixStream::from(OwnedFd::from(stream.try_clone()?));
    switch.set_nonblocking(true).map_err(|_| ErrorKind::WouldBlock)?;
    let result = bytes.read(room);
    switch.set_nonblocking(false).and(result)
}

/// Elsewhere the standard library cannot ask, so only what was read with the numbers has arrived.
#[cfg(not(unix))]
fn read_at_once(_: &mut dyn Read, _: &File, _: &mut [u8]) -> io::Result<usize> {
    Err(ErrorKind::WouldBlock.into())
}
