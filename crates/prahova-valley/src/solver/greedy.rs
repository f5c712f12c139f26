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
//! five turns, so it is looked up. Only about 800 values occur, so each goes by a small code.

use super::forest::{Forest, Kind};
use super::scan::MAX_DEPTH;

/// The value 2^a * 3^b has the code `ONE + a * TWO + b`: multiplying is adding.
/// Four elements stay between three halvings and four doublings of their first parent, so these
/// choices put their codes in `0..NEAR` above `parent - ONE`. And b stays below 36, as 3^32 > 2^50.
const ONE: usize = 3 * TWO;
const TWO: usize = 36;
const NEAR: usize = 256;

/// The ways that the innermost five turns can stand.
const REACH: usize = 32;

/// The codes of four elements whose first parent is 1, and what the parent's code gains by them.
type Leap = ([u8; 4], i32);

/// What four elements do to the turns: push and pop, then reset some and flip some.
struct Twist {
    rotate: u32,
    keep: u64,
    flip: u64,
}

/// The greedy rule itself, for four elements. Returns their leap, what the stack gains, and the
/// turns after them. The innermost turn is the lowest bit.
fn apply_rule(four: u8, mut turns: u64) -> (Leap, i32, u64) {
    let multiplier = |turns: u64| if turns & 1 == 0 { TWO as i32 } else { 1 };
    let (mut codes, mut gain, mut pushes) = ([0; 4], 0, 0);
    for (k, code) in codes.iter_mut().enumerate() {
        let Kind { leaf, last } = Kind::of(four, k);
        let own = if last { gain } else { gain + multiplier(turns) };
        *code = (ONE as i32 + own) as u8;
        (gain, pushes, turns) = match (leaf, last) {
            (true, false) => (gain, pushes, turns ^ 1),
            (false, true) => (gain, pushes, turns & !1),
            (false, false) => (own, pushes + 1, turns << 1),
            (true, true) => (gain - multiplier(turns >> 1), pushes - 1, (turns >> 1) ^ 1),
        };
    }
    ((codes, gain), pushes, turns)
}

/// The tables that walks share.
pub struct Greedy {
    /// By code. A value below 1 is 0, and one too large for `u64` is `u64::MAX`.
    pub values: Vec<u64>,
    twists: Vec<Twist>,
    /// By kinds, then by the innermost turns.
    leaps: Vec<Leap>,
}

impl Greedy {
    pub fn new() -> Self {
        let value = |code: usize| 3u64.pow((code % TWO) as u32).saturating_mul(1 << (code / TWO));
        let codes = 0..MAX_DEPTH * TWO + NEAR;
        let twist = |four: u8| {
            let (_, pushes, flip) = apply_rule(four, 0);
            Twist { rotate: pushes as u32, keep: apply_rule(four, !0).2 ^ flip, flip }
        };
        Self {
            values: codes.map(|code| code.checked_sub(ONE).map_or(0, value)).collect(),
            twists: (0..=255).map(twist).collect(),
            leaps: (0..256 * REACH).map(|i| apply_rule((i / REACH) as u8, i as u64).0).collect(),
        }
    }

    /// Whether the greedy answer keeps within `bound`, which is at most 2^50.
    pub fn fits(&self, forest: &Forest, bound: u64) -> bool {
        let mut walk = self.walk(&self.values);
        let mut fits = |&four: &u8| walk(four).iter().all(|&&value| value <= bound);
        // No multiplier is above 3, so a shallow forest needs no trial walk.
        3u64.saturating_pow(forest.height) <= bound
            || forest.stretches().all(|(fours, _)| fours.iter().all(&mut fits))
    }

    /// A walk from the first element. Given the next byte of kinds, it looks up the four codes in
    /// `table`, which is laid out like `values`.
    #[inline]
    pub fn walk<'a, T>(&'a self, table: &'a [T]) -> impl FnMut(u8) -> [&'a T; 4] {
        let (twists, leaps) = (&self.twists[..256], &self.leaps[..256 * REACH]);
        let (mut base, mut turns) = (0usize, 0u64);
        move |four| {
            let (near, twist) = (&table[base..base + NEAR], &twists[four as usize]);
            let ([a, b, c, d], gain) = leaps[four as usize * REACH + turns as usize % REACH];
            // The very last element pops the root, and may wrap.
            base = base.wrapping_add(gain as usize);
            turns = (turns.rotate_left(twist.rotate) & twist.keep) ^ twist.flip;
            [&near[a as usize], &near[b as usize], &near[c as usize], &near[d as usize]]
        }
    }
}
