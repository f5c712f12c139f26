//! Numbers that are formatted once and written often.

/// The 20 digits of `u64::MAX` and a separator, rounded up to whole words.
const WIDTH: usize = 24;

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
        #[cfg(feature = "itoa")]
        let mut buffer = itoa::Buffer::new();
        #[cfg(feature = "itoa")]
        let digits = buffer.format(value);
        #[cfg(not(feature = "itoa"))]
        let digits = value.to_string();
        let mut text = [separator; WIDTH];
        text[..digits.len()].copy_from_slice(digits.as_bytes());
        Self { text, len: digits.len() as u8 + 1 }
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
