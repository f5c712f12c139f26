//! One plain number, on any CPU.

/// Room for 20 digits and a blank. A slice of fixed size needs only one bounds check.
pub(super) const WINDOW: usize = 21;

#[inline]
pub(super) fn skip_blanks(text: &[u8], mut start: usize) -> usize {
    while text.get(start).map_or(false, u8::is_ascii_whitespace) {
        start += 1;
    }
    start
}

/// The value and the end of the digits at `start`, if they fit and a blank follows in the window.
#[inline(always)]
pub(super) fn digits(text: &[u8], start: usize) -> Option<(u64, usize)> {
    let window = text.get(start..start + WINDOW)?;
    let mut value: u64 = 0;
    let mut width = 0;
    while width < 19 && window[width].is_ascii_digit() {
        value = 10 * value + (window[width] - b'0') as u64;
        width += 1;
    }
    // Only a 20th digit can overflow.
    if window[width].is_ascii_digit() {
        value = value.checked_mul(10)?.checked_add((window[width] - b'0') as u64)?;
        width += 1;
    }
    (width > 0 && window[width].is_ascii_whitespace()).then_some((value, start + width))
}
