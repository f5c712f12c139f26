//! A short reader of checked integers, for what a judge sends: ASCII numbers and blanks.

use super::narrow::{self, BATCH};
use super::text::{CTRL_Z, MAX_TOKEN, READ_SIZE};
use super::{plain, Error, Field, Result};
use std::io::{self, BufRead, BufReader, Read};
use std::{convert::TryFrom, ops::RangeInclusive, str::FromStr};

/// Some editors put it at the start of a UTF-8 file.
const BYTE_ORDER_MARK: &[u8] = b"\xEF\xBB\xBF";

/// The fast path skips at most so many blanks.
const MOST_BLANKS: usize = 16;

/// Each method fails if a number is missing, malformed or out of range. The reader owns its input,
/// and takes more of it than the numbers asked for, so nothing else can read on from there.
pub struct Reader<'a> {
    input: BufReader<Box<dyn Read + 'a>>,
    /// How many numbers have been read.
    read: usize,
}

impl<'a> Reader<'a> {
    /// Reads from `input`, which needs no buffer of its own.
    pub fn new(input: impl Read + 'a) -> Self {
        Self { input: BufReader::with_capacity(READ_SIZE, Box::new(input)), read: 0 }
    }

    /// Reads the length of a list.
    pub fn count(&mut self, name: &'static str, range: RangeInclusive<usize>) -> Result<usize> {
        Ok(self.slow_path(&Field::new(name, *range.start() as u64..=*range.end() as u64))? as usize)
    }

    /// Reads one number.
    #[inline(always)]
    pub fn number(&mut self, field: &Field) -> Result<u64> {
        self.fast_path(field, false).map_or_else(|| self.slow_path(field), Ok)
    }

    /// Reads one number that may be negative.
    #[inline(always)]
    pub fn signed(&mut self, field: &Field<i64>) -> Result<i64> {
        self.fast_path(field, true).map_or_else(|| self.slow_path(field), Ok)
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
        let mut values = Vec::with_capacity(len.min(READ_SIZE));
        for _ in 0..len {
            values.push(self.signed(field)?);
        }
        Ok(values)
    }

    /// Gives `len` numbers to `take`, which may refuse one with its index and a reason.
    pub fn wide_batches(
        &mut self,
        field: &Field,
        len: usize,
        mut take: impl FnMut(&[u64]) -> Result<(), (usize, String)>,
    ) -> Result {
        for done in 0..len {
            take(&[self.number(field)?])
                .map_err(|(_, why)| self.refusal(field, done + 1, 0, &why))?;
        }
        Ok(())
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
            let room = &mut batch[..narrow::batch_len(done, len)];
            let (mut count, bytes) = narrow::fill(self.input.buffer(), field, true, room);
            self.input.consume(bytes);
            self.read += count;
            if count == 0 {
                let value = narrow::narrowed(self.slow_path(field)?);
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

    /// Ignores what follows the last number. A judge's test may carry it, and must still be answered.
    pub fn finish(&mut self) -> Result {
        Ok(())
    }

    /// Takes the next number if it is good and not near the buffer's end. It looks for a minus sign
    /// only if `signed`.
    #[inline(always)]
    fn fast_path<T: Ord + TryFrom<i128>>(&mut self, field: &Field<T>, signed: bool) -> Option<T> {
        let window = self.input.buffer().get(..MOST_BLANKS + 1 + plain::WINDOW)?;
        let start = plain::skip_blanks(&window[..MOST_BLANKS], 0);
        let is_negative = signed && window[start] == b'-';
        let (size, end) = plain::digits(window, start + is_negative as usize)?;
        let value = if is_negative { -(size as i128) } else { size as i128 };
        let value = T::try_from(value).ok().filter(|value| field.range.contains(value))?;
        self.input.consume(end + 1);
        self.read += 1;
        Some(value)
    }

    /// Reads one number from the next token, or says what is wrong with it. It may wait for input.
    #[cold]
    fn slow_path<T: Ord + FromStr>(&mut self, field: &Field<T>) -> Result<T> {
        let token = self.next_token().map_err(Error::of_read)?;
        self.read += 1;
        let flaw = match token.parse() {
            _ if token.is_empty() => "is missing".into(),
            _ if token.len() > MAX_TOKEN => "is too long".into(),
            Ok(value) if field.range.contains(&value) => return Ok(value),
            _ => {
                let shown = format!("{token:.24}");
                format!("= {shown:?} is not a whole number from {}", field.allowed)
            }
        };
        Err(Error::new(format!("number {}: {} {flaw}", self.read, field.name.trim_end())))
    }

    /// The token is empty at the end of the input, and at a Ctrl-Z, which is never consumed.
    fn next_token(&mut self) -> io::Result<String> {
        let mut token = Vec::new();
        while token.len() <= MAX_TOKEN {
            match self.input.fill_buf()?.first() {
                Some(b'\t'..=b'\r' | b' ') if token.is_empty() => {}
                Some(b'\t'..=b'\r' | b' ' | &CTRL_Z) | None => break,
                Some(&byte) => token.push(byte),
            }
            self.input.consume(1);
            if self.read == 0 && token == BYTE_ORDER_MARK {
                token.clear();
            }
        }
        Ok(String::from_utf8_lossy(&token).into())
    }
}
