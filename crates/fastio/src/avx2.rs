//! Eight plain numbers at a step. This module holds all of the `unsafe` in the solutions.
//!
//! Neighbouring numbers nearly always have the same width and the same blanks after them. So the
//! first one serves as a template, which gives each of 16 bytes a lowest value and a slack:
//!
//! ```text
//! text     4  0  9  6 CR LF  4  0 ...
//! lowest  '0''0''0''0'CR LF  .  .
//! slack    9  9  9  9  0  0 255 255
//! ```
//!
//! A number fits if no `byte - lowest` exceeds its slack, and those differences are its digits.

use crate::plain::{Layout, VectorPath};
use std::arch::x86_64::*;
use std::ops::RangeInclusive;

pub fn detect() -> Option<VectorPath> {
    if !is_x86_feature_detected!("avx2") {
        return None;
    }
    // SAFETY: this function is handed out only where the CPU has AVX2.
    Some(|text, layout, range, out| unsafe { parse_run(text, layout, range, out) })
}

/// # Safety
///
/// The CPU must have AVX2.
#[target_feature(enable = "avx2")]
unsafe fn parse_run(
    text: &[u8],
    layout: Layout,
    range: &RangeInclusive<u64>,
    out: &mut [u32],
) -> usize {
    let Layout { width, stride } = layout;
    if stride > 16 || text.len() < 16 {
        return 0;
    }
    let capacity = out.len().min((text.len() - 16) / stride + 1);
    // SAFETY: `text` has the 16 bytes of the template. For each number below `capacity`, it also
    // has 16 bytes from that number's start, and `out` has a slot; the loop touches no others.
    // Nothing needs alignment.
    unsafe {
        let template = _mm256_broadcastsi128_si256(_mm_loadu_si128(text.as_ptr().cast()));
        let places = _mm256_broadcastsi128_si256(_mm_set_epi64x(
            0x0F0E_0D0C_0B0A_0908,
            0x0706_0504_0302_0100,
        ));
        let in_number = _mm256_cmpgt_epi8(_mm256_set1_epi8(width as i8), places);
        let beyond = _mm256_cmpgt_epi8(places, _mm256_set1_epi8(stride as i8 - 1));
        let lowest = _mm256_blendv_epi8(template, _mm256_set1_epi8(b'0' as i8), in_number);
        let slack = _mm256_blendv_epi8(beyond, _mm256_set1_epi8(9), in_number);
        let padding = _mm256_set1_epi64x(64 - 8 * width as i64);
        let min = _mm256_set1_epi32(*range.start().min(&(i32::MAX as u64)) as i32);
        let max = _mm256_set1_epi32(*range.end().min(&(i32::MAX as u64)) as i32);

        let (mut count, mut first) = (0, text.as_ptr());
        while count + 8 <= capacity {
            // Vector k holds the numbers k and k + 4, which the packing below puts in order.
            let mut pairs = [lowest; 4];
            let mut highest = _mm256_setzero_si256();
            for (k, pair) in pairs.iter_mut().enumerate() {
                let low = first.add(k * stride);
                let bytes = _mm256_loadu2_m128i(low.add(4 * stride).cast(), low.cast());
                *pair = _mm256_sub_epi8(bytes, lowest);
                highest = _mm256_max_epu8(highest, *pair);
            }
            // Pad each number to eight digits, and join them into twos, fours and eights.
            let mut fours = [lowest; 2];
            for (k, four) in fours.iter_mut().enumerate() {
                let digits = _mm256_unpacklo_epi64(pairs[2 * k], pairs[2 * k + 1]);
                let digits = _mm256_sllv_epi64(digits, padding);
                let twos = _mm256_maddubs_epi16(digits, _mm256_set1_epi16(1 << 8 | 10));
                *four = _mm256_madd_epi16(twos, _mm256_set1_epi32(1 << 16 | 100));
            }
            let fours = _mm256_packus_epi32(fours[0], fours[1]);
            let values = _mm256_madd_epi16(fours, _mm256_set1_epi32(1 << 16 | 10_000));

            let clamped = _mm256_min_epi32(_mm256_max_epi32(values, min), max);
            let out_of_range = _mm256_xor_si256(values, clamped);
            let misfits = _mm256_or_si256(_mm256_subs_epu8(highest, slack), out_of_range);
            if _mm256_testz_si256(misfits, misfits) == 0 {
                break;
            }
            _mm256_storeu_si256(out.as_mut_ptr().add(count).cast(), values);
            count += 8;
            first = first.wrapping_add(8 * stride);
        }
        count
    }
}
