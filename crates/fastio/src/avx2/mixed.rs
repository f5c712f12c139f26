//! Plain numbers of any widths, four at a step.
//!
//! Plainly: skip the blanks, read the digits, repeat. But then no number can start before the one
//! ahead of it has ended, and its width is a coin toss. So:
//!
//! 1. List where the numbers end, from masks of the digits, blanks and signs in 64 bytes.
//! 2. Convert each number backward from its end, eight digits to a word, whatever its width. The
//!    byte that stops its digits tells whether it is negative.
//!
//! ```text
//! text     . 4 0 9 6 . - 1 7 . 5 . x
//! digits     1 1 1 1     1 1   1
//! blanks   1         1       1   1
//! signs                1                   the x is none of these, and stops the list
//! ends               1       1   1         a blank after a digit
//! ```

use crate::ahead::{Ahead, CAPACITY, UNPARSED, UNPARSED_SIGNED};
use std::arch::x86_64::*;

/// Converting a number reads this many bytes before its end.
const LOOK_BACK: usize = 32;

/// Fills an empty `ahead` from `text[start..]`, if that starts with a blank. It leaves the last
/// bytes, which make no whole block.
pub fn parse(text: &[u8], start: usize, ahead: &mut Ahead) {
    if start >= LOOK_BACK
        && text.len() <= u32::MAX as usize
        && text.get(start).map_or(false, u8::is_ascii_whitespace)
        && is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("popcnt")
    {
        // SAFETY: the CPU has the features. `list_ends` promises ends in `start..text.len()`, and
        // `start` is at least `LOOK_BACK`, which is what `convert` requires.
        unsafe {
            list_ends(text, start, ahead);
            match ahead.minus_allowed {
                true => convert::<true>(text, ahead),
                false => convert::<false>(text, ahead),
            }
        }
    }
}

/// Sets `len` and the ends, and pads those to a multiple of four.
///
/// If `start` is a position in `text`, and all positions fit a `u32`, then **each end and each pad
/// is in `start..text.len()`**. An end is a set bit of a mask, and so a byte of a block of
/// `text[start..]`. What a block stores after its last end is overwritten by the next block or by
/// the pads, and a pad is `start` itself.
///
/// # Safety
///
/// The CPU has AVX2, BMI1 and POPCNT.
#[target_feature(enable = "avx2,bmi1,popcnt")]
unsafe fn list_ends(text: &[u8], start: usize, ahead: &mut Ahead) {
    let mut len = 0;
    // The masks of the block before.
    let mut last_digits = 0;
    let mut last_signs = 0;
    for (index, block) in text[start..].chunks_exact(64).enumerate() {
        // SAFETY: the CPU has AVX2. Each load reads half of the block, and needs no alignment.
        let (digits, blanks, signs) = unsafe {
            let bytes = [0, 32].map(|half| _mm256_loadu_si256(block.as_ptr().add(half).cast()));
            let (digits, blanks) = digits_and_blanks(bytes);
            let is_unsigned = digits | blanks == u64::MAX;
            (digits, blanks, if is_unsigned { 0 } else { signs(bytes, ahead.minus_allowed) })
        };
        let after_digit = digits << 1 | last_digits >> 63;
        let after_sign = signs << 1 | last_signs >> 63;
        // A sign must stand between a blank and a digit.
        let faults = !(digits | blanks | signs) | signs & after_digit | after_sign & !digits;
        // (x - 1) & !x is the bits below the lowest bit of x, and no fault is an end.
        let mut ends = blanks & after_digit & faults.wrapping_sub(1);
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
        len += count;
        last_digits = digits;
        last_signs = signs;
        // A block has at most 32 ends, and four pads follow the last.
        if faults != 0 || len + 32 + 4 > CAPACITY {
            break;
        }
    }
    ahead.ends[len..len + 4].fill(start as u32);
    ahead.len = len;
}

/// A bit for each of 64 bytes that is a digit, and one for each that is a blank.
///
/// # Safety
///
/// The CPU has AVX2.
#[inline]
#[target_feature(enable = "avx2")]
unsafe fn digits_and_blanks(bytes: [__m256i; 2]) -> (u64, u64) {
    let mut digits = 0;
    let mut blanks = 0;
    for (half, &bytes) in bytes.iter().enumerate() {
        // This moves '0' to -128, so that the digits are the ten least bytes.
        let moved = _mm256_add_epi8(bytes, _mm256_set1_epi8(80));
        let is_digit = _mm256_cmpgt_epi8(_mm256_set1_epi8(-118), moved);
        // The blanks differ in their low four bits, so each finds itself in a table.
        let table = _mm256_setr_epi64x(0x20, 0x0D0C_000A_0900, 0x20, 0x0D0C_000A_0900);
        let is_blank = _mm256_cmpeq_epi8(_mm256_shuffle_epi8(table, bytes), bytes);
        digits |= (_mm256_movemask_epi8(is_digit) as u32 as u64) << (32 * half);
        blanks |= (_mm256_movemask_epi8(is_blank) as u32 as u64) << (32 * half);
    }
    (digits, blanks)
}

