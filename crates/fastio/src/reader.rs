//! Numbers, lists and batches, and the messages for those that are wrong.

use super::ahead::{Ahead, CAPACITY};
use super::source::{Source, READ_SIZE};
use super::{plain, Error, Field, Result};
use std::io::Read;
use std::ops::RangeInclusive;
use std::str::FromStr;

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
    /// How many numbers earlier calls have read.
    before: usize,
}

impl<'a> Reader<'a> {
    /// Reads from `input`, which needs no buffer of its own.
    pub fn new(input: impl Read + 'a) -> Self {
        let ahead = Box::new(Ahead { values: [0; CAPACITY], ends: [0; CAPACITY], next: 0, len: 0 });
        Self { source: Source::new(Box::new(input), READ_SIZE), ahead, vector: true, before: 0 }
    }

    /// Reads the length of a list.
    pub fn count(&mut self, name: &'static str, range: RangeInclusive<usize>) -> Result<usize> {
        let field = Field::new(name, *range.start() as u64..=*range.end() as u64);
        let count = self.careful(&field, 0, 0)?;
        self.before += 1;
        Ok(count as usize)
    }

    /// Reads one number.
    #[inline]
    pub fn number(&mut self, field: &Field) -> Result<u64> {
        if self.ahead.next == self.ahead.len {
            self.parse_ahead();
        }
        let Ahead { values, ends, next, len } = &mut *self.ahead;
        let (value, end) = (values[*next % CAPACITY], ends[*next % CAPACITY]);
        if next < len && field.holds(value) {
            (*next, self.source.start, self.before) = (*next + 1, end as usize, self.before + 1);
            return Ok(value);
        }
        let value = self.careful(field, 0, 0)?;
        self.before += 1;
        Ok(value)
    }

    /// Reads one number that may be negative.
    #[inline]
    pub fn signed(&mut self, field: &Field<i64>) -> Result<i64> {
        let value = self.signed_at(field, 0, 0)?;
        self.before += 1;
        Ok(value)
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
        let values =
            (0..len).map(|index| self.signed_at(field, index, len)).collect::<Result<_>>()?;
        self.before += len;
        Ok(values)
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
        let mut done = 0;
        while done < len {
            if self.ahead.next == self.ahead.len {
                self.parse_ahead();
            }
            let Ahead { values, ends, next, len: parsed } = &*self.ahead;
            let waiting = &values[*next..*parsed];
            let count =
                waiting.iter().take(len - done).take_while(|&&value| field.holds(value)).count();
            let (taken, end) = match count {
                0 => (take(&[self.careful(field, done, len)?]), 0),
                _ => (take(&waiting[..count]), ends[next + count - 1] as usize - self.source.start),
            };
            done += self.consume(taken, count, end, field, done, len)?;
        }
        self.before += len;
        Ok(())
    }

    /// Like [`Reader::wide_batches`], but a value above `u32::MAX` is always too large. This is
    /// faster for long runs of numbers with the same width, up to eight digits, and slower otherwise.
    pub fn batches(
        &mut self,
        field: &Field,
        len: usize,
        mut take: impl FnMut(&[u32]) -> Result<(), (usize, String)>,
    ) -> Result {
        let (mut done, mut batch) = (0, [0; 2048]);
        while done < len {
            let room = &mut batch[..(len - done).min(2048)];
            let (count, end) = plain::narrow(self.source.unread(), field, self.vector, room);
            let taken = match count {
                0 => match self.careful(field, done, len)? {
                    value if value < 1 << 32 => take(&[value as u32]),
                    _ => Err((0, "is too large".into())),
                },
                _ => take(&room[..count]),
            };
            done += self.consume(taken, count, end, field, done, len)?;
        }
        self.before += len;
        Ok(())
    }

    #[cold]
    fn parse_ahead(&mut self) {
        let Source { buffer, start, end, .. } = &self.source;
        self.ahead.restart(&buffer[..*end], *start, self.vector);
    }

    /// A sign stops the parsing ahead, so this starts none, and only uses up what is there.
    #[inline]
    fn signed_at(&mut self, field: &Field<i64>, index: usize, len: usize) -> Result<i64> {
        let text = self.source.unread();
        let start = plain::skip_blanks(text, 0);
        let negative = text.get(start) == Some(&b'-');
        if let Some((size, end)) = plain::digits(text, start + negative as usize) {
            let value = (size as i64).wrapping_mul(1 - 2 * negative as i64);
            if size < 1 << 63 && (field.min..=field.max).contains(&value) {
                self.source.start += end;
                self.ahead.skip(1);
                return Ok(value);
            }
        }
        self.careful(field, index, len)
    }

    /// Reads the number at `index` of a list of `len`. Both are 0 for a number that stands alone.
    fn careful<T: Ord + FromStr>(
        &mut self,
        field: &Field<T>,
        index: usize,
        len: usize,
    ) -> Result<T> {
        self.ahead.skip(1);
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

    /// Moves past a batch that was `taken` from `index` on in a list of `len`, and returns its length.
    /// It is `count` plain numbers in the next `bytes`, or if there are none, the token just read.
    fn consume(
        &mut self,
        taken: Result<(), (usize, String)>,
        count: usize,
        bytes: usize,
        field: &Field,
        index: usize,
        len: usize,
    ) -> Result<usize> {
        if let Err((culprit, reason)) = taken {
            // The batch is still in the buffer: walk it again, up to the culprit.
            self.ahead.skip(CAPACITY);
            (0..count.min(culprit + 1)).try_for_each(|_| self.source.next_token())?;
            return Err(self.refuse(field, index + culprit, len, &reason));
        }
        self.ahead.skip(count);
        self.source.start += bytes;
        Ok(count.max(1))
    }

    /// The error for the token just read.
    fn refuse<T>(&self, field: &Field<T>, index: usize, len: usize, reason: &str) -> Error {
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
