//! The words for an R that has no V.

use crate::solver::{Flaw, TooDeep};
use fastio::Error;
use std::fmt;

impl fmt::Display for Flaw {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Flaw::Empty { position } => write!(out, "is below i + 1 = {}", position + 1),
            Flaw::Crosses { position, outer, end } => write!(
                out,
                "is above R{outer} = {end}: the intervals of positions {outer} and {position} cross"
            ),
            Flaw::Nested { depth } => {
                write!(out, "lies in {depth} nested intervals, so no V within 2^50 exists")
            }
        }
    }
}

impl From<TooDeep> for Error {
    fn from(TooDeep(i): TooDeep) -> Error {
        let cause = "starts intervals so deep that no V within 2^50 exists";
        Error::new(format!("number {}: R{i} {cause}", i + 1))
    }
}
