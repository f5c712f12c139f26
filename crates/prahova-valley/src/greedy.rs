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
//! A walk from the left needs one bit for each open end, its *turn*: 0 if the next multiplier there
//! is 2, and 1 if it is 3. What four elements do depends only on their kinds and on the innermost
//! five turns, so it is looked up. And since only about 800 values occur, each goes by a small code.

use crate::forest::{is_steady, Forest, Kind, STRETCH};

/// The value 2^a * 3^b has the code `ONE + a * TWO + b * THREE`: multiplying is adding.
/// Four elements stay between three halvings and four doublings of their first parent, so these
/// choices put their codes in `0..NEAR` above `parent - ONE`. And b stays below 36, as 3^32 > 2^50.
const ONE: usize = 3 * TWO;
const TWO: usize = 36;
const THREE: usize = 1;
pub const NEAR: usize = 256;
const CODES: usize = 50 * TWO + NEAR;

/// The ways that the innermost five turns can stand.
const REACH: usize = 32;

/// The codes of four elements whose first parent is 1, and the largest and the parent after them.
#[derive(Clone, Copy)]
#[repr(align(8))]
pub struct Leap {
    pub codes: [u8; 4],
    peak: u8,
    /// What the parent's code gains.
    gain: i16,
}

/// What four elements do to the turns: push and pop, then reset some and flip some.
#[derive(Clone, Copy)]
struct Twist {
    rotate: u32,
    keep: u64,
    flip: u64,
}

/// The greedy rule itself, for four elements. Returns their codes, then what the parent's code and
/// the stack gain, then the turns. The innermost turn is the lowest bit.
fn apply_rule(four: u8, mut turns: u64) -> ([u8; 4], i16, i32, u64) {
    let multiplier = |turns: u64| if turns & 1 == 0 { TWO } else { THREE } as i16;
    let (mut codes, mut gain, mut pushes) = ([0; 4], 0, 0);
    for (k, code) in codes.iter_mut().enumerate() {
        let Kind { leaf, last } = Kind::of(four, k);
        let own = if last { gain } else { gain + multiplier(turns) };
        *code = (ONE as i16 + own) as u8;
        (gain, pushes, turns) = match (leaf, last) {
            (true, false) => (gain, pushes, turns ^ 1),
            (false, true) => (gain, pushes, turns & !1),
            (false, false) => (own, pushes + 1, turns << 1),
            (true, true) => (gain - multiplier(turns >> 1), pushes - 1, (turns >> 1) ^ 1),
        };
    }
    (codes, gain, pushes, turns)
}

/// The tables that walks share.
pub struct Greedy {
    /// By code. A value too large for `u64` is `u64::MAX`.
    pub values: Vec<u64>,
    twists: Vec<Twist>,
    /// By kinds, then by the innermost turns.
    leaps: Vec<Leap>,
}

impl Greedy {
    pub fn new() -> Greedy {
        let value = |code: usize| 3u64.pow((code % TWO) as u32).saturating_mul(1 << (code / TWO));
        let values: Vec<u64> = (0..CODES).map(|code| value(code.saturating_sub(ONE))).collect();
        let (mut twists, mut leaps) = (Vec::new(), Vec::with_capacity(256 * REACH));
        for four in 0..=255 {
            let (_, _, pushes, flip) = apply_rule(four, 0);
            twists.push(Twist { rotate: pushes as u32, keep: apply_rule(four, !0).3 ^ flip, flip });
            for turns in 0..REACH as u64 {
                let (codes, gain, ..) = apply_rule(four, turns);
                // Times 6^3, all four are whole and can be compared.
                let size = |code: u8| values[code as usize + 3 * (TWO + THREE)];
                let peak =
                    codes.iter().fold(codes[0], |a, &b| if size(a) < size(b) { b } else { a });
                leaps.push(Leap { codes, peak, gain });
            }
        }
        Greedy { values, twists, leaps }
    }

    /// Whether the greedy answer keeps within `bound`, which is at most 2^50.
    pub fn fits(&self, forest: &Forest, bound: u64) -> bool {
        // No multiplier is above 3, so a shallow forest needs no trial walk.
        if 3u64.saturating_pow(forest.height()) <= bound {
            return true;
        }
        let mut walk = self.walk();
        forest.fours().chunks(STRETCH).all(|stretch| {
            let distinct = if is_steady(stretch) { &stretch[..1] } else { stretch };
            distinct.iter().all(|&four| {
                let (base, leap) = walk(four);
                self.values[base + leap.peak as usize] <= bound
            })
        })
    }

    /// A walk from the first element. Given the next byte of kinds, it returns a base and the leap
    /// whose codes are to be added to it.
    #[inline]
    pub fn walk<'a>(&'a self) -> impl FnMut(u8) -> (usize, &'a Leap) {
        let (twists, leaps) = (&self.twists[..256], &self.leaps[..256 * REACH]);
        let (mut next_base, mut turns) = (0usize, 0u64);
        move |four| {
            let (base, twist) = (next_base, &twists[four as usize]);
            let leap = &leaps[four as usize * REACH + turns as usize % REACH];
            next_base = base.wrapping_add(leap.gain as usize);
            turns = (turns.rotate_left(twist.rotate) & twist.keep) ^ twist.flip;
            (base, leap)
        }
    }
}
