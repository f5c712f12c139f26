//! What a number is called and what it may be.

use crate::source::MAX_TOKEN;
use std::ops::RangeInclusive;

/// The name and the range of a number, or of each number in a list.
pub struct Field<'a> {
    pub(crate) name: &'a str,
    pub(crate) range: RangeInclusive<u64>,
    pub(crate) allowed: String,
}

impl<'a> Field<'a> {
    /// In a list, messages append the position to `name`: `"R"` gives `R3`, `"table "` `table 3`.
    pub fn new(name: &'a str, range: RangeInclusive<u64>) -> Field<'a> {
        Field { name, allowed: format!("{} to {}", range.start(), range.end()), range }
    }

    /// Words the range for messages in the statement's terms, such as `1 to N = 5`.
    pub fn worded(self, allowed: String) -> Field<'a> {
        Field { allowed, ..self }
    }

    /// The value of a token, or what is wrong with it.
    pub(crate) fn parse(&self, token: &str) -> Result<u64, &'static str> {
        let all_digits = |text: &str| !text.is_empty() && text.bytes().all(|b| b.is_ascii_digit());
        match token.parse::<u64>() {
            _ if token.len() > MAX_TOKEN => Err("is too long"),
            Ok(value) if self.range.contains(&value) => Ok(value),
            Ok(value) if value < *self.range.start() => Err("is too small"),
            _ if all_digits(token.strip_prefix('+').unwrap_or(token)) => Err("is too large"),
            _ if token.strip_prefix('-').map_or(false, all_digits) => Err("is negative"),
            _ if token.contains(',') => Err("holds a comma (separate numbers with spaces)"),
            _ => Err("is not a whole number in digits"),
        }
    }
}
