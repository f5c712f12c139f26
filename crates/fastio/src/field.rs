//! What a number is called and what it may be.

use super::text::MAX_TOKEN;
use std::{ops::RangeInclusive, str::FromStr};

/// The name and the range of a number, or of each number in a list.
pub struct Field<T = u64> {
    pub(super) name: &'static str,
    pub(super) range: RangeInclusive<T>,
    pub(super) allowed: String,
}

impl Field {
    /// Messages call the number `name`. End it with a space if a position in a list should stand
    /// apart from it, in those messages that give one.
    pub fn new(name: &'static str, range: RangeInclusive<u64>) -> Self {
        Self { name, allowed: format!("{} to {}", range.start(), range.end()), range }
    }

    /// Like [`Field::new`], for a number that may be negative.
    pub fn signed(name: &'static str, range: RangeInclusive<i64>) -> Field<i64> {
        Field { name, allowed: format!("{} to {}", range.start(), range.end()), range }
    }
}

impl<T: Ord + FromStr> Field<T> {
    /// Words the range for messages in the statement's terms, such as `1 to N = 5`.
    pub fn worded(self, allowed: String) -> Self {
        Self { allowed, ..self }
    }

    /// The value of a token, if it is good.
    pub(super) fn value_of(&self, token: &str) -> Option<T> {
        token.parse().ok().filter(|value| token.len() <= MAX_TOKEN && self.range.contains(value))
    }

    /// What is wrong with a token that is not good.
    pub(super) fn flaw_of(&self, token: &str) -> &'static str {
        let digits = token.strip_prefix(['+', '-']).unwrap_or(token);
        match token.parse::<T>() {
            _ if token.len() > MAX_TOKEN => "is too long",
            Ok(value) if value < *self.range.start() => "is too small",
            Ok(_) => "is too large",
            _ if token.contains(',') => "holds a comma (separate numbers with spaces)",
            _ if digits.is_empty() || digits.contains(|c: char| !c.is_ascii_digit()) => {
                "is not a whole number in digits"
            }
            _ if !token.starts_with('-') => "is too large",
            _ if "-1".parse::<T>().is_ok() => "is too small",
            _ => "is negative",
        }
    }
}
