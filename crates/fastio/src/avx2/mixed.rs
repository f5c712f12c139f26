//! Plain numbers of any widths, four at a step.
//!
//! Plainly: skip the blanks, read the digits, repeat. But then no number can start before the one
//! ahead of it has ended, and its width is a coin toss. So:
//!
//! 1. List where the numbers end, from masks of the digits and the blanks in 64 bytes.
//! 2. Convert each number backward from its end, eight digits to a word, whatever its width.
//!
//! ```text
//! text     . 4 0 9 6 . . 1 7 . 5 . x
//! digits     1 1 1 1     1 1   1
//! blanks   1         1 1     1   1         the x is neither, and stops the list
//! ends               1       1   1         a blank after a digit
//! ```

use crate::ahead::{Ahead, CAPACITY, UNPARSED};
use std::arch::x86_64::*;

/// Fills an empty `ahead` from `text[start..]`, if that starts with a blank. It leaves the last
/// bytes, which make no whole block.
pub fn parse(text: &[u8], start: usize, ahead: &mut Ahead) {
    if start >= 32
        && text.get(start).map_or(false, u8::is_ascii_whitespace)
        && is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("popcnt")
    {
        // SAFETY: the CPU has the features, and `list_ends` leaves what `convert` requires.
        unsafe {
            list_ends(text, start, ahead);
            convert(text, ahead);
        }
    }
}

/// Sets `len` and the ends, which it pads with `start` to a multiple of four.
///
/// # Safety
///
/// The CPU has AVX2, BMI1 and POPCNT.
#[target_feature(enable = "avx2,bmi1,popcnt")]
unsafe fn list_ends(text: &[u8], start: usize, ahead: &mut Ahead) {
    let (mut len, mut carry) = (0, 0);
    for (index, block) in text[start..].chunks_exact(64).enumerate() {
        let (mut digits, mut blanks) = (0, 0);
        for half in [0, 32] {
            // SAFETY: the load reads half of the block, and needs no alignment.
            unsafe {
                let bytes = _mm256_loadu_si256(block.as_ptr().add(half).cast());
                // This moves '0' to -128, so that the digits are the ten least bytes.
                let moved = _mm256_add_epi8(bytes, _mm256_set1_epi8(80));
                let is_digit = _mm256_cmpgt_epi8(_mm256_set1_epi8(-118), moved);
                // The blanks differ in their low four bits, so each finds itself in a table.
                let table = _mm256_setr_epi64x(0x20, 0x0D0C_000A_0900, 0x20, 0x0D0C_000A_0900);
                let is_blank = _mm256_cmpeq_epi8(_mm256_shuffle_epi8(table, bytes), bytes);
                digits |= (_mm256_movemask_epi8(is_digit) as u32 as u64) << half;
                blanks |= (_mm256_movemask_epi8(is_blank) as u32 as u64) << half;
            }
        }
        let others = !(digits | blanks);
        let mut ends = blanks & (digits << 1 | carry) & others.wrapping_sub(1);
        let count = ends.count_ones() as usize;
        // Four at a time, so that the number of rounds is predictable.
        for four in ahead.ends[len..len + 32].chunks_exact_mut(4) {
            for end in four {
                *end = (start + 64 * index) as u32 + ends.trailing_zeros();
                ends &= ends.wrapping_sub(1);
            }
            if ends == 0 {
                break;
            }
        }
        (len, carry) = (len + count, digits >> 63);
        if others != 0 || len + 36 > CAPACITY {
            break;
        }
    }
    ahead.ends[len..len + 4].fill(start as u32);
    ahead.len = len;
}

/// Sets the values.
///
/// # Safety
///
/// The CPU has AVX2. Each end, up to a multiple of four, is from 32 to the length of `text`.
#[target_feature(enable = "avx2")]
unsafe fn convert(text: &[u8], ahead: &mut Ahead) {
    let all_ends = ahead.ends[..ahead.len + 3].chunks_exact(4);
    for (ends, values) in all_ends.zip(ahead.values.chunks_exact_mut(4)) {
        // SAFETY: `words` reads within the 32 bytes before each end, and the store fills `values`.
        unsafe {
            let [last, middle] = words(text, ends, 16);
            let (low, longer) = eight_digits(last, _mm256_set1_epi8(-1));
            let (high, longer) = eight_digits(middle, longer);
            let mut sum =
                _mm256_add_epi64(low, _mm256_mul_epu32(high, _mm256_set1_epi64x(100_000_000)));
            if _mm256_movemask_epi8(longer) != 0 {
                let (top, longer) = eight_digits(words(text, ends, 32)[0], longer);
                // 10^16 is 5^8 * 5^8 * 2^16, and 1844 times that might not fit.
                let five_to_8 = _mm256_set1_epi64x(390_625);
                let scaled = _mm256_mul_epu32(_mm256_mul_epu32(top, five_to_8), five_to_8);
                sum = _mm256_add_epi64(sum, _mm256_slli_epi64(scaled, 16));
                let too_large = _mm256_cmpgt_epi64(top, _mm256_set1_epi64x(1843));
                let unparsed = _mm256_set1_epi64x(UNPARSED as i64);
                sum = _mm256_blendv_epi8(sum, unparsed, _mm256_or_si256(longer, too_large));
            }
            _mm256_storeu_si256(values.as_mut_ptr().cast(), sum);
        }
    }
}

/// The 16 bytes that start `back` before each of four ends, read backward as two words.
///
/// # Safety
///
/// The CPU has AVX2, and `text` holds those bytes.
#[inline]
#[target_feature(enable = "avx2")]
unsafe fn words(text: &[u8], ends: &[u32], back: usize) -> [__m256i; 2] {
    let at = |k: usize| text.as_ptr().wrapping_add(ends[k] as usize - back).cast();
    // SAFETY: as the caller promises.
    unsafe {
        let backward = _mm_set_epi8(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
        let backward = _mm256_broadcastsi128_si256(backward);
        let even = _mm256_shuffle_epi8(_mm256_loadu2_m128i(at(2), at(0)), backward);
        let odd = _mm256_shuffle_epi8(_mm256_loadu2_m128i(at(3), at(1)), backward);
        [_mm256_unpacklo_epi64(even, odd), _mm256_unpackhi_epi64(even, odd)]
    }
}

/// In each `wanted` lane, the value of the digits before the first blank, least significant first.
/// Also the lanes in which all eight were digits. A lane is chosen by -1, and left out by 0.
///
/// # Safety
///
/// The CPU has AVX2.
#[inline]
#[target_feature(enable = "avx2")]
unsafe fn eight_digits(word: __m256i, wanted: __m256i) -> (__m256i, __m256i) {
    let zeros = _mm256_set1_epi8(b'0' as i8);
    let blanks = _mm256_cmpgt_epi8(zeros, word);
    // (x - 1) & !x is the bits below the lowest bit of x.
    let kept = _mm256_andnot_si256(blanks, _mm256_add_epi64(blanks, wanted));
    let ones = _mm256_and_si256(kept, _mm256_sub_epi8(word, zeros));
    let twos = _mm256_maddubs_epi16(ones, _mm256_set1_epi16(10 << 8 | 1));
    let fours = _mm256_madd_epi16(twos, _mm256_set1_epi32(100 << 16 | 1));
    // Bring the two fours of each lane together, and join them in its low half.
    let paired = _mm256_or_si256(fours, _mm256_srli_epi64(fours, 16));
    let eights = _mm256_madd_epi16(paired, _mm256_set1_epi64x(10_000 << 16 | 1));
    (eights, _mm256_cmpeq_epi64(kept, _mm256_set1_epi8(-1)))
}
