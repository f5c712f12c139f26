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
//! 2. Last children are passed over. One takes 1, so both its needs are its first child's least
//!    need. That child has the same depth, and leaves them there in its stead.

use super::{elders, forest::Kind};

/// Every depth is below this, so `% DEPTHS` only spares bounds checks.
const DEPTHS: usize = 64;

#[derive(Clone, Copy, Debug)]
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

/// Goes over `bytes` from the right, and puts in `out` each elder's needs if it takes 2 and 3.
///
/// `stack` holds the latest needs at each depth, to the right of the bytes, and the result is the
/// same to their left. The root's children have depth 1, and depth 0 holds `NOTHING`.
pub fn sweep(bytes: &[u8], stack: &[Needs], out: &mut [[f64; 2]]) -> Vec<Needs> {
    let (elders, end) = elders::of(bytes);
    let top = stack.len() - 1;
    let first_depth = top as i16 - end.depth;
    // Deeper than the element at hand it holds `NOTHING`, so a leaf needs no case of its own.
    let mut latest = [NOTHING; DEPTHS + 1];
    latest[..=top].copy_from_slice(stack);
    // Whether an element's parent is the one before it, and in this block.
    let is_first_child = |index: usize| index > 0 && !Kind::at(bytes, index - 1).leaf;
    if is_first_child(end.index as usize) {
        latest[top].after = latest[top].least;
    }
    for elder in elders.iter().rev() {
        let index = elder.index as usize;
        let depth = (first_depth + elder.depth) as usize % DEPTHS;
        let peak = std::mem::replace(&mut latest[depth + 1], NOTHING).least;
        let next = &mut latest[depth];
        // Its need with each multiplier. Some compilers make `array::map` a call, four times as slow.
        let two = max(2.0 * peak[0], next.after[0]);
        let three = max(3.0 * peak[1], next.after[1]);
        let five = max(5.0 * peak[0], next.least[0]);
        let four = max(4.0 * peak[1], next.least[1]);
        let least = [min(three, two), min(two, three)];
        *next = Needs { after: [min(three, five), min(two, four)], least };
        // A first child is after nobody. To store in either case is quicker than to branch.
        *[&mut next.least, &mut next.after][is_first_child(index) as usize] = least;
        out[index] = [two, three];
    }
    latest[..=first_depth as usize].to_vec()
}
