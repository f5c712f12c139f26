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

use crate::forest::{is_steady, Forest, Kind, STRETCH};

/// The need of an element with each multiplier from 1 to 5.
type Needs = [u64; 5];
const IMPOSSIBLE: u64 = u64::MAX;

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

/// Along a steady stretch, needs and choices fall into a period of two within four elements of
/// either end. So three fours stand for all: the first, the last, and one that repeats between.
fn abridged(stretch: &[u8]) -> &[u8] {
    if is_steady(stretch) {
        &stretch[..stretch.len().min(3)]
    } else {
        stretch
    }
}

/// The smallest V within a bound.
pub struct Exact<'a> {
    forest: &'a Forest,
    bound: u64,
    /// The sweep as it enters each stretch, the last first. Needs take 40 bytes an element, so
    /// they are not kept, but found again from these.
    checkpoints: Vec<Sweep>,
}

impl<'a> Exact<'a> {
    /// Fails with the last position whose subtree and later siblings alone exceed `bound`.
    pub fn within(forest: &'a Forest, bound: u64) -> Result<Exact<'a>, usize> {
        let (mut sweep, mut checkpoints) = (Sweep::default(), Vec::new());
        for (number, stretch) in forest.fours().chunks(STRETCH).enumerate().rev() {
            checkpoints.push(sweep.clone());
            let mut position = 4 * (number * STRETCH + stretch.len());
            for &four in abridged(stretch).iter().rev() {
                for k in (0..4).rev() {
                    if least(sweep.step(Kind::of(four, k))) > bound {
                        return Err(position);
                    }
                    position -= 1;
                }
            }
        }
        Ok(Exact { forest, bound, checkpoints })
    }

    /// Hands V to `visit`, as up to four values and how many times they occur in a row.
    pub fn try_for_each<E>(
        self,
        mut visit: impl FnMut(&[u64], usize) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut walk = Walk { bound: self.bound, parent: 1, elder: 0, outer: Vec::new() };
        let (mut needs, mut left) = (vec![[Needs::default(); 4]; STRETCH], self.forest.len());
        let sweeps = self.checkpoints.into_iter().rev();
        for (stretch, mut sweep) in self.forest.fours().chunks(STRETCH).zip(sweeps) {
            let fours = abridged(stretch);
            for (&four, needs) in fours.iter().zip(&mut needs).rev() {
                (0..4).rev().for_each(|k| needs[k] = sweep.step(Kind::of(four, k)));
            }
            for (index, (&four, needs)) in fours.iter().zip(&needs).enumerate() {
                let mut values = [0; 4];
                (0..4).for_each(|k| values[k] = walk.step(Kind::of(four, k), &needs[k]));
                let times = if index == 1 { stretch.len() - fours.len() + 1 } else { 1 };
                visit(&values[..left.min(4)], times)?;
                left = left.saturating_sub(4 * times);
            }
        }
        Ok(())
    }
}

/// The state of the pass from the left.
struct Walk {
    bound: u64,
    /// The parent's value.
    parent: u64,
    /// The multiplier of the sibling before, or 0.
    elder: usize,
    /// The same two for each outer open end.
    outer: Vec<(u64, usize)>,
}

impl Walk {
    /// Moves one element to the right, and returns its value.
    #[inline]
    fn step(&mut self, Kind { leaf, last }: Kind, needs: &Needs) -> u64 {
        let fits = |&m: &usize| {
            let divisible = m == self.elder || (m, self.elder) == (4, 2);
            !divisible && self.parent.saturating_mul(needs[m - 1]) <= self.bound
        };
        // The choices so far leave a way, so if 2 to 4 do not fit, 5 does.
        let multiplier = if last { 1 } else { (2..5).find(fits).unwrap_or(5) };
        let value = self.parent * multiplier as u64;
        (self.parent, self.elder) = match (leaf, last) {
            (true, false) => (self.parent, multiplier),
            (false, true) => (self.parent, 0),
            (false, false) => {
                self.outer.push((self.parent, multiplier));
                (value, 0)
            }
            (true, true) => self.outer.pop().unwrap_or_default(),
        };
        value
    }
}
