//! Numbers, lists and batches, and the messages for those that are wrong.

use super::ahead::{Ahead, CAPACITY};
use super::narrow::{self, BATCH};
use super::{input::Input, refill::refill, source::Source, Error, Field, Result};
use std::{io::Read, ops::RangeInclusive, str::FromStr};

/// A streaming, checked reader of integers.
///
/// It holds 64 KiB of input at a time, and waits for nothing after the character that ends the last
/// number asked for. Each method fails if a number is missing, malformed or out of range, or if the
/// input cannot be read.
///
/// It owns its input, and takes more of it than the numbers asked for. So nothing else can read on
/// from there: after it has read `h w`, a grid of letters that follows is no longer in `stdin()`.
pub struct Reader<'a> {
    source: Source<'a>,
    /// The numbers that follow `source.start`.
    ahead: Box<Ahead>,
    vector: bool,
    /// How many numbers have been read.
    read: usize,
}

/// Where a number stands in a list of `len`, counted from 0.
#[derive(Clone, Copy)]
struct Slot {
    index: usize,
    len: usize,
}

impl<'a> Reader<'a> {
    /// Reads from `input`, which needs no buffer of its own.
    pub fn new(input: impl Read + 'a) -> Self {
        Self::of_input(Input::complete(input))
    }

    pub(super) fn of_input(input: Input<'a>) -> Self {
        let read_size = input.read_size();
        Self::of(Source::new(input, read_size), true)
    }

    /// Without `vector`, it keeps to the portable path, which tests could not reach otherwise.
    pub(super) fn of(source: Source<'a>, vector: bool) -> Self {
        Self { source, ahead: Ahead::empty(), vector, read: 0 }
    }

    /// Reads the length of a list.
    pub fn count(&mut self, name: &'static str, range: RangeInclusive<usize>) -> Result<usize> {
        let field = Field::new(name, *range.start() as u64..=*range.end() as u64);
        Ok(self.slow_path(&field, None)? as usize)
    }

    /// Reads one number.
    #[inline]
    pub fn number(&mut self, field: &Field) -> Result<u64> {
        self.parse_ahead();
        match self.ahead.peek().filter(|value| field.range.contains(value)) {
            Some(value) => {
                self.pass_parsed(1);
                Ok(value)
            }
            None => self.slow_path(field, None),
        }
    }

    /// Reads one number that may be negative.
    #[inline]
    pub fn signed(&mut self, field: &Field<i64>) -> Result<i64> {
        self.ahead.allow_minus();
        self.parse_ahead();
        match self.ahead.peek_signed().filter(|value| field.range.contains(value)) {
            Some(value) => {
                self.pass_parsed(1);
                Ok(value)
            }
            None => self.slow_path(field, None),
        }
    }

