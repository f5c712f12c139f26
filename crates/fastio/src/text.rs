//! The size of a read and of a token, and what is special in the text of an input.

/// The bytes asked for in one read.
pub(super) const READ_SIZE: usize = 1 << 16;

/// The longest token, in bytes. A longer one is refused without looking for its end.
pub(super) const MAX_TOKEN: usize = 4096;

/// It ends the input, as it did under DOS.
pub(super) const CTRL_Z: u8 = 0x1A;

/// Zero-width spaces and joiners, direction marks and the byte-order mark. They may stand beside
/// a number, but they part nothing: on the screen, the digits around one are a single number.
pub(super) fn is_invisible(c: char) -> bool {
    matches!(c as u32, 0x200B..=0x200F | 0x202A..=0x202E | 0x2060 | 0xFEFF)
}
