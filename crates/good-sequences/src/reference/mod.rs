//! The contest's limits, input shapes, a textbook solution, explanations and reviews, for the tests
//! and the scripts. None of it reaches a submission.

mod explain;
mod review;
pub mod textbook;

pub use self::explain::explain;
pub use self::review::review;
pub use crate::limits::*;

use fastrand::Rng;

/// The contest's largest N.
pub const CONTEST_N: usize = 30_000;
/// The contest's largest value.
pub const CONTEST_VALUE: u64 = 1_000_000;

/// What [`generate`] can make.
pub const SHAPES: &[&str] = &["random", "equal", "spiky", "log", "rising", "falling"];

/// `n` weights from 1 to `high`.
pub fn generate(shape: &str, n: usize, high: u64, rng: &mut Rng) -> Vec<u64> {
    let slope = (high / n as u64).max(1);
    let weight = |i: u64| match shape {
        "random" => rng.u64(1..=high),
        "equal" => high,
        // A few cheap values, which are worth long detours.
        "spiky" if rng.u64(..4) == 0 => rng.u64(1..=10),
        "spiky" => high,
        "log" => rng.u64(1..=high) >> rng.u32(..u64::BITS - high.leading_zeros()),
        "rising" => (i + 1) * slope,
        "falling" => high.saturating_sub(i * slope),
        _ => unreachable!("no shape {shape}"),
    };
    (0..n as u64).map(weight).map(|weight| weight.clamp(1, high)).collect()
}
