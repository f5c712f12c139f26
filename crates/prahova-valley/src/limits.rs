//! What the program accepts, which is more than the contest asks.

/// The largest N.
pub const ACCEPTED_N: usize = 50_000_000;