/// A bit for each of 64 bytes that is a plus sign or an allowed minus sign.
///
/// # Safety
///
/// The CPU has AVX2.
#[inline]
#[target_feature(enable = "avx2")]
unsafe fn signs(bytes: [__m256i; 2], minus_allowed: bool) -> u64 {
    let plus = _mm256_set1_epi8(b'+' as i8);
    let other = _mm256_set1_epi8(if minus_allowed { b'-' } else { b'+' } as i8);
    let mut signs = 0;
    for (half, &bytes) in bytes.iter().enumerate() {
        let is_sign =
            _mm256_or_si256(_mm256_cmpeq_epi8(bytes, plus), _mm256_cmpeq_epi8(bytes, other));
        signs |= (_mm256_movemask_epi8(is_sign) as u32 as u64) << (32 * half);
    }
    signs
}

/// Sets the values, and if `SIGNED` the signed values too.
///
/// # Safety
///
/// The CPU has AVX2. Each end and each pad is from `LOOK_BACK` to the length of `text`.
#[target_feature(enable = "avx2")]
unsafe fn convert<const SIGNED: bool>(text: &[u8], ahead: &mut Ahead) {
    let all_ends = ahead.ends[..ahead.len + 3].chunks_exact(4);
    let slots = ahead.values.chunks_exact_mut(4).zip(ahead.signed_values.chunks_exact_mut(4));
    for (ends, (values, signed_values)) in all_ends.zip(slots) {
        // SAFETY: `words` reads within `LOOK_BACK` bytes before each end, and each store fills a
        // chunk of four slots.
        unsafe {
            let zero = _mm256_setzero_si256();
            let mut minus = _mm256_setzero_si256();
            let [last, middle] = words(text, ends, 16);
            let (low, longer) = eight_digits(last, _mm256_set1_epi8(-1), &mut minus);
            let (high, longer) = eight_digits(middle, longer, &mut minus);
            let mut size =
                _mm256_add_epi64(low, _mm256_mul_epu32(high, _mm256_set1_epi64x(100_000_000)));
            let unparsed = _mm256_set1_epi64x(UNPARSED as i64);
            if _mm256_movemask_epi8(longer) != 0 {
                let word = words(text, ends, LOOK_BACK)[0];
                let (top, longer) = eight_digits(word, longer, &mut minus);
                // 10^16 is 5^8 * 5^8 * 2^16, and 1844 times that might not fit.
                let five_to_8 = _mm256_set1_epi64x(390_625);
                let scaled = _mm256_mul_epu32(_mm256_mul_epu32(top, five_to_8), five_to_8);
                size = _mm256_add_epi64(size, _mm256_slli_epi64(scaled, 16));
                let too_large = _mm256_cmpgt_epi64(top, _mm256_set1_epi64x(1843));
                size = _mm256_blendv_epi8(size, unparsed, _mm256_or_si256(longer, too_large));
            }
            if SIGNED {
                let positive = _mm256_cmpeq_epi64(minus, zero);
                let signed = _mm256_blendv_epi8(_mm256_sub_epi64(zero, size), size, positive);
                // A size of 2^63 or more reads as a negative one.
                let too_large = _mm256_cmpgt_epi64(zero, size);
                let signed =
                    _mm256_blendv_epi8(signed, _mm256_set1_epi64x(UNPARSED_SIGNED), too_large);
                _mm256_storeu_si256(signed_values.as_mut_ptr().cast(), signed);
                size = _mm256_blendv_epi8(unparsed, size, positive);
            }
            _mm256_storeu_si256(values.as_mut_ptr().cast(), size);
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

/// In each `wanted` lane, the value of the digits before the first blank or sign, least significant
/// first. Also the lanes in which all eight were digits. A lane is chosen by -1, and left out by 0.
/// Where a minus sign stops the digits, the lane of `minus` gets a bit.
///
/// # Safety
///
/// The CPU has AVX2.
#[inline]
#[target_feature(enable = "avx2")]
unsafe fn eight_digits(word: __m256i, wanted: __m256i, minus: &mut __m256i) -> (__m256i, __m256i) {
    let zeros = _mm256_set1_epi8(b'0' as i8);
    // Blanks and signs are all below '0'.
    let stops = _mm256_cmpgt_epi8(zeros, word);
    // With x - 1, (x - 1) & !x is the bits below the lowest bit of x, and x & !(x - 1) that bit.
    let lessened = _mm256_add_epi64(stops, wanted);
    let kept = _mm256_andnot_si256(stops, lessened);
    let minuses = _mm256_cmpeq_epi8(word, _mm256_set1_epi8(b'-' as i8));
    *minus = _mm256_or_si256(*minus, _mm256_andnot_si256(lessened, minuses));
    let ones = _mm256_and_si256(kept, _mm256_sub_epi8(word, zeros));
    let twos = _mm256_maddubs_epi16(ones, _mm256_set1_epi16(10 << 8 | 1));
    let fours = _mm256_madd_epi16(twos, _mm256_set1_epi32(100 << 16 | 1));
    // Bring the two fours of each lane together, and join them in its low half.
    let paired = _mm256_or_si256(fours, _mm256_srli_epi64(fours, 16));
    let eights = _mm256_madd_epi16(paired, _mm256_set1_epi64x(10_000 << 16 | 1));
    (eights, _mm256_cmpeq_epi64(kept, _mm256_set1_epi8(-1)))
}
