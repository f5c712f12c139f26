//! One solution on all tests of a problem. The [`suite`] has the cases, a [`sheet`] their verdicts,
//! and the [`subtasks`] turn those into points.
//!
//! Each failed case has one [`cause`], and may get [`remarks`]. A solution's [`report`] lists its
//! distinct causes, each with its own [`advice`], which for a wrong answer may be a [`diagnosis`].

pub mod advice;
pub mod cause;
pub mod diagnosis;
pub mod remarks;
pub mod report;
pub mod sheet;
pub mod subtasks;
pub mod suite;
