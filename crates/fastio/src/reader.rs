//! Numbers, lists and batches, and the messages for those that are wrong.

use crate::ahead::{Ahead, CAPACITY};
use crate::error::{Error, Result};
use crate::field::Field;
use crate::source::{Source, READ_SIZE};
use std::io::Read;
use std::str::FromStr;

/// What the taker of a batch says: nothing, or the index of a number that it refuses and the reason.
type Taken = Result<(), (usize, String)>;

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
            done += self.batch(field, done, len, &mut take)?;
        }
        self.before += len;
        Ok(())
    }

    /// Like [`Reader::wide_batches`], but a value above `u32::MAX` is always too large. It is the
    /// fastest way to read long runs of numbers with the same width.
    pub fn batches(
        &mut self,
        field: &Field,
        len: usize,
        mut take: impl FnMut(&[u32]) -> Result<(), (usize, String)>,
    ) -> Result {
        let (mut done, mut narrow) = (0, [0; 2 * CAPACITY]);
        while done < len {
            #[cfg(target_arch = "x86_64")]
            if self.vector && self.ahead.waiting().is_empty() {
                let room = &mut narrow[..(len - done).min(2 * CAPACITY)];
                let (count, end) = crate::avx2::runs::parse(self.source.unread(), field, room);
                if count > 0 {
                    self.heed(take(&room[..count]), field, done, len)?;
                    self.source.start += end;
                    done += count;
                    continue;
                }
            }
            done += self.batch(field, done, len, |wide| {
                let count = wide.iter().take_while(|&&value| value < 1 << 32).count();
                narrow.iter_mut().zip(wide).for_each(|(slot, &value)| *slot = value as u32);
                if count > 0 {
                    take(&narrow[..count])?;
                }
                wide.get(count).map_or(Ok(()), |_| Err((count, "is too large".into())))
            })?;
        }
        self.before += len;
        Ok(())
    }

    /// Gives `take` at least one number, from `index` on in a list of `len`. Returns how many.
    fn batch(
        &mut self,
        field: &Field,
        index: usize,
        len: usize,
        mut take: impl FnMut(&[u64]) -> Taken,
    ) -> Result<usize> {
        if self.ahead.next == self.ahead.len {
            self.parse_ahead();
        }
        let waiting = self.ahead.waiting().iter().take(len - index);
        let count = waiting.take_while(|&&value| field.holds(value)).count();
        if count == 0 {
            let taken = take(&[self.careful(field, index, len)?]);
            return taken
                .map(|()| 1)
                .map_err(|(_, reason)| self.refuse(field, index, len, &reason));
        }
        self.heed(take(&self.ahead.waiting()[..count]), field, index, len)?;
        self.ahead.next += count;
        self.source.start = self.ahead.ends[self.ahead.next - 1] as usize;
        Ok(count)
    }

    #[cold]
    fn parse_ahead(&mut self) {
        let Source { buffer, start, end, .. } = &self.source;
        self.ahead.fill(&buffer[..*end], *start, self.vector);
    }

    /// A sign stops the parsing ahead, so this starts none, and only uses up what is there.
    #[inline]
    fn signed_at(&mut self, field: &Field<i64>, index: usize, len: usize) -> Result<i64> {
        let text = self.source.unread();
        let start = crate::plain::skip_blanks(text, 0);
        let negative = text.get(start) == Some(&b'-');
        if let Some((size, end)) = crate::plain::digits(text, start + negative as usize) {
            let value = (size as i64).wrapping_mul(1 - 2 * negative as i64);
            if size < 1 << 63 && (field.min..=field.max).contains(&value) {
                self.source.start += end;
                self.ahead.drop_one();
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
        self.next_token()?;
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

    fn next_token(&mut self) -> Result {
        self.ahead.drop_one();
        self.source.next_token()
    }

    /// Fails if a number was refused in a batch that starts at `index`, and is not yet consumed.
    fn heed(&mut self, taken: Taken, field: &Field, index: usize, len: usize) -> Result {
        taken.or_else(|(culprit, reason)| {
            (0..=culprit).try_for_each(|_| self.next_token())?;
            Err(self.refuse(field, index + culprit, len, &reason))
        })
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
