//! What each element *needs*: the least peak of its subtree and its later siblings', relative to
//! their parent. That depends on whether its elder sibling takes 2 or 3, and on nothing else.
//!
//! Plainly: go from the right, and keep the latest needs at each depth. An element finds there the
//! `peak` of its own subtree, which is its first child's least need, and the needs of its `next`
//! sibling. A 2 before it leaves it 3 or 5, and a 3 leaves it 2 or 4:
//!
//! ```text
//! after a 2:  min(max(3 * peak, next after a 3), max(5 * peak, next's least need))
//! after a 3:  min(max(2 * peak, next after a 2), max(4 * peak, next's least need))
//! ```
//!
//! There are two departures from that:
//!
//! 1. Needs are floats, because a CPU takes the lesser of two pairs of floats without a branch. They
//!    are exact up to 2^53, and beyond the bound their size does not matter.
//! 2. Kinds are unpredictable, so no branch depends on them either. Each looks up its [`Rule`].

use super::forest::bits;

/// An element's needs.
#[derive(Clone, Copy)]
pub struct Needs {
    /// After a 2, and after a 3.
    after: [f64; 2],
    /// The lesser of those, twice, so that all of the arithmetic is in pairs. It is the need after any
    /// other multiplier, and as a first child.
    least: [f64; 2],
}

/// What a missing child or sibling needs: no more than the parent's own value.
pub const NOTHING: Needs = Needs { after: [1.0; 2], least: [1.0; 2] };

/// A kind, as numbers to compute with.
#[repr(align(64))]
pub struct Rule {
    /// The multipliers 2, 3, 5 and 4, or 1 for a last child.
    multipliers: [f64; 4],
    /// Masks: all ones or zero.
    has_child: u8,
    pub has_next: u8,
    /// As `Kind::descent`, modulo 256.
    pub descent: u8,
}

/// The rule for the `k`-th element in a byte.
#[inline]
pub fn rule(byte: u8, k: usize) -> &'static Rule {
    const fn new(has_child: u8, has_next: u8) -> Rule {
        let multipliers = if has_next == 0 { [1.0; 4] } else { [2.0, 3.0, 5.0, 4.0] };
        Rule { multipliers, has_child, has_next, descent: (!has_child).wrapping_sub(has_next) }
    }
    // By the two bits: a link of a chain, a last leaf, an element that opens an end, any other leaf.
    static RULES: [Rule; 4] = [new(!0, 0), new(0, 0), new(!0, !0), new(0, !0)];
    &RULES[bits(byte, k)]
}

/// Unlike `f64::min` and `f64::max`, these spend no time on NaN.
fn min(a: f64, b: f64) -> f64 {
    if a < b {
        a
    } else {
        b
    }
}

fn max(a: f64, b: f64) -> f64 {
    if a > b {
        a
    } else {
        b
    }
}

/// Goes over `bytes` from the right, and calls `visit(index, k, depth, least need, next sibling's
/// needs)` for the `k`-th element of each.
///
/// `stack` holds the latest needs at each depth, to the right of the bytes, and the result is the
/// same to their left. The root's children have depth 1, and depth 0 holds `NOTHING`.
pub fn sweep(
    bytes: &[u8],
    stack: &[Needs],
    mut visit: impl FnMut(usize, usize, u8, f64, [f64; 2]),
) -> Vec<Needs> {
    let (mut latest, mut depth) = ([NOTHING; 256], stack.len() as u8 - 1);
    latest[..stack.len()].copy_from_slice(stack);
    for (index, &byte) in bytes.iter().enumerate().rev() {
        for k in (0..4).rev() {
            let rule = rule(byte, k);
            let peak = latest[(depth & rule.has_child) as usize].least;
            depth = depth.wrapping_sub(rule.descent);
            let Needs { after, least } = latest[(depth & rule.has_next) as usize];
            // Its need with each multiplier.
            let by = rule.multipliers;
            let (two, three) = (max(by[0] * peak[0], after[0]), max(by[1] * peak[1], after[1]));
            let (five, four) = (max(by[2] * peak[0], least[0]), max(by[3] * peak[1], least[1]));
            let needs = Needs {
                after: [min(three, five), min(two, four)],
                least: [min(three, two), min(two, three)],
            };
            latest[depth as usize] = needs;
            visit(index, k, depth, needs.least[0], after);
        }
    }
    latest[..=depth as usize].to_vec()
}
