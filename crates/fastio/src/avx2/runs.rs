//! Plain numbers of one width, up to eight digits, eight at a step.
//!
//! In many inputs, neighbouring numbers have the same width and the same blanks after them.
//! So the first one serves as a template, which gives each of 16 bytes a lowest value and a slack:
//!
//! ```text
//! text     4  0  9  6 CR LF  4  0 ...
//! lowest  '0''0''0''0'CR LF  .  .
//! slack    9  9  9  9  0  0 255 255
//! ```
//!
//! A number fits if no `byte - lowest` exceeds its slack, and those differences are its digits. A plus
//! sign counts among the blanks before it.

use crate::Field;
use std::arch::x86_64::*;

/// Parses the numbers that, like the first in `text`, have `width` digits and start `stride` bytes
/// apart, in eights. Returns how many.
pub fn parse(text: &[u8], width: usize, stride: usize, field: &Field, out: &mut [u32]) -> usize {
    if width > 8 || stride > 16 || text.len() < 16 || !is_x86_feature_detected!("avx2") {
        return 0;
    }
    let mut lowest = [b'0'; 16];
    let mut slack = [255; 16];
    for i in 0..stride {
        (lowest[i], slack[i]) = if i < width { (b'0', 9) } else { (text[i], 0) };
    }
    let room = out.len().min((text.len() - 16) / stride + 1);
    // SAFETY: the CPU has AVX2, and `room` numbers start at least 16 bytes before the end.
    unsafe { eights(text, width, stride, [lowest, slack], field, &mut out[..room]) }
}

/// # Safety
///
/// The CPU has AVX2. For each k below `out.len()`, `text` has 16 bytes at `k * stride`.
#[target_feature(enable = "avx2")]
unsafe fn eights(
    text: &[u8],
    width: usize,
    stride: usize,
    template: [[u8; 16]; 2],
    field: &Field,
    out: &mut [u32],
) -> usize {
    // SAFETY: any 32 bytes are a vector. The loads read the 16 bytes of each number with a slot in
    // `out`, and the store fills one chunk of eight slots. None of them needs alignment.
    unsafe {
        let [lowest, slack]: [__m256i; 2] = std::mem::transmute(template.map(|half| [half; 2]));
        let padding = _mm256_set1_epi64x(64 - 8 * width as i64);
        let min = _mm256_set1_epi32((*field.range.start()).min(1 << 30) as i32);
        let max = _mm256_set1_epi32((*field.range.end()).min(1 << 30) as i32);
        let mut count = 0;
        for chunk in out.chunks_exact_mut(8) {
            // Vector k holds the numbers k and k + 4, which the packing below puts in order.
            let mut pairs = [min; 4];
            let mut highest = _mm256_setzero_si256();
            for (k, pair) in pairs.iter_mut().enumerate() {
                let low = text.as_ptr().add((count + k) * stride);
                let bytes = _mm256_loadu2_m128i(low.add(4 * stride).cast(), low.cast());
                *pair = _mm256_sub_epi8(bytes, lowest);
                highest = _mm256_max_epu8(highest, *pair);
            }
            // Pad each number to eight digits, and join them into twos, fours and eights.
            for k in 0..2 {
                let ones = _mm256_unpacklo_epi64(pairs[2 * k], pairs[2 * k + 1]);
                let ones = _mm256_sllv_epi64(ones, padding);
                let twos = _mm256_maddubs_epi16(ones, _mm256_set1_epi16(1 << 8 | 10));
                pairs[k] = _mm256_madd_epi16(twos, _mm256_set1_epi32(1 << 16 | 100));
            }
            let fours = _mm256_packus_epi32(pairs[0], pairs[1]);
            let values = _mm256_madd_epi16(fours, _mm256_set1_epi32(1 << 16 | 10_000));

            let clamped = _mm256_min_epi32(_mm256_max_epi32(values, min), max);
            let excess = _mm256_subs_epu8(highest, slack);
            let misfits = _mm256_or_si256(excess, _mm256_xor_si256(values, clamped));
            if _mm256_testz_si256(misfits, misfits) == 0 {
                break;
            }
            _mm256_storeu_si256(chunk.as_mut_ptr().cast(), values);
            count += 8;
        }
        count
    }
}
