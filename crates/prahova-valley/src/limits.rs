//! What the program accepts, which is more than the contest asks.

/// The most elements.
pub const ACCEPTED_N: usize = 50_000_000;
