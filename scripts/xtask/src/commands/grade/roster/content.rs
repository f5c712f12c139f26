//! What a file holds, whatever its name.

use crate::text;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

/// So much of a file tells whether it is text.
const START_BYTES: u64 = 1 << 10;
/// No judge takes a larger source, so after so many bytes of numbers no code is looked for.
const LARGEST_SOURCE: u64 = 1 << 20;
/// What stands in and between numbers, beside digits and blanks. The last is Ctrl-Z.
const NUMBER_SIGNS: &str = "+-.,eE\x1A";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Content {
    /// Nothing but numbers, so it is a test.
    Numbers,
    /// Any other text. A file that cannot be read may be that too.
    Text,
    /// It is empty or binary, or was not looked at.
    Other,
}

impl Content {
    /// The `file` must be a plain one, as reading a pipe or a device might never end.
    pub fn of(file: &Path) -> Content {
        Content::read(file).unwrap_or(Content::Text)
    }

    fn read(file: &Path) -> io::Result<Content> {
        let mut file = File::open(file)?.take(START_BYTES);
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes)?;
        if !content_inspector::inspect(&bytes).is_text() {
            return Ok(Content::Other);
        }
        if Content::of_text(&bytes) == Content::Text {
            return Ok(Content::Text);
        }
        file.set_limit(LARGEST_SOURCE);
        file.read_to_end(&mut bytes)?;
        Ok(Content::of_text(&bytes))
    }

    fn of_text(bytes: &[u8]) -> Content {
        let bytes = text::unmarked(bytes);
        let text = String::from_utf8_lossy(&bytes);
        let is_numeric =
            |it: char| it.is_ascii_digit() || it.is_whitespace() || NUMBER_SIGNS.contains(it);
        if text.trim().is_empty() {
            Content::Other
        } else if text.chars().all(is_numeric) {
            Content::Numbers
        } else {
            Content::Text
        }
    }
}
