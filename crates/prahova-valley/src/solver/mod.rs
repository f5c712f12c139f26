//! The smallest V for a given R.
//!
//! Searching for V is hopeless, but R is a forest ([`forest`], found by [`scan`]) in which each
//! value is its parent's times a small multiplier. Taking the least multiplier each time
//! ([`greedy`]) is right unless that passes the bound. A [`trial`] tells, and then [`exact`] looks
//! ahead.

pub mod forest;

mod scan;

mod code;
mod greedy;
mod trial;

mod elders;
mod exact;
mod needs;
mod plan;

#[cfg(test)]
mod calm_tests;

pub use self::{plan::TooDeep, scan::Flaw, scan::Scanner};

use self::{code::Code, exact::Exact, forest::Block, forest::Forest, greedy::Greedy};

/// The largest value that V may hold.
pub const BOUND: u64 = 1 << 50;
/// The root's children have depth 1, and each further depth at least doubles the parent's value.
pub const MAX_DEPTH: usize = 51;

/// A V that is known to exist. Its elements are worked out as they are taken.
#[derive(Debug)]
pub struct Answer {
    /// The value of each code. Codes that V cannot hold have the value 0.
    pub values: Vec<u64>,
    forest: Forest,
    greedy: Greedy,
    /// Only if the greedy answer passes the bound.
    exact: Option<Exact>,
}

impl Answer {
    /// The smallest V within `bound`, which is at most 2^50.
    pub fn new(forest: Forest, bound: u64) -> Result<Self, TooDeep> {
        let greedy = Greedy::new();
        let mut exact = None;
        let mut values = code::value_table(code::TIMES_5, bound);
        if let Some(greedy_turns) = trial::until_overshoot(&greedy, &forest, &values) {
            values = code::value_table(code::END, bound);
            exact = Some(Exact::new(&forest, &greedy_turns, &values, bound)?);
        }
        Ok(Self { values, forest, greedy, exact })
    }

    /// Gives `take` all of V in order, as some codes and how many times they stand in a row. Only a
    /// piece of four codes is ever repeated.
    pub fn for_each_piece<E>(
        mut self,
        mut take: impl FnMut(&[Code], usize) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut state = greedy::START;
        let mut codes = Vec::new();
        for index in 0..self.forest.depths.len() {
            let Block { bytes, skipped_bytes, elements } = self.forest.block(index);
            codes.resize(4 * bytes.len(), 0);
            match &mut self.exact {
                Some(exact) => exact.walk(&self.greedy, &mut state, bytes, &mut codes),
                None => self.greedy.walk(&mut state, bytes, &mut codes),
            }
            if skipped_bytes > 0 {
                take(&codes[..4], skipped_bytes)?;
            }
            take(&codes[..elements], 1)?;
        }
        Ok(())
    }

    /// All of V at once.
    pub fn into_values(self) -> Vec<u64> {
        let values = self.values.clone();
        let mut v = Vec::with_capacity(self.forest.len);
        let _: Result<(), ()> = self.for_each_piece(|codes, times| {
            (0..times).for_each(|_| v.extend(codes.iter().map(|&code| values[code as usize])));
            Ok(())
        });
        v
    }
}
