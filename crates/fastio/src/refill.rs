//! Fills the queue of numbers that are parsed ahead, in the fastest way that the CPU has.

use super::ahead::{Ahead, CAPACITY, UNPARSED, UNPARSED_SIGNED};
use super::plain;

/// Starts afresh from `text[start..]`, which is between two tokens. Without `vector`, it keeps to
/// the portable path.
#[cold]
pub fn refill(ahead: &mut Ahead, text: &[u8], start: usize, vector: bool) {
    ahead.next = 0;
    ahead.len = 0;
    if vector {
        #[cfg(target_arch = "x86_64")]
        super::avx2::mixed::parse(text, start, ahead);
    }
    if ahead.is_empty() {
        parse_one_by_one(ahead, text, start);
    }
}

#[inline(never)]
fn parse_one_by_one(ahead: &mut Ahead, text: &[u8], mut start: usize) {
    for k in 0..CAPACITY {
        start = plain::skip_blanks(text, start);
        let negative = ahead.minus_allowed & (text.get(start) == Some(&b'-'));
        let sign = negative | (text.get(start) == Some(&b'+'));
        let (size, end) = match plain::digits(text, start + sign as usize) {
            Some(number) => number,
            None => return,
        };
        let signed = if negative { (size as i64).wrapping_neg() } else { size as i64 };
        ahead.values[k] = if negative { UNPARSED } else { size };
        ahead.signed_values[k] = if size <= i64::MAX as u64 { signed } else { UNPARSED_SIGNED };
        ahead.ends[k] = end as u32;
        ahead.len = k + 1;
        start = end + 1;
    }
}
