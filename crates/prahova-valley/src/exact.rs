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
//! So first find, from the right, what each element *needs* with each multiplier: the least peak of
//! its subtree and its later siblings', relative to its parent. Then give each element, from the
//! left, the smallest multiplier whose need fits. The README proves that 1 to 5 suffice.

use crate::forest::{Forest, Kind};

/// The need of an element with each multiplier from 1 to 5.
type Needs = [u64; 5];
const IMPOSSIBLE: u64 = u64::MAX;

/// Needs take 40 bytes an element, so they are kept for only this many at a time, and found twice.
const BLOCK: usize = 4096;

/// The state of the pass from the right.
#[derive(Clone, Default)]
struct Sweep {
    /// The needs of the element just visited.
    right: Needs,
    /// For each open end, the needs of the element that stands there.
    waiting: Vec<Needs>,
}

impl Sweep {
    /// Moves one element to the left, and returns its needs.
    #[inline]
    fn step(&mut self, Kind { leaf, last }: Kind) -> Needs {
        let below = if leaf { 1 } else { least(self.right) };
        self.right = if last {
            if leaf {
                self.waiting.push(self.right);
            }
            // Nothing divides 1, and nothing is smaller.
            [below, IMPOSSIBLE, IMPOSSIBLE, IMPOSSIBLE, IMPOSSIBLE]
        } else {
            let sibling = if leaf { self.right } else { self.waiting.pop().unwrap_or_default() };
            let [one, two, three, four, five] = sibling;
            // The sibling takes its best multiplier that ours does not divide.
            // `below` was checked against the bound, so five times it cannot overflow.
            [
                IMPOSSIBLE,
                (2 * below).max(one.min(three).min(five)),
                (3 * below).max(one.min(two).min(four).min(five)),
                (4 * below).max(one.min(two).min(three).min(five)),
                (5 * below).max(one.min(two).min(three).min(four)),
            ]
        };
        self.right
    }
}

fn least(needs: Needs) -> u64 {
    needs.iter().fold(IMPOSSIBLE, |least, &need| least.min(need))
}

/// The smallest V within a bound.
pub struct Exact<'a> {
    forest: &'a Forest,
    bound: u64,
    /// The sweep as it enters each block, the last block first.
    checkpoints: Vec<Sweep>,
}

impl<'a> Exact<'a> {
    /// Fails with the last position whose subtree and later siblings alone exceed `bound`.
    pub fn within(forest: &'a Forest, bound: u64) -> Result<Exact<'a>, usize> {
        let (mut sweep, mut checkpoints) = (Sweep::default(), Vec::new());
        for start in (0..forest.len()).step_by(BLOCK).rev() {
            checkpoints.push(sweep.clone());
            for index in (start..forest.len().min(start + BLOCK)).rev() {
                if least(sweep.step(forest.kind(index))) > bound {
                    return Err(index + 1);
                }
            }
        }
        Ok(Exact { forest, bound, checkpoints })
    }

    /// Hands the values to `visit` in order, until it fails.
    pub fn try_for_each<E>(self, mut visit: impl FnMut(u64) -> Result<(), E>) -> Result<(), E> {
        let Exact { forest, bound, checkpoints } = self;
        let mut needs = vec![Needs::default(); BLOCK];
        // The parent's value, and the multipliers that the elder sibling rules out, as bits.
        let (mut parent, mut barred) = (1u64, 0);
        let mut outer: Vec<(u64, u8)> = Vec::new();
        for (start, mut sweep) in (0..).step_by(BLOCK).zip(checkpoints.into_iter().rev()) {
            let block = start..forest.len().min(start + BLOCK);
            for index in block.clone().rev() {
                needs[index - start] = sweep.step(forest.kind(index));
            }
            for (index, needs) in block.zip(&needs) {
                // The choices so far leave a way, so if 1 to 4 do not fit, 5 does.
                let fits = |&m: &usize| barred >> m & 1 == 0 && parent.saturating_mul(needs[m - 1]) <= bound;
                let multiplier = (1..5).find(fits).unwrap_or(5);
                let value = parent * multiplier as u64;
                visit(value)?;
                let multiples = 1u8 << multiplier | ((multiplier == 2) as u8) << 4;
                let kind = forest.kind(index);
                match (kind.leaf, kind.last) {
                    (true, false) => barred = multiples,
                    (false, true) => barred = 0,
                    (false, false) => {
                        outer.push((parent, multiples));
                        (parent, barred) = (value, 0);
                    }
                    (true, true) => (parent, barred) = outer.pop().unwrap_or_default(),
                }
            }
        }
        Ok(())
    }
}
