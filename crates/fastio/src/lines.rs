//! Line numbers for messages, counted once per buffer so that parsing never thinks of them.

/// The line breaks seen so far. LF, CR and CRLF each count as one.
#[derive(Clone, Copy, Default)]
pub struct Lines {
    breaks: u64,
    last: u8,
}

impl Lines {
    /// The count once `bytes` have gone by too.
    pub fn after(mut self, bytes: &[u8]) -> Self {
        // Nearly every buffer of a large input lies inside one line.
        #[cfg(feature = "memchr")]
        let has_break = memchr::memchr2(b'\r', b'\n', bytes).is_some();
        #[cfg(not(feature = "memchr"))]
        let has_break = bytes.iter().fold(u8::MAX, |least, &byte| least.min(byte)) <= b'\r';
        if has_break {
            let mut before = self.last;
            let mut is_break = |&byte: &u8| {
                (byte == b'\r') | (std::mem::replace(&mut before, byte) != b'\r') & (byte == b'\n')
            };
            // A sum that fits a byte lets the compiler take a whole vector of bytes at a step.
            for run in bytes.chunks(224) {
                self.breaks += run.iter().map(|byte| is_break(byte) as u8).sum::<u8>() as u64;
            }
        }
        Self { last: *bytes.last().unwrap_or(&self.last), ..self }
    }

    /// The line of the last byte seen, from 1. A break belongs to the line that it ends.
    pub fn current(self) -> u64 {
        self.breaks + !matches!(self.last, b'\r' | b'\n') as u64
    }
}
