//! What a number is called and what it may be.

use super::{ahead::UNPARSED, source::MAX_TOKEN};
use std::{ops::RangeInclusive, str::FromStr};

/// The name and the range of a number, or of each number in a list.
pub struct Field<T = u64> {
    pub(super) name: &'static str,
    pub(super) min: T,
    pub(super) max: T,
    pub(super) allowed: String,
}

impl Field {
    /// In a list, messages append the position to `name`: `"R"` gives `R3`, `"table "` `table 3`.
    pub fn new(name: &'static str, range: RangeInclusive<u64>) -> Self {
        let (min, max) = range.into_inner();
        Self { name, min, max, allowed: format!("{min} to {max}") }
    }

    /// Like [`Field::new`], for a number that may be negative.
    pub fn signed(name: &'static str, range: RangeInclusive<i64>) -> Field<i64> {
        let (min, max) = range.into_inner();
        Field { name, min, max, allowed: format!("{min} to {max}") }
    }

    /// Whether a value that was parsed ahead is good.
    #[inline]
    pub(super) fn holds(&self, value: u64) -> bool {
        self.min <= value && value <= self.max.min(UNPARSED - 1)
    }
}

impl<T: Ord + FromStr> Field<T> {
    /// Words the range for messages in the statement's terms, such as `1 to N = 5`.
    pub fn worded(self, allowed: String) -> Self {
        Self { allowed, ..self }
    }

    /// The value of a token, or what is wrong with it.
    pub(super) fn parse(&self, token: &str) -> Result<T, &str> {
        let digits = token.strip_prefix(['+', '-']).unwrap_or(token);
        Err(match token.parse::<T>() {
            _ if token.len() > MAX_TOKEN => "is too long",
            Ok(value) if value < self.min => "is too small",
            Ok(value) if value <= self.max => return Ok(value),
            Ok(_) => "is too large",
            _ if token.contains(',') => "holds a comma (separate numbers with spaces)",
            _ if digits.is_empty() || digits.contains(|c: char| !c.is_ascii_digit()) => {
                "is not a whole number in digits"
            }
            _ if !token.starts_with('-') => "is too large",
            _ if "-1".parse::<T>().is_ok() => "is too small",
            _ => "is negative",
        })
    }
}
