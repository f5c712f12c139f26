//! The fast way through the buffer, for plain numbers: up to eight digits, then ASCII blanks.
//!
//! It never fails and never waits. It stops before anything else (a sign, a long number, a value
//! out of range, the last bytes of the buffer) and leaves that token to the careful way.

#[cfg(target_arch = "x86_64")]
use crate::avx2::parse_run;
use crate::field::Field;

/// How many numbers are parsed singly after a run breaks, before the vector path is tried again.
const PAUSE: usize = 32;

/// Fills the start of `out` from `text`, which starts between two tokens. Returns the numbers
/// parsed and the bytes consumed. Without `vector`, it keeps to the portable path.
pub fn parse_plain(text: &[u8], field: &Field, vector: bool, out: &mut [u32]) -> (usize, usize) {
    let (mut count, mut at, mut next_try) = (0, 0, if vector { 1 } else { usize::MAX });
    while let (Some(slot), Some(window)) = (out.get_mut(count), text.get(at..at + 9)) {
        let (value, width) = leading_digits(window);
        if !window[width].is_ascii_whitespace() {
            break;
        }
        if width > 0 {
            if !(field.min..=field.max).contains(&(value as u64)) {
                break;
            }
            *slot = value;
            if count >= next_try {
                let gap = text[at + width..].iter().take_while(|byte| byte.is_ascii_whitespace());
                let stride = width + gap.count();
                let taken = parse_run(&text[at..], width, stride, field, &mut out[count..]).max(1);
                (count, at, next_try) = (count + taken, at + taken * stride, count + taken + PAUSE);
                continue;
            }
            count += 1;
        }
        at += width + 1;
    }
    (count, at)
}

#[cfg(not(target_arch = "x86_64"))]
fn parse_run(_: &[u8], _: usize, _: usize, _: &Field, _: &mut [u32]) -> usize {
    0
}

/// The value and the width of up to eight leading digits, converted as the lanes of one `u64`.
#[inline]
fn leading_digits(window: &[u8]) -> (u32, usize) {
    const ONES: u64 = u64::MAX / 255;
    let mut bytes = [0; 8];
    bytes.copy_from_slice(&window[..8]);
    // Digits become 0 to 9. Any other byte has its top bit set, or gets it by adding 118.
    let word = u64::from_le_bytes(bytes) ^ (ONES * b'0' as u64);
    let width = ((word | word.wrapping_add(ONES * 118)) & (ONES * 128)).trailing_zeros() / 8;
    // Shift the other bytes out and leading zeros in, then join neighbours three times.
    let ones = word.checked_shl(64 - 8 * width).unwrap_or(0);
    let twos = (ones * 10 + (ones >> 8)) & 0x00FF_00FF_00FF_00FF;
    let fours = (twos * 100 + (twos >> 16)) & 0xFFFF_0000_FFFF;
    (fours as u32 * 10_000 + (fours >> 32) as u32, width as usize)
}
