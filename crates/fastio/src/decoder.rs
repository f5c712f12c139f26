//! Bytes in, UTF-8 out. A byte-order mark selects UTF-16; anything else passes through untouched.

use crate::error::retry;
use std::io::{self, Read};

#[derive(Clone, Copy, PartialEq)]
enum Encoding {
    Unknown,
    Utf8,
    /// `high` is the place of the high byte in each pair.
    Utf16 {
        high: usize,
    },
}

pub struct Decoder<'a> {
    input: Box<dyn Read + 'a>,
    encoding: Encoding,
    /// Half of a UTF-16 unit, or of the mark, that the last read cut off.
    odd_byte: Option<u8>,
}

impl<'a> Decoder<'a> {
    pub fn new(input: Box<dyn Read + 'a>) -> Decoder<'a> {
        Decoder { input, encoding: Encoding::Unknown, odd_byte: None }
    }

    /// Fills the start of `out`, which has 3 bytes or more. Returns 0 only at the end of the input.
    pub fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        if self.encoding == Encoding::Utf8 {
            return retry(|| self.input.read(out));
        }
        loop {
            // Two bytes of UTF-16 become at most three of UTF-8.
            let room = out.len() / 3 * 2;
            let held = self.odd_byte.is_some() as usize;
            out[0] = self.odd_byte.take().unwrap_or(0);
            let count = retry(|| self.input.read(&mut out[held..room]))?;
            let raw = &out[..held + count];
            if self.encoding == Encoding::Unknown {
                self.encoding = match raw {
                    [0xFE, 0xFF, ..] => Encoding::Utf16 { high: 0 },
                    [0xFF, 0xFE, ..] => Encoding::Utf16 { high: 1 },
                    [0xFE | 0xFF] => Encoding::Unknown,
                    _ => Encoding::Utf8,
                };
            }
            if self.encoding == Encoding::Utf8 {
                return Ok(raw.len());
            }
            if count == 0 {
                // A file cut in the middle of a unit must not pass for a whole one.
                out[0] = 0xFF;
                return Ok(held);
            }
            self.odd_byte = raw.chunks_exact(2).remainder().first().copied();
            if let (Encoding::Utf16 { high }, 2..) = (self.encoding, raw.len()) {
                let text = from_utf16(raw, high);
                out[..text.len()].copy_from_slice(text.as_bytes());
                return Ok(text.len());
            }
        }
    }
}

/// A surrogate is never a digit or a blank, so each is replaced without looking for its partner.
fn from_utf16(raw: &[u8], high: usize) -> String {
    let units = raw.chunks_exact(2).map(|pair| (pair[high] as u32) << 8 | pair[1 - high] as u32);
    units.map(|unit| char::from_u32(unit).unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}
