//! One solution on all tests of a problem. The [`suite`] has the cases, a [`sheet`] their verdicts,
//! and the [`subtasks`] turn those into points. A failure gets [`advice`], such as a [`diagnosis`].

pub mod advice;
pub mod diagnosis;
pub mod sheet;
pub mod subtasks;
pub mod suite;
