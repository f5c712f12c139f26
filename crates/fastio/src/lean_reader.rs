//! A short reader of checked integers, for a judge, which shows no messages.
//!
//! It accepts any blanks and line ends, UTF-8 and UTF-16, and refuses whatever is no number in range.
//! To stay short it counts no lines, words few causes, and parses nothing ahead.

use super::plain::{self, BATCH};
use super::text::{is_invisible, is_more_input, CTRL_Z, MAX_TOKEN, READ_SIZE};
use super::{error::read, Error, Field, Result};
use std::io::{self, BufRead, BufReader, Read};
use std::{ops::RangeInclusive, str::FromStr};

/// Each method fails if a number is missing, malformed or out of range. The reader owns its input,
/// and takes more of it than the numbers asked for, so nothing else can read on from there.
pub struct Reader<'a> {
    input: BufReader<Box<dyn Read + 'a>>,
    /// The first byte tells the encoding: no UTF-8 text starts like a UTF-16 byte-order mark.
    first: Option<u8>,
    /// How many numbers have been read.
    read: usize,
}

impl<'a> Reader<'a> {
    /// Reads from `input`, which needs no buffer of its own.
    pub fn new(input: impl Read + 'a) -> Self {
        Self::with_read_size(input, READ_SIZE)
    }

    pub(super) fn with_read_size(input: impl Read + 'a, size: usize) -> Self {
        Self { input: BufReader::with_capacity(size, Box::new(input)), first: None, read: 0 }
    }

    /// Reads the length of a list.
    pub fn count(&mut self, name: &'static str, range: RangeInclusive<usize>) -> Result<usize> {
        Ok(self.careful(&Field::new(name, *range.start() as u64..=*range.end() as u64))? as usize)
    }

    /// Reads one number.
    #[inline]
    pub fn number(&mut self, field: &Field) -> Result<u64> {
        // A plain number within 19 bytes, which cannot overflow.
        let mut value = 0;
        let mut blanks = 0;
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

    /// Reads one number that may be negative.
    pub fn signed(&mut self, field: &Field<i64>) -> Result<i64> {
        self.careful(field)
    }

    /// Reads `len` numbers.
    pub fn list(&mut self, field: &Field, len: usize) -> Result<Vec<u64>> {
        let mut values = Vec::with_capacity(len.min(READ_SIZE));
        for _ in 0..len {
            values.push(self.number(field)?);
        }
        Ok(values)
    }

    /// Reads `len` numbers that may be negative.
    pub fn signed_list(&mut self, field: &Field<i64>, len: usize) -> Result<Vec<i64>> {
        (0..len).map(|_| self.signed(field)).collect()
    }

    /// Gives `len` numbers to `take`, which may refuse one with its index and a reason.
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

    /// Reads `len` numbers of 32 bits without keeping them: `take` gets them a batch at a time. It
    /// may refuse one, with its index in the batch and a reason.
    pub fn batches(
        &mut self,
        field: &Field,
        len: usize,
        mut take: impl FnMut(&[u32]) -> Result<(), (usize, String)>,
    ) -> Result {
        let mut batch = [0; BATCH];
        let mut done = 0;
        while done < len {
            let room = &mut batch[..plain::batch_len(done, len)];
            let (mut count, bytes) = plain::narrow(self.unread(), field, true, room);
            self.input.consume(bytes);
            self.read += count;
            if count == 0 {
                let value = plain::narrowed(self.careful(field)?);
                room[0] = value.map_err(|why| self.refusal(field, done + 1, 0, why))?;
                count = 1;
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

    /// Whether the bytes that have already arrived hold more input.
    pub(super) fn has_leftovers(&self) -> bool {
        let first = self.first.unwrap_or(0);
        let mut rest = self.input.buffer();
        is_more_input(std::iter::from_fn(|| {
            let (c, len) =
                (1..=rest.len()).find_map(|len| Some((decode(first, &rest[..len])?, len)))?;
            rest = &rest[len..];
            Some(c)
        }))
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
        let mut bytes = [0; 4];
        let mut len = 0;
        while read(&mut self.input, &mut bytes[len..=len])? > 0 {
            len += 1;
            if let Some(c) = decode(*self.first.get_or_insert(bytes[0]), &bytes[..len]) {
                return Ok(Some(c));
            }
        }
        Ok((len > 0).then_some('?'))
    }
}

/// The character in `bytes`, or `None` if they are only its start. `first` tells the encoding.
fn decode(first: u8, bytes: &[u8]) -> Option<char> {
    let c = match (first, bytes) {
        (0xFF, &[low, high]) | (0xFE, &[high, low]) => {
            char::from_u32(256 * high as u32 + low as u32)
        }
        (0xFE | 0xFF, _) => return None,
        _ => match std::str::from_utf8(bytes) {
            Err(flaw) if flaw.error_len().is_none() => return None,
            text => text.unwrap_or("").chars().next(),
        },
    };
    c.or(Some('?'))
}
