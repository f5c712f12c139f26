//! The words for an R that has no V.

use super::solver::{Flaw, TooDeep};
use fastio::Error;

impl Flaw {
    /// What to say after the Ri and its value.
    pub fn reason(self) -> String {
        match self {
            Flaw::Empty { position } => format!("is below i + 1 = {}", position + 1),
            Flaw::Crosses { position, outer, end } => format!(
                "is above R{outer} = {end}: the intervals of positions {outer} and {position} cross"
            ),
            Flaw::Nested => "lies in 51 nested intervals, so no V within 2^50 exists".into(),
        }
    }
}

impl From<TooDeep> for Error {
    fn from(TooDeep(i): TooDeep) -> Error {
        let cause = "starts intervals so deep that no V within 2^50 exists";
        Error::new(format!("number {}: R{i} {cause}", i + 1))
    }
}
