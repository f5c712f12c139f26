//! Numbers that are parsed before anyone asks for them, from bytes that have already arrived.
//!
//! Only *plain* numbers get here: ASCII digits between ASCII blanks, perhaps with a plus sign.
//! Parsing them never fails and never waits. It leaves anything else to the careful way.

/// Few enough numbers to stay in the first-level cache.
pub const CAPACITY: usize = 1024;

/// Stands for a number that is too long to parse here.
pub const UNPARSED: u64 = u64::MAX;

pub struct Ahead {
    pub values: [u64; CAPACITY],
    /// Where each number ends in the buffer.
    pub ends: [u32; CAPACITY],
    /// The numbers `next..len` are waiting.
    pub next: usize,
    pub len: usize,
}

impl Ahead {
    /// Forgets the next `count` numbers, as far as there are any.
    pub fn skip(&mut self, count: usize) {
        self.next = self.len.min(self.next + count);
    }

    /// Starts afresh from `text[start..]`, which is between two tokens. Without `vector`, it keeps
    /// to the portable path.
    pub fn restart(&mut self, text: &[u8], mut start: usize, vector: bool) {
        use super::plain::{digits, skip_blanks};

        (self.next, self.len) = (0, 0);
        if vector {
            #[cfg(target_arch = "x86_64")]
            super::avx2::mixed::parse(text, start, self);
        }
        if self.len > 0 {
            return;
        }
        while self.len < CAPACITY {
            start = skip_blanks(text, start);
            match digits(text, start + (text.get(start) == Some(&b'+')) as usize) {
                Some((value, end)) => {
                    (self.values[self.len], self.ends[self.len]) = (value, end as u32);
                    (self.len, start) = (self.len + 1, end + 1);
                }
                None => return,
            }
        }
    }
}
