//! What the program accepts, which is more than the contest asks.

/// The most weights.
pub const ACCEPTED_N: usize = 1_000_000;
/// The heaviest weight.
pub const ACCEPTED_VALUE: u64 = 1_000_000_000_000_000;
