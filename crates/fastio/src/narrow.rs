//! Batches of plain numbers of 32 bits: in runs with vectors, and otherwise one at a time.

use super::plain::{digits, skip_blanks};
use super::Field;

/// The most numbers in a batch.
pub(super) const BATCH: usize = 2048;

/// The vector code looks for a run of numbers of one width once in this many numbers.
const TRY_VECTOR_EVERY: usize = 32;

/// So many numbers of one width in a row are taken for the start of a long run.
const SIGN_OF_A_RUN: usize = 32;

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
pub(super) fn fill(text: &[u8], field: &Field, vector: bool, out: &mut [u32]) -> (usize, usize) {
    let mut count = 0;
    let mut end = 0;
    while count < out.len() {
        let mut start = skip_blanks(text, end);
        // To look for a plus sign first would slow down every number.
        let number = digits(text, start).or_else(|| {
            start = first_digit(text, start);
            digits(text, start)
        });
        match number {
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

/// Whether `text` seems to start with a run that suits [`fill`]. This is only a guess at the faster way.
pub(super) fn starts_with_run(text: &[u8]) -> bool {
    let start = first_digit(text, 0);
    let end = digits(text, start).map_or(start, |(_, end)| end);
    let stride = first_digit(text, end) - start;
    let is_an_end = |at: usize| match text.get(at - 1..=at) {
        Some([last, next]) => last.is_ascii_digit() && next.is_ascii_whitespace(),
        _ => false,
    };
    (1..=8).contains(&(end - start)) && (1..SIGN_OF_A_RUN).all(|k| is_an_end(end + k * stride))
}

/// Moves past the blanks at `start`, and a plus sign.
#[inline]
fn first_digit(text: &[u8], start: usize) -> usize {
    let start = skip_blanks(text, start);
    start + (text.get(start) == Some(&b'+')) as usize
}
