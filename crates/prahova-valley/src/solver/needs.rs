//! What each element *needs*: the least peak of its subtree and its later siblings', relative to
//! their parent. That depends on whether its elder sibling takes 2 or 3, and on nothing else.
//!
//! Plainly: go from the right, and keep the latest needs at each depth. An element finds there the
//! `peak` of its own subtree, which is its first child's need, and the needs of its next sibling:
//!
//! ```text
//! after a 2:  min(max(3 * peak, next after a 3), max(5 * peak, the lesser need of next))
//! after a 3:  min(max(2 * peak, next after a 2), max(4 * peak, the lesser need of next))
//! ```
//!
//! There are three departures from that:
//!
//! 1. Needs are floats, because a CPU takes the lesser of two pairs of floats without a branch. They
//!    are exact up to 2^53, and beyond the bound their size does not matter.
//! 2. Kinds are unpredictable, so no branch depends on them either. Each looks up its [`Rule`].
//! 3. Each line is regrouped as `max(3 * peak, min(next after a 3, max(5 * peak, next after a 2)))`,
//!    which has one step less.

use super::forest::{bits, Kind};

/// An element's need after a 2, and after a 3. After anything else, it needs the lesser.
pub type Needs = [f64; 2];

/// What a missing child or sibling needs: no more than the parent's own value.
pub const NOTHING: Needs = [1.0; 2];

/// A kind, as numbers to compute with.
#[repr(align(64))]
pub struct Rule {
    /// The multipliers on offer after a 2, and after a 3. A last child always takes 1.
    first_choice: [f64; 2],
    second_choice: [f64; 2],
    pub descent: i8,
    /// Masks: all ones or zero.
    has_child: u8,
    pub has_next: u8,
}

impl Rule {
    /// The rule for the `k`-th element in a byte.
    #[inline]
    pub fn of(byte: u8, k: usize) -> &'static Rule {
        static RULES: [Rule; 4] = [Rule::new(0), Rule::new(1), Rule::new(2), Rule::new(3)];
        &RULES[bits(byte, k) as usize]
    }

    const fn new(bits: u8) -> Rule {
        let kind = Kind::from_bits(bits);
        Rule {
            first_choice: if kind.last { [1.0; 2] } else { [3.0, 2.0] },
            second_choice: if kind.last { [1.0; 2] } else { [5.0, 4.0] },
            descent: kind.descent(),
            has_child: if kind.leaf { 0 } else { !0 },
            has_next: if kind.last { 0 } else { !0 },
        }
    }
}

/// Unlike `f64::min` and `f64::max`, these spend no time on NaN.
#[inline]
pub fn min(a: f64, b: f64) -> f64 {
    if a < b {
        a
    } else {
        b
    }
}

#[inline]
fn max(a: f64, b: f64) -> f64 {
    if a > b {
        a
    } else {
        b
    }
}

/// Goes over `bytes` from the right, and calls `visit(index, k, needs, next sibling's needs)` for
/// the `k`-th element of each.
///
/// `stack` holds the latest needs at each depth, and moves from the right of the bytes to their left.
/// The root's children have depth 1, and depth 0 holds `NOTHING`. Returns the least depth on the way.
#[inline]
pub fn sweep(
    bytes: &[u8],
    stack: &mut Vec<Needs>,
    mut visit: impl FnMut(usize, usize, Needs, Needs),
) -> usize {
    let (mut latest, mut depth) = ([NOTHING; 256], stack.len() as u8 - 1);
    latest[..stack.len()].copy_from_slice(stack);
    let mut shallowest = depth;
    for (index, &byte) in bytes.iter().enumerate().rev() {
        for k in (0..4).rev() {
            let rule = Rule::of(byte, k);
            let child = latest[(depth & rule.has_child) as usize];
            depth = (depth as i8 - rule.descent) as u8;
            let (peak, next) = (min(child[0], child[1]), latest[(depth & rule.has_next) as usize]);
            let needs = [0, 1].map(|turn| {
                let otherwise = max(rule.second_choice[turn] * peak, next[turn]);
                max(rule.first_choice[turn] * peak, min(next[1 - turn], otherwise))
            });
            (latest[depth as usize], shallowest) = (needs, shallowest.min(depth));
            visit(index, k, needs, next);
        }
    }
    *stack = latest[..=depth as usize].to_vec();
    shallowest as usize
}
