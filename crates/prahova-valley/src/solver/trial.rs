//! Finds how far the greedy rule keeps within the bound.
//!
//! No multiplier is above 3, so a block that is at most 31 deep cannot pass 2^50. Only the deeper
//! ones are tried. Through the others, it is enough to follow the turns.

use super::code::{Code, TIMES_3};
use super::forest::{Block, Depths, Forest};
use super::greedy::{Greedy, State};

/// The turns before each block, up to the first that has a value above the bound. `None` if there is
/// no such block. `values` gives the value of each code without a 5, or 0 if that is too large.
pub fn until_overshoot(greedy: &Greedy, forest: &Forest, values: &[u64]) -> Option<Vec<u64>> {
    let fits = |code: &Code| matches!(values.get(*code as usize), Some(1..));
    let is_deep = |depths: &Depths| !fits(&(depths.deepest as Code * TIMES_3));
    let mut turns = 0;
    let mut before_each = Vec::new();
    let mut codes = vec![0; 4 * forest.block_bytes];
    for index in 0..=forest.depths.iter().rposition(is_deep)? {
        before_each.push(turns);
        let Block { bytes, elements, .. } = forest.block(index);
        let depths = forest.depths[index];
        if is_deep(&depths) {
            let mut state = State::at(depths.first, turns);
            greedy.walk(&mut state, bytes, &mut codes);
            if !codes[..elements].iter().all(fits) {
                return Some(before_each);
            }
            turns = state.turns;
        } else {
            for &byte in bytes {
                greedy.turn(&mut turns, byte);
            }
        }
    }
    None
}
