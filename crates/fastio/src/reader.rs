//! Numbers, lists and batches, and the messages for those that are wrong.

use crate::error::{Error, Result};
use crate::field::Field;
use crate::plain::parse_plain;
use crate::source::{Source, CAPACITY};
use std::io::Read;

/// Numbers per batch: few enough to stay in the first-level cache.
const BATCH: usize = 2048;

/// A streaming, checked reader of unsigned integers.
///
/// It holds 64 KiB of input at a time, and waits for nothing after the character that ends the last
/// number asked for. Each method fails if a number is missing, malformed or out of range, or if the
/// input cannot be read.
pub struct Reader<'a> {
    pub(crate) source: Source<'a>,
    /// Tests turn this off to reach the portable path.
    pub(crate) vector: bool,
    /// How many numbers earlier calls have read.
    before: usize,
}

impl<'a> Reader<'a> {
    /// Reads from `input`, which needs no buffer of its own.
    pub fn new(input: impl Read + 'a) -> Self {
        Self { source: Source::new(Box::new(input), CAPACITY), vector: true, before: 0 }
    }

    /// Reads one number.
    pub fn number(&mut self, field: &Field) -> Result<u64> {
        let value = self.careful(field, 0, 0)?;
        self.before += 1;
        Ok(value)
    }

    /// Reads `len` numbers. Memory is taken only as they arrive.
    pub fn list(&mut self, field: &Field, len: usize) -> Result<Vec<u64>> {
        let (mut values, mut batch) = (Vec::new(), [0; BATCH]);
        while values.len() < len {
            match self.plain(field, &mut batch[..BATCH.min(len - values.len())]) {
                0 => values.push(self.careful(field, values.len(), len)?),
                count => values.extend(batch[..count].iter().map(|&value| value as u64)),
            }
        }
        self.before += len;
        Ok(values)
    }

    /// Reads `len` numbers without keeping them: `take` gets them in order, a batch at a time.
    ///
    /// `take` may refuse a number, with its index in the batch and a reason such as `is odd`; the
    /// error then gives its line and its text too. A value above `u32::MAX` is always too large.
    pub fn batches(
        &mut self,
        field: &Field,
        len: usize,
        mut take: impl FnMut(&[u32]) -> Result<(), (usize, String)>,
    ) -> Result {
        let (mut done, mut batch) = (0, [0; BATCH]);
        while done < len {
            let start = self.source.start;
            // After a short batch, get back to round positions, which suit a vectorised `take`.
            let count = self.plain(field, &mut batch[..(BATCH - done % BATCH).min(len - done)]);
            if count == 0 {
                match self.careful(field, done, len)? {
                    value if value < 1 << 32 => batch[0] = value as u32,
                    _ => return Err(self.refuse(field, done, len, "is too large")),
                }
            }
            if let Err((index, reason)) = take(&batch[..count.max(1)]) {
                if count > 0 {
                    // The batch is still in the buffer: walk it again, up to the culprit.
                    self.source.start = start;
                    (0..=index).try_for_each(|_| self.source.next_token())?;
                }
                return Err(self.refuse(field, done + index, len, &reason));
            }
            done += count.max(1);
        }
        self.before += len;
        Ok(())
    }

    fn plain(&mut self, field: &Field, batch: &mut [u32]) -> usize {
        let (count, bytes) = parse_plain(self.source.unread(), field, self.vector, batch);
        self.source.start += bytes;
        count
    }

    /// Reads the number at `index` of a list of `len`. Both are 0 for a number that stands alone.
    fn careful(&mut self, field: &Field, index: usize, len: usize) -> Result<u64> {
        self.source.next_token()?;
        field.parse(&self.source.token).map_err(|flaw| {
            let missing = &format!("is missing: {len} announced, {index} found");
            let flaw = match (&*self.source.token, len, self.before) {
                ("", 0, 0) => "is missing: the input is empty",
                ("", 0, _) => "is missing",
                ("", ..) => missing,
                _ => flaw,
            };
            let reason = format!("{flaw}; expected a whole number from {}", field.allowed);
            self.refuse(field, index, len, &reason)
        })
    }

    /// The error for the token just read.
    fn refuse(&self, field: &Field, index: usize, len: usize, reason: &str) -> Error {
        let (line, token) = (self.source.line(), &self.source.token);
        let mut text = format!("line {line}, number {}: {}", self.before + index + 1, field.name);
        if len > 0 {
            text += &(index + 1).to_string();
        }
        if !token.is_empty() {
            let shown: String = token.chars().take(24).collect();
            text += &format!(" = {shown:?}{}", if shown == *token { "" } else { "..." });
        }
        Error::new(format!("{text} {reason}"))
    }
}
