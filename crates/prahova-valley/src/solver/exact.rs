//! The smallest V under a bound that the greedy answer breaks.
//!
//! A deep second child would rather take 2 than 3, and then its elder sibling must take 3:
//!
//! ```text
//! greedy    2  3  1      bounded    3  2  1
//!              |                       |
//!            deep                    deep
//! ```
//!
//! Plainly: find the [`needs`](super::needs) from the right. Then go from the left, and take the
//! greedy multiplier unless the next sibling's need after it would pass the bound. In that case the
//! other multiplier on offer fits.
//!
//! There are two departures from that:
//!
//! 1. The needs of all elements would take too much memory. So the first pass keeps only those at the
//!    end of each stretch, and the rest are found again, a stretch at a time.
//! 2. They are not found again for a stretch that cannot feel the bound. At depth d, the parent's value
//!    is at most 5^(d - 1), and the next sibling's needs are at most 5 / 2 times the element's least
//!    need. So if that times 5^d is within the bound, the greedy multiplier fits.

use super::code::{Code, TIMES_2, TIMES_3, TIMES_5};
use super::forest::Forest;
use super::needs::{rule, sweep, Needs, NOTHING};

/// The last position whose subtree and later siblings alone exceed the bound.
#[cfg_attr(test, derive(Debug, PartialEq))]
pub struct TooDeep(pub usize);

/// The code of each multiplier. Here 0 stands for the 1 of a last child.
static CODES: [Code; 6] = [0, 0, TIMES_2, TIMES_3, 2 * TIMES_2, TIMES_5];

/// An open end.
#[derive(Clone, Copy)]
struct Level {
    /// The value of the elements' parent.
    parent: Code,
    /// The multiplier of the latest of them, or 0 before the first.
    elder: u8,
}

/// A walk from the left.
pub struct Exact {
    /// By code, how many times the value fits in the bound.
    rooms: Vec<f64>,
    /// For each stretch, from the last, the needs to its right, if it may feel the bound.
    checkpoints: Vec<Option<Vec<Needs>>>,
    /// By depth. There is one for any `u8`, which spares the bounds checks.
    levels: [Level; 256],
    depth: u8,
}

impl Exact {
    /// Makes the first pass. `values` gives the value of each code, or 0 for one that cannot occur.
    pub fn new(forest: &Forest, values: &[u64], bound: u64) -> Result<Self, TooDeep> {
        let (mut stack, mut checkpoints) = (vec![NOTHING], Vec::new());
        let (mut start, mut culprit) = (4 * forest.bytes.len(), 0);
        let safe: Vec<f64> = (0..256).map(|depth| bound as f64 / 5f64.powi(depth)).collect();
        for stretch in forest.stretches().rev() {
            start -= 4 * stretch.bytes.len();
            let (after, mut tight) = (stack, false);
            stack = sweep(stretch.bytes, &after, |index, k, depth, need, _| {
                tight |= need > safe[depth as usize];
                if need > bound as f64 {
                    culprit = culprit.max(start + 4 * index + k + 1);
                }
            });
            checkpoints.push(tight.then_some(after));
            start -= 4 * stretch.skipped;
        }
        if culprit > 0 {
            return Err(TooDeep(culprit));
        }
        let rooms = values.iter().map(|&value| (bound / value.max(1)) as f64).collect();
        Ok(Self { rooms, checkpoints, levels: [Level { parent: 0, elder: 0 }; 256], depth: 1 })
    }

    /// Moves over the next stretch, and puts its values in `codes`.
    pub fn walk(&mut self, bytes: &[u8], codes: &mut [Code]) {
        // For each element, its next sibling's needs, or 0 if they cannot matter.
        let mut needs = vec![[[0.0; 2]; 4]; bytes.len()];
        if let Some(Some(stack)) = self.checkpoints.pop() {
            sweep(bytes, &stack, |index, k, _, _, next| needs[index][k] = next);
        }
        let (levels, rooms, mut depth) = (&mut self.levels, &self.rooms[..], self.depth);
        for ((&byte, next), codes) in bytes.iter().zip(&needs).zip(codes.chunks_exact_mut(4)) {
            for k in 0..4 {
                let (rule, Level { parent, elder }) = (rule(byte, k), levels[depth as usize]);
                // The greedy choice, and the next sibling's need after it.
                let turn = (elder == 2) as u8;
                let mut multiplier = (2 + turn) & rule.has_next;
                if next[k][turn as usize] > rooms[parent as usize] {
                    multiplier = second_choice(elder);
                }
                codes[k] = parent + CODES[multiplier as usize];
                levels[depth as usize].elder = multiplier;
                // This level counts only if the element opens an end.
                levels[(depth + 1) as usize] = Level { parent: codes[k], elder: 0 };
                depth = depth.wrapping_add(rule.descent);
            }
        }
        self.depth = depth;
    }
}

/// The other multiplier on offer. It is rarely wanted, so a branch leads here.
#[cold]
#[inline(never)]
fn second_choice(elder: u8) -> u8 {
    match elder {
        2 => 5,
        3 => 4,
        _ => 3,
    }
}
