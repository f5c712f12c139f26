//! The contest's limits, its input shapes and a textbook solution, for the tests and the scripts.

pub mod textbook;

use fastrand::Rng;

pub const MAX_N: usize = 100;
pub const MAX_VALUE: u64 = 100_000_000;
pub const SECONDS: f64 = 2.0;
pub const MEGABYTES: u64 = 32;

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
];

/// `n` tables with 1 to `high` candies.
pub fn generate(shape: &str, n: usize, high: u64, rng: &mut Rng) -> Vec<u64> {
    let (root, n) = ((high as f64).sqrt() as u64, n as u64);
    let mut tables: Vec<u64> = Vec::new();
    for i in 0..n {
        let (any, earlier) = (rng.u64(1..=high), |back: u64| tables[(i - back) as usize]);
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
            "random" | "mixed" | "clusters" | "pairs" | "ties" => any,
            _ => unreachable!("no shape {shape}"),
        };
        tables.push(candies.clamp(1, high));
    }
    tables
}
