//! The words for an R that has no V.

use super::solver::{Flaw, TooDeep, MAX_DEPTH};
use fastio::Error;
use std::fmt;

/// It is what to say after the Ri and its value.
impl fmt::Display for Flaw {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Flaw::Empty { position } => write!(out, "is below i + 1 = {}", position + 1),
            Flaw::Crosses { position, outer, end } => write!(
                out,
                "is above R{outer} = {end}: the intervals of positions {outer} and {position} cross"
            ),
            Flaw::Nested => write!(out, "lies in {MAX_DEPTH} nested intervals, so {NO_V}"),
        }
    }
}

const NO_V: &str = "no V within 2^50 exists";

impl From<TooDeep> for Error {
    fn from(TooDeep(i): TooDeep) -> Self {
        Self::new(format!("number {}: R{i} starts intervals so deep that {NO_V}", i + 1))
    }
}
