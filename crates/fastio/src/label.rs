//! Numbers as text.

/// The 20 digits of `u64::MAX` and a separator, rounded up to whole words.
pub const WIDTH: usize = 24;

/// A number and its separator, formatted once to be written many times by
/// [`Writer::labels`](crate::Writer::labels). The default is empty.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub struct Label {
    text: [u8; WIDTH],
    pub(super) len: u8,
}

impl Label {
    /// Formats `value`, followed by `separator`.
    pub fn new(value: u64, separator: u8) -> Self {
        let mut text = [0; WIDTH];
        let len = format(value, separator, &mut text) as u8;
        Self { text, len }
    }

    /// Copies the text to the start of `out`, and some bytes more. Returns its length.
    #[inline]
    pub(super) fn copy_to(&self, out: &mut [u8]) -> usize {
        // A copy of fixed size is one instruction; one of `len` bytes would be a call.
        out[..16].copy_from_slice(&self.text[..16]);
        if self.len > 16 {
            out[16..WIDTH].copy_from_slice(&self.text[16..]);
        }
        self.len as usize
    }
}

/// Writes `value` and `separator` into `out`, which has [`WIDTH`] bytes. Returns their length.
#[inline]
pub fn format(value: u64, separator: u8, out: &mut [u8]) -> usize {
    #[cfg(feature = "itoa")]
    let mut buffer = itoa::Buffer::new();
    #[cfg(feature = "itoa")]
    let digits = buffer.format(value).as_bytes();
    #[cfg(not(feature = "itoa"))]
    let (mut buffer, mut at, mut rest) = ([0; 20], 20, value);
    #[cfg(not(feature = "itoa"))]
    let digits = loop {
        at -= 1;
        (buffer[at], rest) = (b'0' + (rest % 10) as u8, rest / 10);
        if rest == 0 {
            break &buffer[at..];
        }
    };
    out[..digits.len()].copy_from_slice(digits);
    out[digits.len()] = separator;
    digits.len() + 1
}
