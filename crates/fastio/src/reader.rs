//! Numbers, lists and batches, and the messages for those that are wrong.

use super::ahead::{Ahead, CAPACITY};
use super::source::{Source, READ_SIZE};
use super::{plain, Error, Field, Result};
use std::{io::Read, ops::RangeInclusive, str::FromStr};

/// A streaming, checked reader of integers.
///
/// It holds 64 KiB of input at a time, and waits for nothing after the character that ends the last
/// number asked for. Each method fails if a number is missing, malformed or out of range, or if the
/// input cannot be read.
pub struct Reader<'a> {
    pub(super) source: Source<'a>,
    /// The numbers that follow `source.start`.
    ahead: Box<Ahead>,
    /// Tests turn this off to reach the portable path.
    pub(super) vector: bool,
    /// How many numbers have been read.
    read: usize,
    /// The length of the current list, and how much of it is read. Both are 0 for a single number.
    len: usize,
    done: usize,
}

impl<'a> Reader<'a> {
    /// Reads from `input`, which needs no buffer of its own.
    pub fn new(input: impl Read + 'a) -> Self {
        let source = Source::new(Box::new(input), READ_SIZE);
        let ahead = Box::new(Ahead { values: [0; CAPACITY], ends: [0; CAPACITY], next: 0, len: 0 });
        Self { source, ahead, vector: true, read: 0, len: 0, done: 0 }
    }

    /// Reads the length of a list.
    pub fn count(&mut self, name: &'static str, range: RangeInclusive<usize>) -> Result<usize> {
        Ok(self.single(&Field::new(name, *range.start() as u64..=*range.end() as u64))? as usize)
    }

    /// Reads one number.
    #[inline]
    pub fn number(&mut self, field: &Field) -> Result<u64> {
        if self.ahead.next == self.ahead.len {
            self.parse_ahead();
        }
        let Ahead { values, ends, next, len } = &mut *self.ahead;
        // The remainders change nothing, but spare the bounds checks.
        let (value, end) = (values[*next % CAPACITY], ends[*next % CAPACITY]);
        if next < len && field.holds(value) {
            (*next, self.source.start, self.read) = (*next + 1, end as usize, self.read + 1);
            return Ok(value);
        }
        self.single(field)
    }

    /// Reads one number that may be negative.
    #[inline]
    pub fn signed(&mut self, field: &Field<i64>) -> Result<i64> {
        (self.len, self.done) = (0, 0);
        self.next_signed(field)
    }

    /// Reads `len` numbers. Memory is taken only as they arrive.
    pub fn list(&mut self, field: &Field, len: usize) -> Result<Vec<u64>> {
        let mut values = Vec::new();
        self.wide_batches(field, len, |batch| {
            values.extend_from_slice(batch);
            Ok(())
        })?;
        Ok(values)
    }

    /// Like [`Reader::list`], for numbers that may be negative.
    pub fn signed_list(&mut self, field: &Field<i64>, len: usize) -> Result<Vec<i64>> {
        let next = |done: usize| {
            (self.len, self.done) = (len, done);
            self.next_signed(field)
        };
        (0..len).map(next).collect()
    }

    /// Reads `len` numbers without keeping them: `take` gets them in order, a batch at a time.
    ///
    /// `take` may refuse a number, with its index in the batch and a reason such as `is odd`; the
    /// error then gives its line and its text too.
    pub fn wide_batches(
        &mut self,
        field: &Field,
        len: usize,
        mut take: impl FnMut(&[u64]) -> Result<(), (usize, String)>,
    ) -> Result {
        (self.len, self.done) = (len, 0);
        while self.done < len {
            if self.ahead.next == self.ahead.len {
                self.parse_ahead();
            }
            let Ahead { values, ends, next, len: parsed } = &*self.ahead;
            let wanted = &values[*next..*parsed][..(parsed - next).min(len - self.done)];
            let count = wanted.iter().take_while(|&&value| field.holds(value)).count();
            let (taken, bytes) = match count {
                0 => (take(&[self.careful(field)?]), 0),
                _ => (take(&wanted[..count]), ends[next + count - 1] as usize - self.source.start),
            };
            self.consume(field, count, bytes, taken)?;
        }
        Ok(())
    }

