//! Prahova Valley, from IIOT 2026. The README is the editorial.

#![forbid(unsafe_code)]
#![deny(missing_docs)]

mod limits;
mod messages;
#[cfg(feature = "reference")]
pub mod reference;
mod solver;
#[cfg(test)]
mod tests;

use self::limits::ACCEPTED_N;
use fastio::{Error, Result};

/// The steps of the solution, for this crate's binary, which keeps neither R nor V in memory.
/// They are not part of the API.
#[doc(hidden)]
pub mod streaming {
    pub use crate::{limits::ACCEPTED_N, solver::Answer, solver::Scanner};
}

/// The lexicographically smallest V, with values from 1 to 2^50, for which each Ri is the first
/// position j > i for which Vj is not a multiple of Vi, or N + 1. Positions count from 1.
///
/// # Limits
///
/// It fails unless N is from 1 to 5 * 10^7 and there is such a V. The error says why there is none.
///
/// # Cost
///
/// O(N) time. Beside R and V, it takes less than N bytes and 2 MB.
///
/// # Example
///
/// ```
/// assert_eq!(prahova_valley::smallest_values(&[6, 5, 4, 5, 6])?, [1, 2, 4, 2, 1]);
///
/// let error = prahova_valley::smallest_values(&[3, 4, 4]).unwrap_err();
/// assert_eq!(error.to_string(), "R2 is above R1 = 3: the intervals of positions 1 and 2 cross");
/// # Ok::<(), fastio::Error>(())
/// ```
pub fn smallest_values(r: &[u32]) -> Result<Vec<u64>> {
    if !(1..=ACCEPTED_N).contains(&r.len()) {
        return Err(Error::new(format!("N = {} is not from 1 to {ACCEPTED_N}", r.len())));
    }
    if let Some(i) = r.iter().position(|&end| end as usize > r.len() + 1) {
        return Err(Error::new(format!("R{} is above N + 1 = {}", i + 1, r.len() + 1)));
    }
    let mut scanner = solver::Scanner::new(r.len() as u32);
    scanner.extend(r).map_err(|(i, flaw)| Error::new(format!("R{} {flaw}", i + 1)))?;
    Ok(scanner.solve()?.into_values())
}
