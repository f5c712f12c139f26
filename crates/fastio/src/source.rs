//! The input buffer, and the careful way through it: one character at a time, into tokens.

use super::text::{is_invisible, is_more_input, CTRL_Z, MAX_TOKEN};
use super::{error::read, lines::Lines, Result};
use std::{io::Read, str};

/// The text starts on a cache line, to which some CPUs copy from a file a third faster.
const CACHE_LINE: usize = 64;

pub struct Source<'a> {
    input: Box<dyn Read + 'a>,
    /// It tells the encoding: no UTF-8 text starts like a UTF-16 byte-order mark.
    first_byte: Option<u8>,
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
    pub fn new(input: Box<dyn Read + 'a>, read_size: usize) -> Self {
        // Two bytes of UTF-16 may become three of UTF-8. The spare lines hold `front`, and the
        // start of a character that the last read cut.
        let buffer = vec![0; read_size * 3 / 2 + 3 * CACHE_LINE];
        let front = 2 * CACHE_LINE - buffer.as_ptr() as usize % CACHE_LINE;
        Self {
            input,
            first_byte: None,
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

    /// Whether the bytes that have already arrived hold more input.
    pub fn has_leftovers(&self) -> bool {
        let (text, broken) = utf8_prefix(self.unread());
        is_more_input(text.chars().chain(broken.then_some('\u{FFFD}')))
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
            self.refill()?;
        }
    }

    fn refill(&mut self) -> Result {
        self.lines = self.lines.after(&self.buffer[self.front..self.start]);
        self.buffer.copy_within(self.start..self.end, self.front);
        (self.start, self.end) = (self.front, self.front + self.end - self.start);

        let input = &mut self.input;
        let room = &mut self.buffer[self.end..];
        let mut count = read(input, &mut room[..self.read_size])?;
        self.ended = count == 0;
        if let mark @ (0xFE | 0xFF) = *self.first_byte.get_or_insert(room[0]) {
            if count % 2 == 1 {
                // Complete the last unit. If the file is cut there, this makes it a bad character.
                room[count] = 0xFD;
                read(input, &mut room[count..=count])?;
            }
            let text = from_utf16(&room[..count + count % 2], mark as usize % 2);
            count = text.len();
            room[..count].copy_from_slice(text.as_bytes());
        }
        self.end += count;
        Ok(())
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
    c.is_whitespace() || c == CTRL_Z
}

/// The valid start of `bytes`, and whether what follows is invalid rather than cut short.
fn utf8_prefix(bytes: &[u8]) -> (&str, bool) {
    match str::from_utf8(bytes) {
        Ok(text) => (text, false),
        Err(flaw) => (utf8_prefix(&bytes[..flaw.valid_up_to()]).0, flaw.error_len().is_some()),
    }
}
