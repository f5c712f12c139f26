//! What each element *needs*: the least possible peak of its subtree and its later siblings',
//! divided by their parent's value. That depends only on whether its elder sibling takes 2 or 3.
//!
//! Go from the right, and keep the latest needs at each depth. An element finds there the `peak` of
//! its own subtree, which is its first child's least need, and the needs of its `next` sibling. A 2
//! before the element leaves it 3 or 5, and a 3 leaves it 2 or 4:
//!
//! ```text
//! after a 2:  min(max(3 * peak, next after a 3), max(5 * peak, next's least need))
//! after a 3:  min(max(2 * peak, next after a 2), max(4 * peak, next's least need))
//! ```
//!
//! Two things make that fast:
//!
//! 1. Needs are floats, because a CPU takes the lesser of two pairs of floats without a branch. They
//!    are exact up to 2^53, and beyond the bound their size does not matter.
//! 2. Kinds are unpredictable, so no branch depends on them either. Each looks up its [`Rule`].

use super::forest::{bits, Kind};

#[derive(Clone, Copy)]
#[repr(align(32))]
pub struct Needs {
    /// After a 2, and after a 3.
    pub after: [f64; 2],
    /// The lesser of those, twice, so that all of the arithmetic is in pairs. It is the need after any
    /// other multiplier, and as a first child.
    pub least: [f64; 2],
}

/// What a missing child or sibling needs: no more than the parent's own value.
pub const NOTHING: Needs = Needs { after: [1.0; 2], least: [1.0; 2] };

/// A kind, as numbers to compute with.
#[repr(align(64))]
struct Rule {
    /// 2, 3, 5 and 4, or 1 for a last child.
    multipliers: [f64; 4],
    /// All ones for yes and 0 for no. A depth masked by one is that depth, or the slot of `NOTHING`.
    has_child: u8,
    has_next: u8,
    descent: i8,
}

/// By the two bits of an element.
static RULES: [Rule; 4] = [rule(0), rule(1), rule(2), rule(3)];

const fn rule(bits: u8) -> Rule {
    let kind = Kind::of(bits, 3);
    let multipliers = if kind.last { [1.0; 4] } else { [2.0, 3.0, 5.0, 4.0] };
    Rule {
        multipliers,
        has_child: if kind.leaf { 0 } else { !0 },
        has_next: if kind.last { 0 } else { !0 },
        descent: kind.descent(),
    }
}

/// Unlike `f64::min` and `f64::max`, these spend no time on NaN.
fn min(a: f64, b: f64) -> f64 {
    if a < b {
        a
    } else {
        b
    }
}

pub fn max(a: f64, b: f64) -> f64 {
    if a > b {
        a
    } else {
        b
    }
}

/// Goes over `bytes` from the right, and puts in `out` each element's needs if it takes 2 and 3.
///
/// `stack` holds the latest needs at each depth, to the right of the bytes, and the result is the
/// same to their left. The root's children have depth 1, and depth 0 holds `NOTHING`.
pub fn sweep(bytes: &[u8], stack: &[Needs], out: &mut [[f64; 2]]) -> Vec<Needs> {
    let (mut latest, mut depth) = ([NOTHING; 256], stack.len() as u8 - 1);
    latest[..stack.len()].copy_from_slice(stack);
    for (&byte, out) in bytes.iter().zip(out.chunks_exact_mut(4)).rev() {
        for k in (0..4).rev() {
            let Rule { multipliers: by, has_child, has_next, descent } = RULES[bits(byte, k)];
            let peak = latest[(depth & has_child) as usize].least;
            depth = depth.wrapping_sub(descent as u8);
            let next = latest[(depth & has_next) as usize];
            // Its need with each multiplier. Some compilers make `array::map` a call, four times as slow.
            let two = max(by[0] * peak[0], next.after[0]);
            let three = max(by[1] * peak[1], next.after[1]);
            let five = max(by[2] * peak[0], next.least[0]);
            let four = max(by[3] * peak[1], next.least[1]);
            let least = [min(three, two), min(two, three)];
            latest[depth as usize] = Needs { after: [min(three, five), min(two, four)], least };
            out[k] = [two, three];
        }
    }
    latest[..=depth as usize].to_vec()
}
