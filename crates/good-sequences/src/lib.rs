//! Minimum Weight Good Sequences, from BalticOI 2023. The README is the editorial, and
//! [`least_weights`] the solution.

#![forbid(unsafe_code)]
#![deny(missing_docs)]

#[doc(hidden)]
pub mod limits;
#[cfg(feature = "reference")]
pub mod reference;
mod solver;
#[cfg(test)]
mod tests;

use self::limits::{ACCEPTED_N, ACCEPTED_VALUE};
use fastio::{Error, Result};

/// For each v from 1 to n, the least weight of a good sequence that contains v. A sequence has two
/// elements or more, but under the `boi` rule `[1]` is one too.
///
/// # Limits
///
/// It fails unless there are 1 to 10^6 weights, each of at most 10^15.
///
/// # Cost
///
/// Time and memory follow the number of cells: about 9 n at n = 30,000, and 21 n at n = 10^6.
///
/// # Example
///
/// ```
/// assert_eq!(good_sequences::least_weights(vec![10, 42, 1], false)?, [20, 52, 53]);
/// assert_eq!(good_sequences::least_weights(vec![10, 42, 1], true)?, [10, 52, 53]);
/// # Ok::<(), fastio::Error>(())
/// ```
pub fn least_weights(weights: Vec<u64>, boi: bool) -> Result<Vec<u64>> {
    if !(1..=ACCEPTED_N).contains(&weights.len()) {
        return Err(Error::new(format!("n = {} is not from 1 to {ACCEPTED_N}", weights.len())));
    }
    match weights.iter().position(|&weight| weight > ACCEPTED_VALUE) {
        Some(i) => Err(Error::new(format!("weight {} is above {ACCEPTED_VALUE}", i + 1))),
        None => Ok(solver::solve(weights, boi)),
    }
}