    /// Reads `len` numbers. Memory is taken only as they arrive.
    ///
    /// Messages append the position to the field's name: `"R"` gives `R3`, and `"table "` gives
    /// `table 3`.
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
        self.ahead.allow_minus();
        let mut values = Vec::new();
        while values.len() < len {
            self.parse_ahead();
            let index = values.len();
            values.extend_from_slice(self.ahead.signed_prefix_in(&field.range, len - index));
            match values.len() - index {
                0 => values.push(self.slow_path(field, Some(Slot { index, len }))?),
                count => self.pass_parsed(count),
            }
        }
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
        let mut slot = Slot { index: 0, len };
        while slot.index < len {
            slot.index += self.take_wide(field, &field.range, slot, len - slot.index, &mut take)?;
        }
        Ok(())
    }

    /// Like [`Reader::wide_batches`], but a value above `u32::MAX` is always too large. This is
    /// faster for long runs of numbers with one width, up to eight digits.
    pub fn batches(
        &mut self,
        field: &Field,
        len: usize,
        mut take: impl FnMut(&[u32]) -> Result<(), (usize, String)>,
    ) -> Result {
        let mut batch = [0; BATCH];
        let narrow_range = *field.range.start()..=u64::from(u32::MAX).min(*field.range.end());
        let mut slot = Slot { index: 0, len };
        while slot.index < len {
            let room = &mut batch[..narrow::batch_len(slot.index, len)];
            let text = self.source.unread();
            let (count, bytes) = match narrow::starts_with_run(text) {
                true => narrow::fill(text, field, self.vector, room),
                false => (0, 0),
            };
            if count == 0 {
                slot.index += self.take_wide(field, &narrow_range, slot, room.len(), |wide| {
                    // Only the slow path's one number can be too large.
                    narrow::narrowed(wide[0]).map_err(|reason| (0, reason.into()))?;
                    room.iter_mut().zip(wide).for_each(|(narrow, &value)| *narrow = value as u32);
                    take(&room[..wide.len()])
                })?;
            } else {
                take(&room[..count])
                    .map_err(|refusal| self.refuse_among(field, slot, count, refusal))?;
                self.ahead.skip(count);
                self.source.start += bytes;
                self.read += count;
                slot.index += count;
            }
        }
        Ok(())
    }

    /// Says that the last number has been read, and fails if anything but blanks follows it.
    ///
    /// [`Program::run`](crate::Program::run) calls it once the solution returns, but by then a long
    /// answer is partly written. So call it before you write. It checks a file to its end, and the
    /// pipe or terminal of a `Program` as far as it has arrived.
    #[cfg(not(submission))]
    pub fn finish(&mut self) -> Result {
        // Only the first call reads, so that what arrives later cannot cut an answer short.
        if self.source.may_wait {
            self.source.may_wait = false;
            self.ahead.skip(CAPACITY);
            self.source.next_token()?;
        }
        if self.source.token.is_empty() {
            return Ok(());
        }
        Err(Error::new(format!(
            "line {}, number {}: {} is more than was announced; expected the end of the input",
            self.source.line(),
            self.read + 1,
            quoted(&self.source.token)
        )))
    }

    /// Ignores what follows the last number. A judge's test may carry it, and must still be answered.
    #[cfg(submission)]
    pub fn finish(&mut self) -> Result {
        Ok(())
    }

    /// Gives `take` the next batch of the queue, or else one number from the slow path, and returns how
    /// many numbers that was. A batch has at most `most` numbers, all in `range`.
    #[inline]
    fn take_wide(
        &mut self,
        field: &Field,
        range: &RangeInclusive<u64>,
        slot: Slot,
        most: usize,
        mut take: impl FnMut(&[u64]) -> Result<(), (usize, String)>,
    ) -> Result<usize> {
        self.parse_ahead();
        let batch = self.ahead.prefix_in(range, most);
        let count = batch.len();
        if count == 0 {
            let value = self.slow_path(field, Some(slot))?;
            take(&[value]).map_err(|(_, reason)| self.refuse(field, Some(slot), &reason))?;
            return Ok(1);
        }
        take(batch).map_err(|refusal| self.refuse_among(field, slot, count, refusal))?;
        self.pass_parsed(count);
        Ok(count)
    }

    /// Refills the queue if it is empty, as far as the bytes that have arrived allow.
    #[inline]
    fn parse_ahead(&mut self) {
        if self.ahead.is_empty() {
            let Source { buffer, start, end, .. } = &self.source;
            refill(&mut self.ahead, &buffer[..*end], *start, self.vector);
        }
    }

    /// Moves past `count` numbers of the queue.
    #[inline]
    fn pass_parsed(&mut self, count: usize) {
        self.source.start = self.ahead.pop(count);
        self.read += count;
    }

    /// Reads one number from the next token, whatever that is, or says what is wrong with it.
    #[cold]
    fn slow_path<T: Ord + FromStr>(&mut self, field: &Field<T>, slot: Option<Slot>) -> Result<T> {
        self.ahead.skip(1);
        self.source.next_token()?;
        self.read += 1;
        field.value_of(&self.source.token).ok_or_else(|| {
            let token = &self.source.token;
            let flaw = match slot {
                _ if !token.is_empty() => field.flaw_of(token).to_string(),
                Some(Slot { index, len }) => format!("is missing: {len} announced, {index} found"),
                None if self.read == 1 => "is missing: the input is empty".to_string(),
                None => "is missing".to_string(),
            };
            let reason = format!("{flaw}; expected a whole number from {}", field.allowed);
            self.refuse(field, slot, &reason)
        })
    }

    /// The error for one of the next `count` numbers, which start at `first`. They are still in the
    /// buffer, so this walks them again up to the culprit, to find its line and its text.
    fn refuse_among(
        &mut self,
        field: &Field,
        first: Slot,
        count: usize,
        (culprit, reason): (usize, String),
    ) -> Error {
        self.ahead.skip(CAPACITY);
        let mut slot = first;
        for index in 0..=culprit.min(count - 1) {
            slot.index = first.index + index;
            if let Err(error) = self.slow_path(field, Some(slot)) {
                return error;
            }
        }
        self.refuse(field, Some(slot), &reason)
    }

    /// The error for the token just read, which then does not count as a number.
    fn refuse<T>(&mut self, field: &Field<T>, slot: Option<Slot>, reason: &str) -> Error {
        let line = self.source.line();
        let token = &self.source.token;
        let mut text = format!("line {line}, number {}: {}", self.read, field.name);
        if let Some(Slot { index, .. }) = slot {
            text += &(index + 1).to_string();
        }
        if !token.is_empty() {
            text += &format!(" = {}", quoted(token));
        }
        self.read -= 1;
        Error::new(format!("{text} {reason}"))
    }
}

/// A token as a message shows it: escaped, and cut short if it is long.
fn quoted(token: &str) -> String {
    let shown: String = token.chars().take(24).collect();
    format!("{shown:?}{}", if shown == token { "" } else { "..." })
}
