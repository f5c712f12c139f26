//! One solution on all tests of a problem: the [`suite`] of cases, the [`sheet`] of its verdicts,
//! and the [`diagnosis`] of its mistake.

pub mod diagnosis;
pub mod sheet;
pub mod suite;
