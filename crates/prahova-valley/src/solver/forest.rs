//! R as a forest, in two bits per element.
//!
//! Vi divides the values up to position Ri - 1, so the intervals [i, Ri) nest, under a root
//! that ends at N + 1. Two facts about each element give the whole shape: is it a leaf
//! (Ri = i + 1), and is it a last child (it ends where its parent does)?
//!
//! ```text
//! i       1  2  3  4  5
//! R       6  5  4  5  6
//!         [-------------)
//!            [-------)[-)
//!               [-)[-)
//! leaf    .  .  x  x  x
//! last    x  .  .  x  x
//! ```
//!
//! An *open end* at some position is the end of an interval around it, the root's included. The
//! *depth* there is the number of distinct open ends, so it is 1 at the start, and 0 after the last
//! element.

/// The byte of four leaves that are not last, and that of four last children that are not leaves.
pub const SIBLINGS: u8 = 0xFF;
pub const CHAIN: u8 = 0;

/// What the two bits of an element mean. The high one is set if it is not last.
#[derive(Clone, Copy)]
pub struct Kind {
    pub leaf: bool,
    pub last: bool,
}

impl Kind {
    /// The kind of the `k`-th element in a byte. The first has the highest bits.
    pub const fn of(byte: u8, k: usize) -> Kind {
        let bits = byte >> (6 - 2 * k);
        Kind { leaf: bits & 1 != 0, last: bits & 2 == 0 }
    }

    /// The same in many bytes.
    #[inline]
    pub fn at(bytes: &[u8], index: usize) -> Kind {
        Kind::of(bytes[index / 4], index % 4)
    }

    /// How the depth changes over this element. A last child shares its parent's end. So an element
    /// that is neither leaf nor last opens an end, and an element that is both closes one.
    pub const fn descent(self) -> i8 {
        1 - self.leaf as i8 - self.last as i8
    }
}

/// The shape of a valid R.
#[derive(Debug)]
pub struct Forest {
    /// The kinds, four to a byte. The last byte is padded with those of `CHAIN`.
    pub bytes: Vec<u8>,
    /// N.
    pub len: usize,
    /// The bytes in a block, which has four times as many elements. It changes no answer.
    pub block_bytes: usize,
    /// By block.
    pub depths: Vec<Depths>,
}

/// The depths in a block, counting the position after it too.
#[derive(Clone, Copy, Debug)]
pub struct Depths {
    /// At its first element.
    pub first: usize,
    pub shallowest: usize,
    pub deepest: usize,
}

/// Some bytes of kinds, before which the first of them stands `skipped_bytes` more times.
pub struct Block<'a> {
    pub bytes: &'a [u8],
    pub skipped_bytes: usize,
    /// The elements in `bytes`, without any padding.
    pub elements: usize,
}

impl Forest {
    /// The kinds of one block.
    ///
    /// A block is *uniform* if it is all `SIBLINGS` or all `CHAIN`. Its values then have period two
    /// but for the last two, as FASTEST.md proves. So its last two bytes are enough: the first of
    /// those gives the values of all that are skipped, and both walks come out in the same state.
    pub fn block(&self, index: usize) -> Block<'_> {
        let start = index * self.block_bytes;
        let bytes = &self.bytes[start..self.bytes.len().min(start + self.block_bytes)];
        let uniform = matches!(bytes[0], SIBLINGS | CHAIN) && bytes.starts_with(&bytes[1..]);
        let skipped_bytes = if uniform { bytes.len().saturating_sub(2) } else { 0 };
        let elements = (self.len - 4 * start).min(4 * bytes.len()) - 4 * skipped_bytes;
        Block { bytes: &bytes[skipped_bytes..], skipped_bytes, elements }
    }
}
