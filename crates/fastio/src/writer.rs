//! Buffered output.

use crate::error::{retry, Error};
use crate::label::{self, Label};
use std::io::{self, Write};

/// Output leaves in blocks of exactly this size, which fill whole pages of a file.
const BLOCK: usize = 1 << 16;
/// Room for what runs over the end of a block. It holds four labels whatever their length bytes
/// say, which lets the compiler drop the bounds checks.
const MARGIN: usize = 1024;

/// A buffered writer of numbers, each followed by a separator.
///
/// Each method fails if the output cannot be written. Without [`Writer::finish`], the last block is
/// never written; [`run`](crate::run) calls it.
pub struct Writer<'a> {
    output: Box<dyn Write + 'a>,
    buffer: Vec<u8>,
    /// At most `BLOCK` between calls.
    length: usize,
}

impl<'a> Writer<'a> {
    /// Writes to `output`, which needs no buffer of its own.
    pub fn new(output: impl Write + 'a) -> Writer<'a> {
        Writer { output: Box::new(output), buffer: vec![0; BLOCK + MARGIN], length: 0 }
    }

    /// Writes `value`, then `separator`.
    #[inline]
    pub fn number(&mut self, value: u64, separator: u8) -> Result<(), Error> {
        self.length += label::format(value, separator, &mut self.buffer[self.length..]);
        self.spill()
    }

    /// Writes `text` as it is.
    pub fn text(&mut self, text: &str) -> Result<(), Error> {
        for byte in text.bytes() {
            self.buffer[self.length] = byte;
            self.length += 1;
            self.spill()?;
        }
        Ok(())
    }

    /// Writes labels, four at a step: the fastest way for a long answer with few distinct values.
    #[inline]
    pub fn labels<'b>(
        &mut self,
        mut fours: impl Iterator<Item = [&'b Label; 4]>,
    ) -> Result<(), Error> {
        loop {
            let (buffer, mut length) = (&mut self.buffer[..BLOCK + MARGIN], self.length);
            while length <= BLOCK {
                let four = match fours.next() {
                    Some(four) => four,
                    None => break,
                };
                for label in four {
                    length += label.copy_to(&mut buffer[length..]);
                }
            }
            self.length = length;
            if length <= BLOCK {
                return Ok(());
            }
            self.send(BLOCK)?;
        }
    }

    /// Writes the same four labels `times` times, at the speed of a memory copy.
    pub fn repeat(&mut self, four: [Label; 4], mut times: usize) -> Result<(), Error> {
        while times > 0 {
            let start = self.length;
            for label in four {
                self.length += label.copy_to(&mut self.buffer[self.length..]);
            }
            // Double what is written, as far as the block goes.
            let (period, mut done) = (self.length - start, 1);
            let fit = times.min((BLOCK - start) / period);
            while done < fit {
                let more = done.min(fit - done);
                self.buffer.copy_within(start..start + more * period, self.length);
                self.length += more * period;
                done += more;
            }
            times -= done;
            self.spill()?;
        }
        Ok(())
    }

    /// Turns a final space into a line feed, and writes all that is left.
    pub fn finish(mut self) -> Result<(), Error> {
        if let Some(last @ b' ') = self.buffer[..self.length].last_mut() {
            *last = b'\n';
        }
        self.send(self.length)?;
        retry(|| self.output.flush()).map_err(Error::writing)
    }

    /// Sends a block once there is more, so that the last separator always stays within reach.
    #[inline]
    fn spill(&mut self) -> Result<(), Error> {
        if self.length > BLOCK {
            self.send(BLOCK)?;
        }
        Ok(())
    }

    /// Writes the first `count` bytes. They leave the buffer even if that fails.
    #[cold]
    fn send(&mut self, count: usize) -> Result<(), Error> {
        let result = write_all(&mut self.output, &self.buffer[..count]);
        self.buffer.copy_within(count..self.length, 0);
        self.length -= count;
        result.map_err(Error::writing)
    }
}

fn write_all(output: &mut dyn Write, mut bytes: &[u8]) -> io::Result<()> {
    while !bytes.is_empty() {
        match retry(|| output.write(bytes))? {
            0 => return Err(io::ErrorKind::WriteZero.into()),
            sent => bytes = &bytes[sent..],
        }
    }
    Ok(())
}
