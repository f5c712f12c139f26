//! Numbers that are parsed before anyone asks for them, from bytes that have already arrived.
//!
//! Only *plain* numbers get here: ASCII digits between ASCII blanks, perhaps with a sign.
//! Parsing them never fails and never waits. It leaves anything else to the slow path.

use std::ops::RangeInclusive;

/// Few enough numbers to stay in the first-level cache.
pub const CAPACITY: usize = 1024;

/// Each stands for a number that does not fit its type, or is too long to parse here.
pub const UNPARSED: u64 = u64::MAX;
pub const UNPARSED_SIGNED: i64 = i64::MIN;

/// A queue of numbers. An index is taken modulo `CAPACITY` only to spare its bounds check.
pub struct Ahead {
    /// Each number as an unsigned one.
    pub values: [u64; CAPACITY],
    /// Each number as a signed one, if `minus_allowed`.
    pub signed_values: [i64; CAPACITY],
    /// Until a signed number is asked for, a minus sign stops the parsing.
    pub minus_allowed: bool,
    /// Where each number ends in the buffer.
    pub ends: [u32; CAPACITY],
    /// The numbers `next..len` are waiting.
    pub next: usize,
    pub len: usize,
}

impl Ahead {
    pub fn empty() -> Box<Self> {
        let values = [0; CAPACITY];
        let signed_values = [0; CAPACITY];
        let ends = [0; CAPACITY];
        Box::new(Self { values, signed_values, minus_allowed: false, ends, next: 0, len: 0 })
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.next == self.len
    }

    /// The first call forgets what is waiting, as that has no signed values.
    #[inline]
    pub fn allow_minus(&mut self) {
        if !self.minus_allowed {
            self.minus_allowed = true;
            self.next = self.len;
        }
    }

    #[inline]
    pub fn peek(&self) -> Option<u64> {
        let value = self.values[self.next % CAPACITY];
        (!self.is_empty() && value != UNPARSED).then_some(value)
    }

    #[inline]
    pub fn peek_signed(&self) -> Option<i64> {
        let value = self.signed_values[self.next % CAPACITY];
        (!self.is_empty() && value != UNPARSED_SIGNED).then_some(value)
    }

    /// The numbers at the front that lie in `range`, but at most `most` of them.
    #[inline]
    pub fn prefix_in(&self, range: &RangeInclusive<u64>, most: usize) -> &[u64] {
        let parsed = *range.start()..=(UNPARSED - 1).min(*range.end());
        prefix(&self.values[self.next..self.len], parsed, most)
    }

    #[inline]
    pub fn signed_prefix_in(&self, range: &RangeInclusive<i64>, most: usize) -> &[i64] {
        let parsed = (UNPARSED_SIGNED + 1).max(*range.start())..=*range.end();
        prefix(&self.signed_values[self.next..self.len], parsed, most)
    }

    /// Removes `count` waiting numbers, and returns where the last of them ends.
    #[inline]
    pub fn pop(&mut self, count: usize) -> usize {
        self.next += count;
        self.ends[(self.next - 1) % CAPACITY] as usize
    }

    /// Forgets the next `count` numbers, as far as there are any.
    pub fn skip(&mut self, count: usize) {
        self.next = self.len.min(self.next + count);
    }
}

#[inline]
fn prefix<T: Ord>(waiting: &[T], range: RangeInclusive<T>, most: usize) -> &[T] {
    let wanted = &waiting[..waiting.len().min(most)];
    &wanted[..wanted.iter().take_while(|value| range.contains(value)).count()]
}
