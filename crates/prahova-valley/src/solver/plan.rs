//! The pass from the right, which decides how each block is walked.
//!
//! The needs of all elements would take too much memory. So this pass keeps only those at the end of
//! each block, and the walk finds the rest again, a block at a time.
//!
//! A block is *calm* if the bound cannot change a choice in it. Then its needs are never worked out,
//! and it takes the greedy tables. So a deep spot costs only its own blocks and its ancestors'. And
//! the pass ends as soon as the greedy answer to its left leaves room for the needs to its right.

use super::forest::{Depths, Forest};
use super::needs::{max, sweep, Needs, NOTHING};

/// The last position whose subtree and later siblings alone exceed the bound.
#[derive(Debug, PartialEq)]
pub struct TooDeep(pub usize);

/// The needs to the right of a block, or `None` if the greedy tables walk it.
pub type Plan = Option<Vec<Needs>>;

/// The plan of each block, from the last.
///
/// `greedy_turns` are the turns before each block, as far as the greedy answer keeps within the
/// bound.
pub fn plan(forest: &Forest, greedy_turns: &[u64], bound: f64) -> Result<Vec<Plan>, TooDeep> {
    let mut stack = vec![NOTHING];
    let mut plans = Vec::new();
    let mut needs = vec![[0.0; 2]; 4 * forest.block_bytes];
    for index in (0..forest.depths.len()).rev() {
        if let Some(left) = skip_if_calm(forest.depths[index], &stack, bound) {
            stack = left;
            plans.push(None);
        } else {
            let block = forest.block(index);
            let left = sweep(block.bytes, &stack, &mut needs);
            if left.iter().any(|needs| needs.least[0] > bound) {
                // A need is at most that of its parent or its elder sibling, so none is missed.
                // What earlier sweeps left in `needs` is within the bound.
                let culprit = needs.iter().rposition(|&[two, three]| two.min(three) > bound);
                let start = 4 * (index * forest.block_bytes + block.skipped_bytes);
                return Err(TooDeep(start + culprit.unwrap_or(0) + 1));
            }
            plans.push(Some(std::mem::replace(&mut stack, left)));
        }
        if greedy_turns.get(index).map_or(false, |&turns| leaves_room(turns, &stack, bound)) {
            plans.resize(forest.depths.len(), None);
            break;
        }
    }
    Ok(plans)
}

/// Whether the greedy choices that have led to these `turns` leave room for the needs in `stack`.
fn leaves_room(turns: u64, stack: &[Needs], bound: f64) -> bool {
    let top = stack.len() - 1;
    let mut parent = 1.0;
    for (depth, needs) in stack.iter().enumerate().skip(1) {
        let turn = (turns >> (top - depth) & 1) as usize;
        // The needs follow an ancestor, which has taken its turn. At the top, that is yet to happen.
        let elder = if depth < top { turn } else { 1 - turn };
        if parent * needs.after[elder] > bound {
            return false;
        }
        parent *= [2.0, 3.0][turn];
    }
    true
}

/// If a block is calm, the needs to its left, given those to its right. FASTEST.md proves it.
fn skip_if_calm(depths: Depths, stack: &[Needs], bound: f64) -> Option<Vec<Needs>> {
    // The most that the parent's value can be, at each depth in turn.
    let mut ceiling = 1.0;
    let mut deepest_large = 0;
    for depth in 1..=depths.deepest {
        let after = stack.get(depth).unwrap_or(&NOTHING).after;
        let is_large = ceiling * max(after[0], after[1]) > bound;
        // Only needs that are large and unequal can force a second choice on the elder sibling.
        let is_forcing = is_large && after[0] != after[1];
        if is_large && depths.shallowest < depth || is_forcing && depths.shallowest == depth {
            return None;
        }
        if is_large {
            deepest_large = depth;
        }
        ceiling *= if is_forcing { 5.0 } else { 3.0 };
    }
    // The block changes no large need, and the small ones below those can be dropped.
    let needs_at = |depth: usize| if depth > deepest_large { NOTHING } else { stack[depth] };
    (ceiling <= bound).then(|| (0..=depths.first).map(needs_at).collect())
}
