//! Buffered output.

use crate::error::{retry, Error};
use crate::label::{self, Label, WIDTH};
use std::io::{ErrorKind, Write};

/// Output leaves in blocks of exactly this size, which fill whole pages of a file.
const BLOCK: usize = 1 << 16;
/// Room for what runs over the end of a block.
const MARGIN: usize = 2048;

/// A buffered writer of numbers, each followed by a separator.
///
/// Each method fails if the output cannot be written. Without [`Writer::finish`], the last block is
/// never written; [`run`](crate::run) calls it.
pub struct Writer<'a> {
    output: Box<dyn Write + 'a>,
    buffer: Vec<u8>,
    /// At most `BLOCK` between calls, and 0 only before the first.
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
    pub fn labels<'b>(&mut self, fours: impl Iterator<Item = [&'b Label; 4]>) -> Result<(), Error> {
        let mut length = self.length;
        for four in fours {
            // Three lengths of one byte each stay inside this, so one bounds check serves all four.
            let out = &mut self.buffer[length..length + 3 * 255 + WIDTH];
            let mut at = 0;
            for label in four {
                at += label.copy_to(&mut out[at..]);
            }
            length += at;
            if length > BLOCK {
                self.length = length;
                self.spill()?;
                length = self.length;
            }
        }
        self.length = length;
        Ok(())
    }

    /// Turns the last separator into a line feed, and writes all that is left.
    pub fn finish(mut self) -> Result<(), Error> {
        if let Some(last) = self.buffer[..self.length].last_mut() {
            *last = b'\n';
        }
        self.send(self.length)?;
        retry(|| self.output.flush().map(|()| 0)).map(drop).map_err(Error::writing)
    }

    /// Sends a block once there is more, so that the last separator always stays within reach.
    #[inline]
    fn spill(&mut self) -> Result<(), Error> {
        if self.length > BLOCK {
            self.send(BLOCK)?;
        }
        Ok(())
    }

    #[cold]
    fn send(&mut self, count: usize) -> Result<(), Error> {
        let (output, mut unsent) = (&mut self.output, &self.buffer[..count]);
        let mut result = Ok(());
        while !unsent.is_empty() && result.is_ok() {
            match retry(|| output.write(unsent)) {
                Ok(0) => result = Err(ErrorKind::WriteZero.into()),
                Ok(sent) => unsent = &unsent[sent..],
                Err(cause) => result = Err(cause),
            }
        }
        self.buffer.copy_within(count..self.length, 0);
        self.length -= count;
        result.map_err(Error::writing)
    }
}
