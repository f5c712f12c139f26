//! The writer that a lean submission may hold in place of the full one.
//!
//! It gives the same bytes. To stay short it keeps the whole answer until the end, and has no labels.

use super::{decimal::write_decimal, error::write, Result};
use std::io::Write;

pub struct Writer<'a> {
    pub(super) output: Box<dyn Write + 'a>,
    bytes: Vec<u8>,
}

impl<'a> Writer<'a> {
    pub fn new(output: impl Write + 'a) -> Self {
        Self { output: Box::new(output), bytes: Vec::new() }
    }

    #[inline]
    pub fn number(&mut self, value: u64, separator: u8) -> Result {
        // The digits go straight to their place, as a copy of any length would be a call.
        let start = self.bytes.len();
        self.bytes.extend([0; 20]);
        let len = write_decimal(value, &mut self.bytes[start..]);
        self.bytes.truncate(start + len);
        self.bytes.push(separator);
        Ok(())
    }

    pub fn signed(&mut self, value: i64, separator: u8) -> Result {
        self.bytes.extend((value < 0).then_some(b'-'));
        self.number(value.unsigned_abs(), separator)
    }

    pub fn text(&mut self, text: &str) -> Result {
        self.bytes.extend(text.bytes());
        Ok(())
    }

    pub fn finish(mut self) -> Result {
        if let Some(last @ b' ') = self.bytes.last_mut() {
            *last = b'\n';
        }
        write(&mut self.output, &self.bytes)
    }
}