    /// Like [`Reader::wide_batches`], but a value above `u32::MAX` is always too large. This is
    /// faster for long runs of numbers with one width, up to eight digits, and slower otherwise.
    pub fn batches(
        &mut self,
        field: &Field,
        len: usize,
        mut take: impl FnMut(&[u32]) -> Result<(), (usize, String)>,
    ) -> Result {
        let mut batch = [0; 2048];
        (self.len, self.done) = (len, 0);
        while self.done < len {
            // After a short batch, get back to round positions, which suit a vectorised `take`.
            let room = &mut batch[..(len - self.done).min(2048 - self.done % 2048)];
            let (count, bytes) = plain::narrow(self.source.unread(), field, self.vector, room);
            let taken = match count {
                0 => match self.careful(field)? {
                    value if value < 1 << 32 => take(&[value as u32]),
                    _ => Err((0, "is too large".into())),
                },
                _ => take(&room[..count]),
            };
            self.consume(field, count, bytes, taken)?;
        }
        Ok(())
    }

    #[cold]
    fn parse_ahead(&mut self) {
        let Source { buffer, start, end, .. } = &self.source;
        self.ahead.restart(&buffer[..*end], *start, self.vector);
    }

    /// A sign stops the parsing ahead, so this starts none.
    #[inline]
    fn next_signed(&mut self, field: &Field<i64>) -> Result<i64> {
        let text = self.source.unread();
        let start = plain::skip_blanks(text, 0);
        let negative = text.get(start) == Some(&b'-');
        let parsed = plain::digits(text, start + negative as usize)
            .filter(|&(size, _)| size < 1 << 63)
            .map(|(size, end)| (size as i64 * (1 - 2 * negative as i64), end));
        let value = match parsed {
            Some((value, end)) if (field.min..=field.max).contains(&value) => {
                self.ahead.skip(1);
                self.source.start += end;
                value
            }
            _ => self.careful(field)?,
        };
        self.read += 1;
        Ok(value)
    }

    fn single(&mut self, field: &Field) -> Result<u64> {
        (self.len, self.done) = (0, 0);
        let value = self.careful(field)?;
        self.read += 1;
        Ok(value)
    }

    /// Reads the next token, whatever it is. The caller counts it.
    fn careful<T: Ord + FromStr>(&mut self, field: &Field<T>) -> Result<T> {
        self.ahead.skip(1);
        self.source.next_token()?;
        field.parse(&self.source.token).map_err(|flaw| {
            let missing = &format!("is missing: {} announced, {} found", self.len, self.done);
            let flaw = match (&*self.source.token, self.len, self.read) {
                ("", 0, 0) => "is missing: the input is empty",
                ("", 0, _) => "is missing",
                ("", ..) => missing,
                _ => flaw,
            };
            self.refuse(
                field,
                0,
                &format!("{flaw}; expected a whole number from {}", field.allowed),
            )
        })
    }

    /// Moves past a batch, unless it was refused. It is `count` plain numbers in the next `bytes`, or
    /// if there are none, the token just read.
    fn consume(
        &mut self,
        field: &Field,
        count: usize,
        bytes: usize,
        taken: Result<(), (usize, String)>,
    ) -> Result {
        if let Err((culprit, reason)) = taken {
            // The batch is still in the buffer: walk it again, up to the culprit.
            self.ahead.skip(CAPACITY);
            (0..count.min(culprit + 1)).try_for_each(|_| self.source.next_token())?;
            return Err(self.refuse(field, culprit, &reason));
        }
        self.ahead.skip(count);
        self.source.start += bytes;
        self.read += count.max(1);
        self.done += count.max(1);
        Ok(())
    }

    /// The error for the token just read, which has `index` uncounted numbers before it.
    fn refuse<T>(&self, field: &Field<T>, index: usize, reason: &str) -> Error {
        let (line, token) = (self.source.line(), &self.source.token);
        let mut text = format!("line {line}, number {}: {}", self.read + index + 1, field.name);
        if self.len > 0 {
            text += &(self.done + index + 1).to_string();
        }
        if !token.is_empty() {
            let shown: String = token.chars().take(24).collect();
            text += &format!(" = {shown:?}{}", if shown == *token { "" } else { "..." });
        }
        Error::new(format!("{text} {reason}"))
    }
}
