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
pub const CONTEST_N: usize = 100;
/// The contest's largest value.
pub const CONTEST_VALUE: u64 = 100_000_000;

/// What [`generate`] can make.
pub const SHAPES: &[&str] = &[
    "random",
    "equal",
    "spiky",
    "log",
    "dense",
    "even",
    "steps",
    "consecutive",
    "mixed",
    "clusters",
    "pairs",
    "ties",
    "primes",
    "near",
    "twins",
    "combs",
];

/// `n` tables with 1 to `high` candies.
pub fn generate(shape: &str, n: usize, high: u64, rng: &mut Rng) -> Vec<u64> {
    let root = (high as f64).sqrt() as u64;
    let n = n as u64;
    let mut tables: Vec<u64> = Vec::new();
    for i in 0..n {
        let any = rng.u64(1..=high);
        let earlier = |back: u64| tables[(i - back) as usize];
        let candies = match shape {
            "equal" => high,
            "spiky" if rng.u64(..4) == 0 => rng.u64(1..=10),
            "spiky" => high,
            "log" => any >> rng.u32(..u64::BITS - high.leading_zeros()),
            "dense" => high.saturating_sub(rng.u64(..20 * root)),
            "even" => high - i * (high / 2 / n),
            "steps" => high.saturating_sub(i * (root / n + 1)),
            "consecutive" => high.saturating_sub(i),
            "mixed" if i % 10 > 0 => high / 2 + i,
            "clusters" if i >= 3 => earlier(3) + 1,
            "pairs" if i % 2 == 1 => earlier(1) - 1,
            "ties" if i >= 3 => earlier(rng.u64(1..=i)) + rng.u64(..2),
            // No day but 1 and the prime itself parts a prime from the number before it.
            "primes" if i % 2 == 1 => earlier(1) - 1,
            "primes" => prime_up_to(high.saturating_sub(i * root / 6)),
            "near" if i >= 3 => earlier(3) + 20,
            "near" => high.saturating_sub(20 * n + 2 * root * i + any % root),
            "twins" | "combs" if i == 0 => high,
            "twins" if i % 2 == 1 => earlier(1).saturating_sub(20),
            "twins" => earlier(1).saturating_sub(root / 300 + any % (root / 300 + 1)),
            // Nearly every gap is searched until its budget is gone, and then settled.
            "combs" if i % (n / 13 + 4) > 0 => earlier(1).saturating_sub(4 + root / 75_000),
            "combs" => earlier(1).saturating_sub(root / 6 + any % (root / 100 + 1)),
            "random" | "mixed" | "clusters" | "pairs" | "ties" => any,
            _ => unreachable!("no shape {shape}"),
        };
        tables.push(candies.clamp(1, high));
    }
    tables
}

/// The largest prime up to `most`, or 1.
fn prime_up_to(most: u64) -> u64 {
    let is_prime = |&x: &u64| (2..).take_while(|p| p * p <= x).all(|p| x % p > 0);
    (2..=most).rev().find(is_prime).unwrap_or(1)
}
