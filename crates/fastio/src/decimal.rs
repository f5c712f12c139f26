//! Numbers as decimal text, eight digits at a step.
//!
//! Plainly: divide by ten for each digit. But then each digit waits for the one before. So cut the
//! number into groups of eight digits, look up both halves of a group, and store them as one word:
//!
//! ```text
//! group    12345
//! halves   0001            2345
//! bytes    0   0   0   1   2   3   4   5        the three zeros are shifted out
//! ```

const GROUP: u64 = 100_000_000;

/// The four digits of each number below 10,000, the first in the lowest byte.
static DIGITS: [u32; 10_000] = {
    let mut table = [0; 10_000];
    let mut k = 0;
    while k < 10_000 {
        table[k] = table[k / 10] >> 8 | (k as u32 % 10) << 24;
        k += 1;
    }
    table
};

/// Writes `value` at the start of `out`, which has 20 bytes or more. Returns its length. It may
/// change up to seven bytes after it.
#[inline]
pub(super) fn write_decimal(value: u64, out: &mut [u8]) -> usize {
    let mut len = 0;
    for unit in [GROUP * GROUP, GROUP, 1] {
        if value >= unit || unit == 1 {
            let group = (value / unit % GROUP) as usize;
            let digits = DIGITS[group / 10_000] as u64 | (DIGITS[group % 10_000] as u64) << 32;
            // The first group loses its leading zeros, but never its last digit.
            let zeros = if len > 0 { 0 } else { (digits | 1 << 56).trailing_zeros() as usize / 8 };
            let text = digits >> (8 * zeros) | u64::from_le_bytes([b'0'; 8]);
            // A copy of eight bytes is one instruction, and one of any other length would be a call.
            out[len..len + 8].copy_from_slice(&text.to_le_bytes());
            len += 8 - zeros;
        }
    }
    len
}
