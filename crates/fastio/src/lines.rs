//! Line numbers for messages, counted once per buffer so that parsing never thinks of them.

/// The line breaks seen so far. LF, CR and CRLF each count as one.
#[derive(Clone, Copy, Default)]
pub struct Lines {
    breaks: u64,
    last_byte: u8,
}

impl Lines {
    /// The count once `bytes` have gone by too.
    pub fn after(self, bytes: &[u8]) -> Lines {
        match (bytes.first(), bytes.last()) {
            (Some(&first), Some(&last_byte)) => {
                let breaks = is_break(self.last_byte, first) as u64 + later_breaks(bytes) as u64;
                Lines { breaks: self.breaks + breaks, last_byte }
            }
            _ => self,
        }
    }

    /// The line of the last byte seen, from 1. A break belongs to the line that it ends.
    pub fn current(self) -> u64 {
        self.breaks + !matches!(self.last_byte, b'\r' | b'\n') as u64
    }
}

fn is_break(before: u8, byte: u8) -> bool {
    (byte == b'\r') | ((byte == b'\n') & (before != b'\r'))
}

/// Counts the breaks that start after the first byte.
fn later_breaks(bytes: &[u8]) -> usize {
    // Nearly every buffer of a large input lies inside one line.
    #[cfg(feature = "memchr")]
    let one_line = memchr::memchr2(b'\r', b'\n', bytes).is_none();
    #[cfg(not(feature = "memchr"))]
    let one_line = bytes.iter().fold(u8::MAX, |least, &byte| least.min(byte)) > b'\r';
    if one_line {
        return 0;
    }
    // Sums that fit a byte let the compiler take a whole vector of bytes at a step.
    let count = |(before, run): (&[u8], &[u8])| {
        before.iter().zip(run).map(|(&before, &byte)| is_break(before, byte) as u8).sum::<u8>()
    };
    bytes.chunks(224).zip(bytes[1..].chunks(224)).map(|runs| count(runs) as usize).sum()
}
