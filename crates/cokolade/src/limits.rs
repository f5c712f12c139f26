//! What the program accepts, which is more than the contest asks.

/// The most tables.
pub const ACCEPTED_N: usize = 1_000;
/// The most candies on a table.
pub const ACCEPTED_VALUE: u64 = 1_000_000_000_000;
