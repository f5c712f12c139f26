//! Numbers as text.

/// The 20 digits of `u64::MAX` and a separator, rounded up to whole words.
pub const WIDTH: usize = 24;

/// A number and its separator, formatted once to be written many times by
/// [`Writer::labels`](crate::Writer::labels).
#[derive(Clone, Copy)]
#[repr(align(32))]
pub struct Label {
    text: [u8; WIDTH],
    length: u8,
}

impl Label {
    /// Formats `value`, followed by `separator`.
    pub fn new(value: u64, separator: u8) -> Label {
        let mut text = [0; WIDTH];
        let length = format(value, separator, &mut text) as u8;
        Label { text, length }
    }

    /// Copies the text to the start of `out`, and some bytes more. Returns its length.
    #[inline]
    pub(crate) fn copy_to(&self, out: &mut [u8]) -> usize {
        // A copy of fixed size is one instruction; one of `length` bytes would be a call.
        out[..16].copy_from_slice(&self.text[..16]);
        if self.length > 16 {
            out[16..WIDTH].copy_from_slice(&self.text[16..]);
        }
        self.length as usize
    }
}

/// Writes `value` and `separator` into `out`, which has [`WIDTH`] bytes. Returns their length.
#[inline]
pub fn format(value: u64, separator: u8, out: &mut [u8]) -> usize {
    let length = digits(value, out);
    out[length] = separator;
    length + 1
}

#[cfg(feature = "itoa")]
#[inline]
fn digits(value: u64, out: &mut [u8]) -> usize {
    let mut buffer = itoa::Buffer::new();
    let text = buffer.format(value).as_bytes();
    out[..text.len()].copy_from_slice(text);
    text.len()
}

/// Makes eight digits at once, as the lanes of one `u64`, after those above them.
#[cfg(not(feature = "itoa"))]
fn digits(value: u64, out: &mut [u8]) -> usize {
    let (high, low) = (value / 100_000_000, value % 100_000_000);
    let at = if high > 0 { digits(high, out) } else { 0 };
    // Split each lane in two, three times. `x * 5243 >> 19` is `x / 100` for x < 10,000,
    // and `x * 103 >> 10` is `x / 10` for x < 100.
    let fours = (low / 10_000) | (low % 10_000) << 32;
    let hundreds = (fours * 5243) >> 19 & 0x0000_007F_0000_007F;
    let twos = hundreds | (fours - hundreds * 100) << 16;
    let tens = (twos * 103) >> 10 & 0x000F_000F_000F_000F;
    let ones = tens | (twos - tens * 10) << 8;
    let zeros = if high > 0 { 0 } else { (ones | 1 << 56).trailing_zeros() as usize / 8 };
    let text = (ones | 0x3030_3030_3030_3030) >> (8 * zeros);
    out[at..at + 8].copy_from_slice(&text.to_le_bytes());
    at + 8 - zeros
}
