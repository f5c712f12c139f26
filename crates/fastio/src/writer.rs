//! Buffered output.

use super::{decimal::write_decimal, Error, Label, Result};
use std::fs::File;
use std::io::{self, Seek, Write};

/// Output leaves in blocks of exactly this size. A pipe holds one, so it is read while the next is made.
const BLOCK: usize = 1 << 16;
/// The same for a file, which never makes us wait, and costs less in larger pieces.
const FILE_BLOCK: usize = 1 << 18;
/// Room for what runs over the end of a block. It is the most that one `Writer::put` may write.
const MARGIN: usize = 1024;

/// A buffered writer of numbers, each followed by a separator.
///
/// Each method fails if the output cannot be written. Without [`Writer::finish`], the last block is
/// never written; [`Program::run`](crate::Program::run) calls it.
pub struct Writer<'a> {
    output: Box<dyn Write + 'a>,
    buffer: Vec<u8>,
    block: usize,
    /// At most `block` between calls.
    len: usize,
}

impl<'a> Writer<'a> {
    /// Writes to `output`, which needs no buffer of its own.
    pub fn new(output: impl Write + 'a) -> Self {
        #[cfg(not(lean))]
        let output = super::retry::Patient(output);
        let buffer = vec![0; FILE_BLOCK + 1 + MARGIN];
        Self { output: Box::new(output), buffer, block: BLOCK, len: 0 }
    }

    /// Writes to standard output. `io::stdout` searches every block for a line feed, and hides some
    /// errors. A `File` does neither.
    pub(super) fn standard() -> Self {
        #[cfg(unix)]
        if let Ok(copy) = std::os::unix::io::AsFd::as_fd(&io::stdout()).try_clone_to_owned() {
            return Self::of_file(File::from(copy));
        }
        Self::new(io::stdout())
    }

    /// Writes in the blocks that suit `file`. A pipe or a terminal has no position.
    pub(super) fn of_file(mut file: File) -> Self {
        Self { block: file.stream_position().map_or(BLOCK, |_| FILE_BLOCK), ..Self::new(file) }
    }

    /// Writes `value`, then `separator`.
    #[inline(always)]
    pub fn number(&mut self, value: u64, separator: u8) -> Result {
        self.put(|room| {
            let len = write_decimal(value, room);
            room[len] = separator;
            len + 1
        })
    }

    /// Writes `value`, with a minus sign if it is negative, then `separator`.
    #[inline]
    pub fn signed(&mut self, value: i64, separator: u8) -> Result {
        // The number overwrites a sign that is not wanted, which spares a branch.
        self.buffer[self.len] = b'-';
        self.len += (value < 0) as usize;
        self.number(value.unsigned_abs(), separator)
    }

    /// Writes four labels: the fastest way for a long answer with few distinct values.
    #[inline]
    pub fn labels(&mut self, four: [&Label; 4]) -> Result {
        // `MARGIN` holds four labels whatever their `len` says, so the compiler drops the bounds checks.
        self.put(|room| four.iter().fold(0, |at, label| at + label.copy_to(&mut room[at..])))
    }

    /// Writes four labels `times` times, at the speed of a copy in memory.
    pub fn repeat(&mut self, four: [&Label; 4], mut times: usize) -> Result {
        let period: usize = four.iter().map(|label| label.len as usize).sum();
        while times > 0 {
            // Write them once, then double what is written, as far as the block goes.
            let start = self.len;
            let fit = times.min((self.block - self.len) / period.max(1));
            self.labels(four)?;
            while self.len < start + fit * period && fit > 1 {
                let more = (self.len - start).min(start + fit * period - self.len);
                self.buffer.copy_within(start..start + more, self.len);
                self.len += more;
            }
            times -= fit.max(1);
        }
        Ok(())
    }

    /// Writes `text`. If the whole output ends in a space, [`Writer::finish`] changes that one.
    pub fn text(&mut self, text: &str) -> Result {
        text.as_bytes().chunks(MARGIN).try_for_each(|piece| {
            self.put(|room| {
                room[..piece.len()].copy_from_slice(piece);
                piece.len()
            })
        })
    }

    /// Writes all that is left. A final space, from any method, becomes a line feed, so that a row
    /// of numbers needs no special last separator.
    pub fn finish(mut self) -> Result {
        if let Some(last @ b' ') = self.buffer[..self.len].last_mut() {
            *last = b'\n';
        }
        self.send(self.len)
    }

    /// Lets `fill` write to the start of some room, and say how much. A block is sent only once there
    /// is more, so that the last separator always stays within reach.
    #[inline(always)]
    fn put(&mut self, fill: impl FnOnce(&mut [u8]) -> usize) -> Result {
        self.len += fill(&mut self.buffer[self.len..self.len + MARGIN]);
        if self.len > self.block {
            self.send(self.block)?;
        }
        Ok(())
    }

    /// Writes the first `count` bytes. They leave the buffer even if that fails.
    #[cold]
    fn send(&mut self, count: usize) -> Result {
        let result =
            self.output.write_all(&self.buffer[..count]).and_then(|()| self.output.flush());
        self.buffer.copy_within(count..self.len, 0);
        self.len -= count;
        result.map_err(Error::of_write)
    }
}
