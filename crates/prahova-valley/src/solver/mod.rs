//! The smallest V for a given R.
//!
//! Searching for V is hopeless, but R is a forest ([`forest`], found by [`scan`]) in which each
//! value is its parent's times a small multiplier. Taking the least multiplier each time
//! ([`greedy`]) is right unless that passes the bound, and then [`exact`] looks ahead.

pub mod exact;
pub mod forest;
pub mod greedy;
pub mod scan;
