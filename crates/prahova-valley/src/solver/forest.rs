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

/// The bytes of kinds that are tested for steadiness together.
const STRETCH: usize = 1024;

/// Four leaves that are not last, and four last children that are not leaves.
pub const SIBLINGS: u8 = 0xFF;
pub const CHAIN: u8 = 0;

/// A last child shares its parent's end, so walks keep only the distinct ends on a stack. An
/// element that is neither leaf nor last pushes one, and an element that is both pops one.
#[derive(Clone, Copy)]
pub struct Kind {
    pub leaf: bool,
    pub last: bool,
}

impl Kind {
    /// The `k`-th of the four elements in a byte. The first has the highest bits.
    #[inline]
    pub fn of(four: u8, k: usize) -> Kind {
        let bits = four >> (6 - 2 * k);
        Kind { leaf: bits & 1 != 0, last: bits & 2 == 0 }
    }
}

pub struct Forest {
    /// The kinds, four to a byte. The last byte may be padded with `CHAIN`.
    pub fours: Vec<u8>,
    /// The most ends that were ever open at once.
    pub height: u32,
}

impl Forest {
    /// The kinds in stretches, each with a count of bytes skipped.
    ///
    /// A stretch is *steady* if it is all of one kind that leaves the stack alone. Its values then
    /// have period two, but for up to four elements at either end. So three of its bytes stand for
    /// all: the first, the last, and one that repeats between them.
    pub fn stretches(&self) -> impl DoubleEndedIterator<Item = (&[u8], usize)> {
        self.fours.chunks(STRETCH).map(|fours| {
            let steady = matches!(fours[0], SIBLINGS | CHAIN) && fours.starts_with(&fours[1..]);
            let skipped = if steady { fours.len().saturating_sub(3) } else { 0 };
            (&fours[skipped..], skipped)
        })
    }
}
