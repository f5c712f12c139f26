//! The input buffer, and the slow path through it: one character at a time, into tokens.

use super::text::{is_invisible, CTRL_Z, MAX_TOKEN};
use super::{input::Input, lines::Lines, Result};
use std::str;

/// The text starts on a cache line, to which some CPUs copy from a file a third faster.
const CACHE_LINE: usize = 64;

pub struct Source<'a> {
    input: Input<'a>,
    /// Whether to wait for bytes that have not yet arrived.
    pub may_wait: bool,
    /// It tells the encoding: no UTF-8 text starts like a UTF-16 byte-order mark.
    first_byte: Option<u8>,
    /// In UTF-16, the first half of a unit that the last read cut.
    undecoded: Vec<u8>,
    read_size: usize,
    pub buffer: Vec<u8>,
    /// Where each read puts its text. The vector code may look back into the zeros before it.
    front: usize,
    /// `buffer[start..end]` has arrived and is not yet consumed.
    pub start: usize,
    pub end: usize,
    ended: bool,
    /// The lines before `buffer[front]`.
    lines: Lines,
    /// What [`Source::next_token`] found.
    pub token: String,
}

impl<'a> Source<'a> {
    pub fn new(input: Input<'a>, read_size: usize) -> Self {
        // Two bytes of UTF-16 may become three of UTF-8. The spare lines hold `front`, and the
        // start of a character that the last read cut.
        let buffer = vec![0; read_size * 3 / 2 + 3 * CACHE_LINE];
        let front = 2 * CACHE_LINE - buffer.as_ptr() as usize % CACHE_LINE;
        Self {
            input,
            may_wait: true,
            first_byte: None,
            undecoded: Vec::new(),
            read_size,
            buffer,
            front,
            start: front,
            end: front,
            ended: false,
            lines: Lines::default(),
            token: String::new(),
        }
    }

    pub fn unread(&self) -> &[u8] {
        &self.buffer[self.start..self.end]
    }

    /// The line of the last byte consumed.
    pub fn line(&self) -> u64 {
        self.lines.after(&self.buffer[self.front..self.start]).current()
    }

    /// Reads one token, and nothing past the character that ends it. The token is empty at the end
    /// of the input, and longer than [`MAX_TOKEN`] if it was given up.
    pub fn next_token(&mut self) -> Result {
        self.token.clear();
        while let Some((c, width)) = self.peek()? {
            if !(self.token.is_empty() && (c.is_whitespace() || is_invisible(c))) {
                if ends_token(c) {
                    break;
                }
                self.token.push(c);
            }
            self.start += width;
            if self.token.len() > MAX_TOKEN {
                return Ok(());
            }
        }
        self.token.truncate(self.token.trim_end_matches(is_invisible).len());
        Ok(())
    }

    /// The next character and its width in bytes. Waits for input only if none is complete.
    fn peek(&mut self) -> Result<Option<(char, usize)>> {
        loop {
            let unread = self.unread();
            if let Some(&byte @ 0..=0x7F) = unread.first() {
                return Ok(Some((byte as char, 1)));
            }
            let (text, broken) = utf8_prefix(&unread[..unread.len().min(4)]);
            if let Some(c) = text.chars().next() {
                return Ok(Some((c, c.len_utf8())));
            }
            if broken || self.ended {
                return Ok(unread.first().map(|_| ('\u{FFFD}', 1)));
            }
            if !self.refill()? {
                return Ok(None);
            }
        }
    }

    /// Returns false if nothing has arrived and it may not wait.
    fn refill(&mut self) -> Result<bool> {
        self.lines = self.lines.after(&self.buffer[self.front..self.start]);
        self.buffer.copy_within(self.start..self.end, self.front);
        (self.start, self.end) = (self.front, self.front + self.end - self.start);

        let room = &mut self.buffer[self.end..][..self.read_size];
        let arrived = if self.may_wait {
            Some(self.input.read(room)?)
        } else {
            self.input.read_arrived(room)?
        };
        let mut count = match arrived {
            Some(count) => count,
            None => return Ok(false),
        };
        self.ended = count == 0;
        if let mark @ (0xFE | 0xFF) = *self.first_byte.get_or_insert(room[0]) {
            self.undecoded.extend_from_slice(&room[..count]);
            let mut text = from_utf16(&self.undecoded, mark as usize % 2);
            self.undecoded.drain(..self.undecoded.len() / 2 * 2);
            if self.ended && !self.undecoded.is_empty() {
                text.push('\u{FFFD}');
            }
            count = text.len();
            self.buffer[self.end..][..count].copy_from_slice(text.as_bytes());
        }
        self.end += count;
        Ok(true)
    }
}

/// `high` is the place of the high byte in each pair. A surrogate is never a digit or a blank, so
/// each is replaced without looking for its partner.
fn from_utf16(bytes: &[u8], high: usize) -> String {
    let units = bytes.chunks_exact(2).map(|pair| pair[high] as u32 * 256 + pair[1 - high] as u32);
    units.map(|unit| char::from_u32(unit).unwrap_or('\u{FFFD}')).collect()
}

/// Ctrl-Z also ends the input, as it is never consumed.
fn ends_token(c: char) -> bool {
    c.is_whitespace() || c == CTRL_Z as char
}

/// The valid start of `bytes`, and whether what follows is invalid rather than cut short.
fn utf8_prefix(bytes: &[u8]) -> (&str, bool) {
    match str::from_utf8(bytes) {
        Ok(text) => (text, false),
        Err(flaw) => (utf8_prefix(&bytes[..flaw.valid_up_to()]).0, flaw.error_len().is_some()),
    }
}
