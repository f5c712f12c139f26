//! What a number is called and what it may be.

use crate::source::MAX_TOKEN;
use std::ops::RangeInclusive;

/// The name and the range of a number, or of each number in a list.
pub struct Field {
    pub(crate) name: &'static str,
    pub(crate) min: u64,
    pub(crate) max: u64,
    pub(crate) allowed: String,
}

impl Field {
    /// In a list, messages append the position to `name`: `"R"` gives `R3`, `"table "` `table 3`.
    pub fn new(name: &'static str, range: RangeInclusive<u64>) -> Self {
        let (min, max) = range.into_inner();
        Self { name, min, max, allowed: format!("{min} to {max}") }
    }

    /// Words the range for messages in the statement's terms, such as `1 to N = 5`.
    pub fn worded(self, allowed: String) -> Self {
        Self { allowed, ..self }
    }

    /// The value of a token, or what is wrong with it.
    pub(crate) fn parse(&self, token: &str) -> Result<u64, &str> {
        let digits = token.strip_prefix(['+', '-']).unwrap_or(token);
        let is_integer = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
        Err(match token.parse() {
            _ if token.len() > MAX_TOKEN => "is too long",
            Ok(value) if value < self.min => "is too small",
            Ok(value) if value <= self.max => return Ok(value),
            _ if token.contains(',') => "holds a comma (separate numbers with spaces)",
            _ if !is_integer => "is not a whole number in digits",
            _ if token.starts_with('-') => "is negative",
            _ => "is too large",
        })
    }
}
