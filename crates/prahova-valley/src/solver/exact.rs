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

use super::forest::{Forest, Kind};

/// The need of an element with each multiplier from 1 to 5.
type Needs = [u64; 5];
const NEVER: u64 = u64::MAX;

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
            // No elder sibling's multiplier divides 1, and nothing is smaller.
            [below, NEVER, NEVER, NEVER, NEVER]
        } else {
            let sibling = if leaf { self.right } else { self.waiting.pop().unwrap_or_default() };
            let [one, two, three, four, five] = sibling;
            // The sibling takes its best multiplier that ours does not divide.
            // `below` was checked against the bound, so five times it cannot overflow.
            [
                NEVER,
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
    needs.iter().fold(NEVER, |least, &need| least.min(need))
}

/// The smallest V within `bound`. Given each stretch in turn, the result gives its values.
///
/// Fails with the last position whose subtree and later siblings alone exceed `bound`.
pub fn exact_walk(forest: &Forest, bound: u64) -> Result<impl FnMut(&[u8]) -> Vec<u64>, usize> {
    // Needs take 40 bytes an element. So keep only the sweep as it enters each stretch.
    let (mut sweep, mut checkpoints) = (Sweep::default(), Vec::new());
    let mut end = 4 * forest.fours.len();
    for (fours, skipped) in forest.stretches().rev() {
        checkpoints.push(sweep.clone());
        if let Some(back) = kinds(fours).rev().position(|kind| least(sweep.step(kind)) > bound) {
            return Err(end - back);
        }
        end -= 4 * (fours.len() + skipped);
    }
    let mut walk = Walk { bound, parent: 1, elder: 0, outer: Vec::new() };
    Ok(move |fours: &[u8]| {
        let mut sweep = checkpoints.pop().unwrap_or_default();
        let needs: Vec<Needs> = kinds(fours).rev().map(|kind| sweep.step(kind)).collect();
        kinds(fours).zip(needs.iter().rev()).map(|(kind, needs)| walk.step(kind, needs)).collect()
    })
}

fn kinds(fours: &[u8]) -> impl DoubleEndedIterator<Item = Kind> + '_ {
    (0..4 * fours.len()).map(move |index| Kind::of(fours[index / 4], index % 4))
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
