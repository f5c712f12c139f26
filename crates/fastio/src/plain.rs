//! Plain numbers on any CPU: one at a time, and eight digits at a step.

use super::Field;

/// The most numbers in a batch of [`narrow`] ones.
pub(super) const BATCH: usize = 2048;

/// The vector code looks for a run of numbers of one width once in this many numbers.
const TRY_VECTOR_EVERY: usize = 32;

const POWERS: [u64; 9] = [1, 10, 100, 1000, 10_000, 100_000, 1_000_000, 10_000_000, 100_000_000];

/// How many to ask for once `done` of `len` numbers are read. After a short batch, this gets back to
/// round positions, which suit a caller that works with vectors.
pub(super) fn batch_len(done: usize, len: usize) -> usize {
    (len - done).min(BATCH - done % BATCH)
}

/// A value as a batch holds it, or why it cannot.
#[inline]
pub(super) fn narrowed(value: u64) -> Result<u32, &'static str> {
    std::convert::TryFrom::try_from(value).map_err(|_| "is too large")
}

/// Fills the start of `out` from `text`, which starts between two tokens. Returns how many numbers,
/// and the end of the last. Without `vector`, it keeps to the portable path.
pub(super) fn narrow(text: &[u8], field: &Field, vector: bool, out: &mut [u32]) -> (usize, usize) {
    let mut count = 0;
    let mut end = 0;
    while count < out.len() {
        let start = first_digit(text, end);
        match digits(text, start) {
            Some((value, after)) if field.range.contains(&value) && narrowed(value).is_ok() => {
                out[count] = value as u32;
                end = after;
            }
            _ => break,
        }
        if vector && count % TRY_VECTOR_EVERY == 0 {
            #[cfg(target_arch = "x86_64")]
            {
                let rest = &mut out[count..];
                let stride = first_digit(text, end) - start;
                let run =
                    super::avx2::runs::parse(&text[start..], end - start, stride, field, rest);
                // The run starts with the number just read.
                let more = run.max(1) - 1;
                count += more;
                end += more * stride;
            }
        }
        count += 1;
    }
    (count, end)
}

/// Moves past the blanks at `start`, and a plus sign.
#[inline]
fn first_digit(text: &[u8], start: usize) -> usize {
    let start = skip_blanks(text, start);
    start + (text.get(start) == Some(&b'+')) as usize
}

#[inline]
pub(super) fn skip_blanks(text: &[u8], start: usize) -> usize {
    start + text[start..].iter().take_while(|byte| byte.is_ascii_whitespace()).count()
}

/// The value and the end of the digits at `start`, if there are 1 to 24, they fit, and a blank
/// follows. It leaves the last few bytes of `text` alone.
#[inline(always)]
pub(super) fn digits(text: &[u8], start: usize) -> Option<(u64, usize)> {
    let mut value = 0u64;
    let mut end = start;
    for _ in 0..3 {
        let window = text.get(end..end + 9)?;
        let (more, width) = leading_digits(window);
        value = value.checked_mul(POWERS[width])?.checked_add(more)?;
        end += width;
        if window[width].is_ascii_whitespace() && end > start {
            return Some((value, end));
        }
    }
    None
}

/// The value and the width of up to eight leading digits, converted as the lanes of one `u64`.
#[inline]
fn leading_digits(window: &[u8]) -> (u64, usize) {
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
    ((fours & 0xFFFF) * 10_000 + (fours >> 32), width as usize)
}
