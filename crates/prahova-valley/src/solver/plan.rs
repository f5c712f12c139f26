//! The pass from the right, which decides how each block is walked.
//!
//! The needs of all elements would take too much memory. So this pass keeps only those at the end of
//! each block, and the walk finds the rest again, a block at a time.
//!
//! A block is *calm* if the bound cannot change a choice in it. Then its needs are never worked out,
//! and it takes the greedy tables. So a deep spot costs only its own blocks and its ancestors'.

use super::forest::{Forest, Kind};
use super::needs::{max, sweep, Needs, NOTHING};

/// The last position whose subtree and later siblings alone exceed the bound.
#[derive(Debug, PartialEq)]
pub struct TooDeep(pub usize);

/// The needs to the right of a block, or `None` if it is calm.
pub type Plan = Option<Vec<Needs>>;

/// The plan of each block, from the last. `needs` is scratch space for one block.
pub fn plan(forest: &Forest, bound: f64, needs: &mut [[f64; 2]]) -> Result<Vec<Plan>, TooDeep> {
    let (mut stack, mut plans, mut start) = (vec![NOTHING], Vec::new(), 4 * forest.bytes.len());
    for block in forest.blocks().rev() {
        start -= 4 * block.bytes.len();
        if let Some(left) = skip_if_calm(block.bytes, &stack, bound) {
            stack = left;
            plans.push(None);
        } else {
            let left = sweep(block.bytes, &stack, needs);
            if left.iter().any(|needs| needs.least[0] > bound) {
                // A need is at most that of its parent or its elder sibling, so none is missed.
                // What earlier sweeps left in `needs` is within the bound.
                let index = needs.iter().rposition(|&[two, three]| two.min(three) > bound);
                return Err(TooDeep(start + index.unwrap_or(0) + 1));
            }
            plans.push(Some(std::mem::replace(&mut stack, left)));
        }
        start -= 4 * block.skipped;
    }
    Ok(plans)
}

/// If `bytes` are calm, the needs to their left, given those to their right. The editorial proves it.
fn skip_if_calm(bytes: &[u8], stack: &[Needs], bound: f64) -> Option<Vec<Needs>> {
    // The most that the parent's value can be, at each depth in turn, and the least depth to which
    // the block may go.
    let (mut ceiling, mut least) = (1.0, 0);
    for (depth, Needs { after, .. }) in stack.iter().enumerate().skip(1) {
        let is_large = ceiling * max(after[0], after[1]) > bound;
        // Only needs that are large and unequal can force a second choice on the elder sibling.
        let may_force = is_large && after[0] != after[1];
        if is_large {
            least = depth + may_force as usize;
        }
        ceiling *= if may_force { 5.0 } else { 3.0 };
    }
    // The depths at which every greedy value fits.
    let (mut depth, mut allowed) = (stack.len() - 1, least..stack.len() - 1);
    while ceiling <= bound {
        (ceiling, allowed.end) = (3.0 * ceiling, allowed.end + 1);
    }
    for &byte in bytes.iter().rev() {
        for k in (0..4).rev() {
            if !allowed.contains(&depth) {
                return None;
            }
            depth = depth.wrapping_sub(Kind::of(byte, k).descent() as usize);
        }
    }
    // Deeper than `least`, no need matters. Up to there, the block changes none that does.
    let needs_at = |level: usize| if level > least { NOTHING } else { stack[level] };
    allowed.contains(&depth).then(|| (0..=depth).map(needs_at).collect())
}
