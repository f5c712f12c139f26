//! The reader that a lean submission holds in place of the full one.
//!
//! It has the same methods, and accepts and refuses the same input. To stay short it counts no
//! lines, words fewer causes, and parses nothing ahead.

use super::plain::{self, BATCH};
use super::text::{is_invisible, CTRL_Z, MAX_TOKEN, READ_SIZE};
use super::{error::read, Error, Field, Result};
use std::io::{self, BufRead, BufReader, Read};
use std::{ops::RangeInclusive, str::FromStr};

pub struct Reader<'a> {
    input: BufReader<Box<dyn Read + 'a>>,
    /// The first byte tells the encoding: no UTF-8 text starts like a UTF-16 byte-order mark.
    first: Option<u8>,
    /// How many numbers have been read.
    read: usize,
}

impl<'a> Reader<'a> {
    pub fn new(input: impl Read + 'a) -> Self {
        Self { input: BufReader::with_capacity(READ_SIZE, Box::new(input)), first: None, read: 0 }
    }

    /// With a small buffer, which is quicker to make and has more edges to test.
    #[cfg(any(test, feature = "testing"))]
    pub(super) fn with_read_size(input: impl Read + 'a, size: usize) -> Self {
        Self { input: BufReader::with_capacity(size, Box::new(input)), ..Self::new(io::empty()) }
    }

    pub fn count(&mut self, name: &'static str, range: RangeInclusive<usize>) -> Result<usize> {
        Ok(self.careful(&Field::new(name, *range.start() as u64..=*range.end() as u64))? as usize)
    }

    #[inline]
    pub fn number(&mut self, field: &Field) -> Result<u64> {
        // A plain number within 19 bytes, which cannot overflow.
        let (mut value, mut blanks) = (0, 0);
        for (at, &byte) in (0..19).zip(self.unread()) {
            match byte {
                b'0'..=b'9' => value = 10 * value + (byte - b'0') as u64,
                b'\t'..=b'\r' | b' ' if at == blanks => blanks += 1,
                b'\t'..=b'\r' | b' ' if field.range.contains(&value) => {
                    self.input.consume(at + 1);
                    self.read += 1;
                    return Ok(value);
                }
                _ => break,
            }
        }
        self.careful(field)
    }

    pub fn signed(&mut self, field: &Field<i64>) -> Result<i64> {
        self.careful(field)
    }

    pub fn list(&mut self, field: &Field, len: usize) -> Result<Vec<u64>> {
        let mut values = Vec::with_capacity(len.min(READ_SIZE));
        for _ in 0..len {
            values.push(self.number(field)?);
        }
        Ok(values)
    }

    pub fn signed_list(&mut self, field: &Field<i64>, len: usize) -> Result<Vec<i64>> {
        (0..len).map(|_| self.signed(field)).collect()
    }

    pub fn wide_batches(
        &mut self,
        field: &Field,
        len: usize,
        mut take: impl FnMut(&[u64]) -> Result<(), (usize, String)>,
    ) -> Result {
        (1..=len).try_for_each(|position| {
            take(&[self.number(field)?]).map_err(|(_, why)| self.refusal(field, position, 0, &why))
        })
    }

    pub fn batches(
        &mut self,
        field: &Field,
        len: usize,
        mut take: impl FnMut(&[u32]) -> Result<(), (usize, String)>,
    ) -> Result {
        let (mut batch, mut done) = ([0; BATCH], 0);
        while done < len {
            let room = &mut batch[..plain::batch_len(done, len)];
            let (mut count, bytes) = plain::narrow(self.unread(), field, true, room);
            self.input.consume(bytes);
            self.read += count;
            if count == 0 {
                let value = plain::narrowed(self.careful(field)?);
                (room[0], count) = (value.map_err(|why| self.refusal(field, done + 1, 0, why))?, 1);
            }
            done += count;
            take(&room[..count]).map_err(|(culprit, why)| {
                self.refusal(field, done, (count - 1).saturating_sub(culprit), &why)
            })?;
        }
        Ok(())
    }

    /// The error for a good number that the caller refuses. It stands `back` before the latest
    /// number, which is at `position` in its list.
    fn refusal(&self, field: &Field, position: usize, back: usize, why: &str) -> Error {
        Error::new(format!("number {}: {}{} {why}", self.read - back, field.name, position - back))
    }

    #[cfg(any(lean = "reader", test))]
    pub(super) fn has_leftovers(&self) -> bool {
        self.input.buffer().iter().any(u8::is_ascii_graphic)
    }

    /// What a fast path may read. In UTF-16, half of a character can look like a digit.
    fn unread(&self) -> &[u8] {
        match self.first {
            Some(0xFE | 0xFF) => &[],
            _ => self.input.buffer(),
        }
    }

    /// Reads the next token, whatever it is.
    fn careful<T: Ord + FromStr>(&mut self, field: &Field<T>) -> Result<T> {
        let mut token = String::new();
        while token.len() <= MAX_TOKEN {
            match self.next_char()? {
                Some(CTRL_Z) => self.input = Reader::new(io::empty()).input,
                Some(c) if token.is_empty() && (c.is_whitespace() || is_invisible(c)) => {}
                Some(c) if !c.is_whitespace() => token.push(c),
                _ => break,
            }
        }
        self.read += 1;
        let flaw = match token.trim_end_matches(is_invisible).parse() {
            _ if token.is_empty() => "is missing".into(),
            _ if token.len() > MAX_TOKEN => "is too long".into(),
            Ok(value) if field.range.contains(&value) => return Ok(value),
            _ => format!(
                "= {:?} is not a whole number from {}",
                format!("{token:.24}"),
                field.allowed
            ),
        };
        Err(Error::new(format!("number {}: {} {flaw}", self.read, field.name.trim_end())))
    }

    /// `None` at the end of the input, and `?` for a broken character. Waits for no byte past the character.
    fn next_char(&mut self) -> Result<Option<char>> {
        let (mut bytes, mut len) = ([0; 4], 0);
        while read(&mut self.input, &mut bytes[len..=len])? > 0 {
            len += 1;
            let c = match (*self.first.get_or_insert(bytes[0]), &bytes[..len]) {
                (0xFF, &[a, b]) | (0xFE, &[b, a]) => char::from_u32(a as u32 + 256 * b as u32),
                (0xFE | 0xFF, _) => continue,
                (_, bytes) => match std::str::from_utf8(bytes) {
                    Err(flaw) if flaw.error_len().is_none() => continue,
                    text => text.unwrap_or("").chars().next(),
                },
            };
            return Ok(c.or(Some('?')));
        }
        Ok((len > 0).then_some('?'))
    }
}
