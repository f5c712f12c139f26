//! Numbers, lists and batches, and the messages for those that are wrong.

use crate::error::Error;
use crate::field::Field;
use crate::plain::{self, VectorPath};
use crate::source::Source;
use std::io::Read;

const CAPACITY: usize = 1 << 16;
/// Numbers per batch: few enough to stay in the first-level cache.
const BATCH: usize = 2048;
/// Characters of a token that a message quotes.
const QUOTED: usize = 24;

/// A streaming, checked reader of unsigned integers.
///
/// It holds 64 KiB of input at a time, and waits for nothing after the character that ends the last
/// number asked for. Each method fails if a number is missing, malformed or out of range, or if the
/// input cannot be read.
pub struct Reader<'a> {
    source: Source<'a>,
    vector: Option<VectorPath>,
    /// How many numbers were accepted so far.
    accepted: u64,
}

/// The position of a number in its list, from 1, and the length of that list.
type Item = Option<(usize, usize)>;

impl<'a> Reader<'a> {
    /// Reads from `input`, which needs no buffer of its own.
    pub fn new(input: impl Read + 'a) -> Reader<'a> {
        Reader::tuned(Box::new(input), CAPACITY, plain::vector_path())
    }

    pub(crate) fn tuned(
        input: Box<dyn Read + 'a>,
        capacity: usize,
        vector: Option<VectorPath>,
    ) -> Reader<'a> {
        Reader { source: Source::new(input, capacity), vector, accepted: 0 }
    }

    /// Reads one number.
    pub fn number(&mut self, field: &Field) -> Result<u64, Error> {
        let value = self.careful(field, None)?;
        self.accepted += 1;
        Ok(value)
    }

    /// Reads `length` numbers. Memory is taken only as they arrive.
    pub fn list(&mut self, field: &Field, length: usize) -> Result<Vec<u64>, Error> {
        let (mut values, mut batch) = (Vec::new(), [0; BATCH]);
        while values.len() < length {
            let before = values.len();
            match self.plain(field, &mut batch[..BATCH.min(length - before)]) {
                0 => values.push(self.careful(field, Some((before + 1, length)))?),
                count => values.extend(batch[..count].iter().map(|&value| value as u64)),
            }
            self.accepted += (values.len() - before) as u64;
        }
        Ok(values)
    }

    /// Reads `length` numbers without keeping them: `take` gets them in order, a batch at a time.
    ///
    /// `take` may refuse a number, with its index in the batch and a reason such as `is odd`; the
    /// error then gives its line and its text too. A value above `u32::MAX` is always too large.
    pub fn batches(
        &mut self,
        field: &Field,
        length: usize,
        mut take: impl FnMut(&[u32]) -> Result<(), (usize, String)>,
    ) -> Result<(), Error> {
        let (mut done, mut batch) = (0, [0; BATCH]);
        while done < length {
            let start = self.source.start;
            // After a short batch, get back to round positions, which suit a vectorised `take`.
            let room = (BATCH - done % BATCH).min(length - done);
            let plain = self.plain(field, &mut batch[..room]);
            if plain == 0 {
                let item = Some((done + 1, length));
                match self.careful(field, item)? {
                    value if value <= u32::MAX as u64 => batch[0] = value as u32,
                    _ => return Err(self.refuse(field, item, "is too large")),
                }
            }
            let count = plain.max(1);
            if let Err((index, reason)) = take(&batch[..count]) {
                let index = index.min(count - 1);
                if plain > 0 {
                    // The batch is still in the buffer: walk it again, up to the culprit.
                    self.source.start = start;
                    (0..=index).try_for_each(|_| self.next_token())?;
                }
                self.accepted += index as u64;
                return Err(self.refuse(field, Some((done + index + 1, length)), &reason));
            }
            done += count;
            self.accepted += count as u64;
        }
        Ok(())
    }

    /// A warning, if the bytes already read go on after the last number.
    pub(crate) fn leftovers(&self) -> Option<String> {
        let warning =
            || format!("more numbers than announced; only the first {} were read", self.accepted);
        self.source.has_leftovers().then(warning)
    }

    fn plain(&mut self, field: &Field, batch: &mut [u32]) -> usize {
        let (count, bytes) = plain::parse(self.source.unread(), &field.range, self.vector, batch);
        self.source.start += bytes;
        count
    }

    fn careful(&mut self, field: &Field, item: Item) -> Result<u64, Error> {
        self.next_token()?;
        field.parse(&self.source.token).map_err(|flaw| {
            let cause = match item {
                _ if !self.source.token.is_empty() => flaw.to_string(),
                Some((position, length)) => {
                    format!("is missing: {length} announced, {} found", position - 1)
                }
                None if self.accepted == 0 => "is missing: the input is empty".to_string(),
                None => "is missing: the input ends".to_string(),
            };
            let reason = format!("{cause}; expected a whole number from {}", field.allowed);
            self.refuse(field, item, &reason)
        })
    }

    fn next_token(&mut self) -> Result<(), Error> {
        self.source
            .next_token()
            .map_err(|cause| Error::new(format!("cannot read the input: {cause}")))
    }

    /// The error for the token just read.
    #[cold]
    fn refuse(&self, field: &Field, item: Item, reason: &str) -> Error {
        let mut subject = field.name.to_string();
        if let Some((position, _)) = item {
            subject += &position.to_string();
        }
        let token = &self.source.token;
        if !token.is_empty() {
            let shown: String = token.chars().take(QUOTED).collect();
            let rest = if shown.len() < token.len() { "..." } else { "" };
            subject += &format!(" = {shown:?}{rest}");
        }
        let (line, number) = (self.source.line(), self.accepted + 1);
        Error::new(format!("line {line}, number {number}: {subject} {reason}"))
    }
}
