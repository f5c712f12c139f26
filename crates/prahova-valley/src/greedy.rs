//! The smallest V when the bound does not interfere, four elements at a step.
//!
//! Each value is its parent's times a multiplier, which must not divide the next sibling's. So
//! siblings take 2, 3, 2, 3, ..., and the last takes 1:
//!
//! ```text
//! 1 -+- 2 -+- 4        V = 1 2 4 2 1
//!    |     +- 2
//!    +- 1
//! ```
//!
//! The state of a walk is then one bit for each open end, and a value is two small exponents. What
//! four elements do depends only on their eight bits and the top five of the walk: a table look-up.

use crate::forest::{Forest, LAST, LEAF};

/// The value 2^a * 3^b has the code `a + 64 * b`, so multiplying values is adding codes.
pub const CODES: usize = 64 * 64;

/// The value of a code, or `u64::MAX` if that is less.
pub fn value(code: usize) -> u64 {
    3u64.saturating_pow(code as u32 / 64).saturating_mul(1 << (code % 64))
}

/// A table of `convert(value)` for every code.
pub fn by_code<T>(convert: impl Fn(u64) -> T) -> [T; CODES] {
    std::array::from_fn(|code| convert(value(code)))
}

/// The bits of a walk that four elements can reach: the top one, and one more for each pop.
const REACH: u32 = 5;

/// What four elements do to a walk. Codes are relative to the parent of the first.
#[derive(Clone, Copy)]
struct Leap {
    codes: [i16; 4],
    /// The code of the largest of the four.
    peak: i16,
    /// The code of the parent of the next element.
    parent: i16,
    /// The `length` bits that replace those within reach.
    turns: u16,
    length: u8,
}

impl Leap {
    /// Takes the four elements one by one. `turns` has a bit for each open end, the innermost
    /// lowest: 0 if it is the turn of multiplier 2 there, and 1 if of 3.
    fn new(kinds: u8, mut turns: u16) -> Leap {
        let multiplier = |turns: u16| if turns & 1 == 0 { 1 } else { 64 };
        let (mut codes, mut parent, mut length) = ([0; 4], 0, REACH as u8);
        for (k, code) in codes.iter_mut().enumerate() {
            let kind = kinds >> (2 * k);
            *code = if kind & LAST == 0 { parent + multiplier(turns) } else { parent };
            match (kind & LEAF != 0, kind & LAST != 0) {
                (true, false) => turns ^= 1,
                (false, true) => turns &= !1,
                (false, false) => (parent, turns, length) = (*code, turns << 1, length + 1),
                (true, true) => {
                    parent -= multiplier(turns >> 1);
                    (turns, length) = (turns >> 1 ^ 1, length - 1);
                }
            }
        }
        // To compare the four, scale them by 2^4 * 3^4, which makes them whole.
        let size = |code: i16| value((code + 4 + 4 * 64) as usize);
        let peak = codes.iter().fold(codes[0], |a, &b| if size(a) < size(b) { b } else { a });
        Leap { codes, peak, parent, turns, length }
    }
}

/// The greedy answer for a forest.
pub struct Greedy<'a> {
    forest: &'a Forest,
    /// Indexed by the kinds of four elements, then by the turns within reach.
    leaps: Vec<Leap>,
}

impl<'a> Greedy<'a> {
    /// The greedy answer, unless one of its values is above `bound`.
    pub fn within(forest: &'a Forest, bound: u64) -> Option<Greedy<'a>> {
        let leap = |index: u16| Leap::new((index >> REACH) as u8, index % (1 << REACH));
        let greedy = Greedy { forest, leaps: (0..256 << REACH).map(leap).collect() };
        // No multiplier is above 3, so a shallow forest needs no trial run.
        let fits = 3u64.saturating_pow(forest.height()) <= bound || {
            let fits = by_code(|value| value <= bound);
            greedy.walk().all(|(parent, leap)| fits[(parent + leap.peak) as usize % CODES])
        };
        fits.then_some(greedy)
    }

    /// The codes of V, four at a time. The last four are padded.
    pub fn fours(&self) -> impl Iterator<Item = [usize; 4]> + '_ {
        self.walk().map(|(parent, leap)| leap.codes.map(|code| (parent + code) as usize % CODES))
    }

    /// Each leap, with the code that it starts from.
    fn walk(&self) -> impl Iterator<Item = (i16, &Leap)> + '_ {
        let (mut parent, mut turns) = (0, 0u64);
        self.forest.fours().map(move |kinds| {
            let leap = &self.leaps[(kinds as usize) << REACH | turns as usize % (1 << REACH)];
            turns = (turns >> REACH) << leap.length | leap.turns as u64;
            parent += leap.parent;
            (parent - leap.parent, leap)
        })
    }
}
