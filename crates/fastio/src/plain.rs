//! The fast way through the buffer, for plain numbers: up to eight digits, then ASCII blanks.
//!
//! It never fails and never waits. It stops before anything else (a sign, a long number, a value
//! out of range, the last bytes of the buffer) and leaves that token to the careful way.

use std::ops::RangeInclusive;

/// Parses a run of numbers that are laid out like the first, and returns how many.
pub type VectorPath = fn(&[u8], Layout, &RangeInclusive<u64>, &mut [u32]) -> usize;

/// The digits of a number, and the bytes from its first digit to the next token.
#[derive(Clone, Copy)]
pub struct Layout {
    pub width: usize,
    pub stride: usize,
}

/// How many numbers are parsed singly after a run breaks, before the vector path is tried again.
const PAUSE: usize = 16;

/// The vector path of this CPU, if it has one.
pub fn vector_path() -> Option<VectorPath> {
    #[cfg(target_arch = "x86_64")]
    return crate::avx2::detect();
    #[cfg(not(target_arch = "x86_64"))]
    return None;
}

/// Fills the start of `out` from `text`, which starts between two tokens.
/// Returns the numbers parsed and the bytes consumed.
pub fn parse(
    text: &[u8],
    range: &RangeInclusive<u64>,
    vector: Option<VectorPath>,
    out: &mut [u32],
) -> (usize, usize) {
    let (mut count, mut at, mut next_try) = (0, blanks(text), 1);
    while count < out.len() {
        let (value, layout) = match first_number(&text[at..]) {
            Some((value, layout)) if range.contains(&(value as u64)) => (value, layout),
            _ => break,
        };
        out[count] = value;
        let mut taken = 1;
        if let (Some(run), true) = (vector, count >= next_try) {
            taken = run(&text[at..], layout, range, &mut out[count..]).max(1);
            next_try = count + taken + PAUSE;
        }
        count += taken;
        at += taken * layout.stride;
    }
    (count, at)
}

fn blanks(text: &[u8]) -> usize {
    text.iter().take_while(|byte| byte.is_ascii_whitespace()).count()
}

/// Converts eight bytes at once, as the lanes of one `u64`.
#[inline]
fn first_number(text: &[u8]) -> Option<(u32, Layout)> {
    const ONES: u64 = u64::MAX / 255;
    let mut bytes = [0; 8];
    bytes.copy_from_slice(text.get(..8)?);
    // Digits become 0 to 9. Any other byte has its top bit set, or gets it by adding 118.
    let word = u64::from_le_bytes(bytes) ^ (ONES * b'0' as u64);
    let others = (word | word.wrapping_add(ONES * 118)) & (ONES * 128);
    let width = others.trailing_zeros() as usize / 8;
    let gap = blanks(&text[width..]);
    if width == 0 || gap == 0 {
        return None;
    }
    // Shift the other bytes out and leading zeros in, then join neighbours three times.
    let digits = word << (64 - 8 * width);
    let twos = (digits * 10 + (digits >> 8)) & 0x00FF_00FF_00FF_00FF;
    let fours = (twos * 100 + (twos >> 16)) & 0x0000_FFFF_0000_FFFF;
    let value = fours as u32 * 10_000 + (fours >> 32) as u32;
    Some((value, Layout { width, stride: width + gap }))
}
