//! What counts as a blank, as a token and as the end of the input.

/// The bytes asked for in one read.
pub(super) const READ_SIZE: usize = 1 << 16;

/// The longest token, in bytes. A longer one is refused without looking for its end.
pub(super) const MAX_TOKEN: usize = 4096;

/// It ends the input, as it did under DOS.
pub(super) const CTRL_Z: char = '\x1a';

/// Whether the characters after the last number hold more input, and not just blanks.
pub(super) fn is_more_input(rest: impl Iterator<Item = char>) -> bool {
    rest.take_while(|&c| c != CTRL_Z).any(|c| !c.is_whitespace() && !is_invisible(c))
}

/// Zero-width spaces and joiners, direction marks and the byte-order mark. They may stand beside
/// a number, but they part nothing: on the screen, the digits around one are a single number.
pub(super) fn is_invisible(c: char) -> bool {
    matches!(c as u32, 0x200B..=0x200F | 0x202A..=0x202E | 0x2060 | 0xFEFF)
}
