//! The contest's limits, its input shapes and a textbook solution, for the tests and the scripts.

pub mod textbook;

use fastrand::Rng;
use std::ops::Range;

pub const MAX_N: usize = 5_000_000;
pub const MAX_VALUE: u64 = 1 << 50;
// The contest published no limits that could be found. These two are assumed.
pub const SECONDS: f64 = 1.0;
pub const MEGABYTES: u64 = 256;

pub const SHAPES: &[&str] = &["tree", "flat", "chain", "wide", "walk", "tight", "crowded"];

/// An R of `n` elements that has an answer. For the random shapes, it has one within `high`.
pub fn generate(shape: &str, n: usize, high: u64, rng: &mut Rng) -> Vec<u64> {
    let mut r: Vec<u64> = (2..n as u64 + 2).collect();
    match shape {
        "flat" => {}
        "chain" => r.fill(n as u64 + 1),
        "tree" => grow(&mut r, 0..n, high, rng),
        // 48 nested intervals, so that nearly all values have 15 digits.
        "wide" => (0..48.min(n / 2)).for_each(|i| r[i] = (n - i) as u64),
        // 40 times the second of three children: the greedy answer reaches 3^40.
        "tight" => (0..40.min((n - 1) / 3)).for_each(|k| r[2 * k + 1] = (n - k) as u64),
        "walk" => r = algorithm(&walk(n, high.min(1 << 30), rng)),
        "crowded" => r = algorithm(&crowded(n, high, rng)),
        _ => unreachable!("no shape {shape}"),
    }
    r
}

/// The statement's algorithm, from V to R.
pub fn algorithm(v: &[u64]) -> Vec<u64> {
    let mut r = vec![0; v.len()];
    for i in (1..=v.len()).rev() {
        let mut j = i + 1;
        while j <= v.len() && v[j - 1] % v[i - 1] == 0 {
            j = r[j - 1] as usize;
        }
        r[i - 1] = j as u64;
    }
    r
}

/// R without some of its elements, whose children move up.
pub fn without(r: &[u64], gone: Range<usize>) -> Vec<u64> {
    let removed_before = |end: u64| (end as usize - 1).clamp(gone.start, gone.end) - gone.start;
    let shift = |&end: &u64| end - removed_before(end) as u64;
    r[..gone.start].iter().chain(&r[gone.end..]).map(shift).collect()
}

/// Cuts `span` into subtrees of random sizes, whose values may grow by a factor of `room`.
fn grow(r: &mut [u64], mut span: Range<usize>, room: u64, rng: &mut Rng) {
    let mut multiplier = 2;
    while !span.is_empty() {
        let is_leaf = room < 3 * multiplier || rng.u64(..10) == 0;
        let size = if is_leaf { 1 } else { rng.u64(1..=span.len() as u64) as usize };
        let (root, end) = (span.start, if room < 3 { span.end } else { span.start + size });
        r[root] = end as u64 + 1;
        if end == span.end {
            // A last child has its parent's value, and its children carry on in the same span.
            (span.start, multiplier) = (root + 1, 2);
        } else {
            grow(r, root + 1..end, room / multiplier, rng);
            (span.start, multiplier) = (end, 5 - multiplier);
        }
    }
}

/// A V that wanders up and down the powers of 3.
fn walk(n: usize, high: u64, rng: &mut Rng) -> Vec<u64> {
    let (mut v, mut level) = (Vec::new(), 1);
    while v.len() < n {
        if 3 * level <= high.max(3) && rng.u64(..100) < 55 {
            v.push((level * rng.u64(2..=3)).min(high));
            level *= 3;
        } else {
            level = (level / 3).max(1);
        }
    }
    v
}

/// A V that climbs to `high` by doubling and returns, with siblings all the way. The greedy answer
/// gives many of the deep children a 3, and overshoots.
fn crowded(n: usize, high: u64, rng: &mut Rng) -> Vec<u64> {
    let (mut v, mut depth) = (Vec::new(), 0);
    while v.len() < n {
        let sibling = rng.u64(3..=5) << depth;
        if v.len() + depth + 2 < n && sibling <= high && rng.u64(..5) > 0 {
            v.push(sibling);
            if rng.u64(..4) > 0 {
                depth += 1;
                v.push(1 << depth);
            }
        } else {
            depth = depth.saturating_sub(1);
            v.push(1 << depth);
        }
    }
    v
}
