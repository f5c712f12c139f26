//! Čokolade, from COCI 2013/2014. The README is the editorial, and [`earliest_days`] the solution.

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

/// For each size from 1 to N, the first day on which some group has exactly that many tables, if
/// there is one. On day d, the tables with the same floor(candies / d) form a group.
///
/// # Limits
///
/// It fails unless there are 1 to 1,000 tables, each with 1 to 10^12 candies.
///
/// # Cost
///
/// O(N^2 log N + N sqrt(V) log N) at the very worst, where V is the most candies. FASTEST.md has the
/// sharper bound for each gap between two tables.
///
/// # Example
///
/// ```
/// let days = cokolade::earliest_days(vec![5, 5, 9])?;
/// assert_eq!(days, [Some(1), Some(1), Some(5)]);
/// # Ok::<(), fastio::Error>(())
/// ```
pub fn earliest_days(candies: Vec<u64>) -> Result<Vec<Option<u64>>> {
    if !(1..=ACCEPTED_N).contains(&candies.len()) {
        return Err(Error::new(format!("N = {} is not from 1 to {ACCEPTED_N}", candies.len())));
    }
    match candies.iter().position(|table| !(1..=ACCEPTED_VALUE).contains(table)) {
        Some(i) => Err(Error::new(format!("table {} is not from 1 to {ACCEPTED_VALUE}", i + 1))),
        None => Ok(solver::solve(candies)),
    }
}
