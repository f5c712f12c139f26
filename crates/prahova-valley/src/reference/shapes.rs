//! Inputs of many shapes.

use super::{algorithm, is_within, CONTEST_VALUE};
use fastrand::Rng;
use std::ops::Range;

/// What [`generate`] can make.
pub const SHAPES: &[&str] =
    &["tree", "flat", "chain", "wide", "walk", "tight", "crowded", "spike", "ceiling"];

/// An R of `n` elements whose answer has no value above `high`.
pub fn generate(shape: &str, n: usize, high: u64, rng: &mut Rng) -> Vec<u64> {
    // The smallest V may peak higher than the V that a shape is made from. Then aim lower.
    let mut aim = high;
    while aim >= 3 {
        let r = attempt(shape, n, aim, rng);
        if high == CONTEST_VALUE || is_within(&r, high) {
            return r;
        }
        aim /= 2;
    }
    attempt("chain", n, 1, rng)
}

/// An R for which some V keeps within `high`, which is at least 3.
fn attempt(shape: &str, n: usize, high: u64, rng: &mut Rng) -> Vec<u64> {
    let mut r: Vec<u64> = (2..n as u64 + 2).collect();
    let doublings = 63 - high.leading_zeros() as usize;
    let deep = doublings * 4 / 5;
    let wide = doublings.saturating_sub(2);
    match shape {
        "flat" => {}
        "chain" => r.fill(n as u64 + 1),
        "tree" => grow(&mut r, 0..n, high, rng),
        // Up to 48 nested intervals, so that nearly all values have 15 digits.
        "wide" => (0..wide.min(n / 2)).for_each(|i| r[i] = (n - i) as u64),
        "tight" => nest(&mut r, 0..n, deep),
        // A random forest, and at its end one place where the greedy answer passes the bound.
        "spike" => {
            let start = n.saturating_sub(3 * deep + 1);
            wander(&mut r, 0..start, doublings / 4, rng);
            nest(&mut r, start..n, deep);
        }
        // A random forest that stays so close to the bound that the greedy rule fails all the time.
        "ceiling" => {
            let levels = (doublings * 5 / 6).min((n - 1) / 3);
            nest(&mut r, 0..n, levels);
            wander(&mut r, 2 * levels..n - levels, doublings / 10, rng);
        }
        "walk" => r = algorithm(&walk(n, high.min(1 << 30), rng)),
        "crowded" => r = algorithm(&crowded(n, high, rng)),
        _ => unreachable!("no shape {shape}"),
    }
    r
}

/// Nests up to `levels` times in the second of three children, to which the greedy rule gives a 3.
fn nest(r: &mut [u64], span: Range<usize>, levels: usize) {
    for k in 0..levels.min((span.len() - 1) / 3) {
        r[span.start + 2 * k + 1] = (span.end - k) as u64;
    }
}

/// Fills `span` with elements of random kinds, in at most `height` distinct ends of their own.
fn wander(r: &mut [u64], span: Range<usize>, height: usize, rng: &mut Rng) {
    let mut ends = vec![span.end as u64 + 1];
    for i in span.clone().rev() {
        let leaf = rng.bool();
        let last = rng.bool();
        let end = ends[ends.len() - 1];
        r[i] = if leaf { i as u64 + 2 } else { end };
        if leaf && last && ends.len() <= height {
            ends.push(r[i]);
        } else if !leaf && !last && ends.len() > 1 {
            ends.pop();
        }
    }
}

/// Cuts `span` into subtrees of random sizes, whose values may grow by a factor of `room`.
fn grow(r: &mut [u64], mut span: Range<usize>, room: u64, rng: &mut Rng) {
    let mut multiplier = 2;
    while !span.is_empty() {
        let is_leaf = room < 3 * multiplier || rng.u64(..10) == 0;
        let size = if is_leaf { 1 } else { rng.u64(1..=span.len() as u64) as usize };
        let root = span.start;
        let end = if room < 3 { span.end } else { span.start + size };
        r[root] = end as u64 + 1;
        if end == span.end {
            // A last child has its parent's value, and its children carry on in the same span.
            span.start = root + 1;
            multiplier = 2;
        } else {
            grow(r, root + 1..end, room / multiplier, rng);
            span.start = end;
            multiplier = 5 - multiplier;
        }
    }
}

/// A V that wanders up and down the powers of 3.
fn walk(n: usize, high: u64, rng: &mut Rng) -> Vec<u64> {
    let mut v = Vec::new();
    let mut level = 1;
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
    let mut v = Vec::new();
    let mut depth = 0;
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
