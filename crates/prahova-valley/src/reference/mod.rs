//! The contest's limits, input shapes, a textbook solution, explanations and reviews, for the tests
//! and the scripts. None of it reaches a submission.

mod explain;
mod review;
mod shapes;
pub mod textbook;

pub use self::explain::{draw, explain};
pub use self::review::review;
pub use self::shapes::{generate, SHAPES};
pub use crate::limits::*;

use std::ops::Range;

/// The contest's largest N.
pub const CONTEST_N: usize = 5_000_000;
/// The contest's largest value.
pub const CONTEST_VALUE: u64 = crate::solver::BOUND;
/// The binary keeps to the same bound.
pub const ACCEPTED_VALUE: u64 = CONTEST_VALUE;

/// The statement's algorithm, from V to R.
pub fn algorithm(v: &[u64]) -> Vec<u64> {
    let mut r = vec![0; v.len()];
    for i in (1..=v.len()).rev() {
        let mut j = i + 1;
        while j <= v.len() && v[j - 1] % v[i - 1] == 0 {
            j = r[j - 1] as usize;
        }
        r[i - 1] = j as u64;
    }
    r
}

/// R without some of its elements, whose children move up.
pub fn without(r: &[u64], gone: Range<usize>) -> Vec<u64> {
    let removed_before = |end: u64| (end as usize - 1).clamp(gone.start, gone.end) - gone.start;
    let shift = |&end: &u64| end - removed_before(end) as u64;
    r[..gone.start].iter().chain(&r[gone.end..]).map(shift).collect()
}

/// Whether R has an answer, with no value above `high`.
pub fn is_within(r: &[u64], high: u64) -> bool {
    textbook::solve(r, CONTEST_VALUE).map_or(false, |v| v.iter().all(|&value| value <= high))
}
