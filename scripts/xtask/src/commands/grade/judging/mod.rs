//! Stage 2: builds the sources and runs them.
//!
//! The [`queue`] says which files are graded. The [`trials`] find out which problems each one solves,
//! with a [`scorer`] for each problem. That gives a [`row`] of verdicts, with each first [`failure`]
//! and its [`check_command`]. A failure in a download may come from a [`renamed_helper`].

mod check_command;
mod failure;
pub mod queue;
pub mod renamed_helper;
mod row;
mod scorer;
mod trials;

pub use self::failure::Failure;
pub use self::row::{Row, State};
pub use self::scorer::Scorer;
pub use self::trials::Trials;
