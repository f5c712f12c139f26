//! Minimum Weight Good Sequences, step 1: try every set.
//!
//! Idea: the order of a good sequence does not matter, and no value is worth repeating. So try each
//! set that holds 1, and in which every other value has its predecessor or a pair of its factors.
//!
//! Cost: O(2^n * n^2).
//! Earns: subtask 1 (n <= 10).
//!
//! The statement gives no limits, so it refuses an input that its numbers cannot hold.

use std::error::Error;
use std::io::{self, Read};

/// The rule for v = 1. With `false`, a sequence has two elements or more. The statement does not say
/// so: we infer it from the sample, whose first answer is 20 and not 10. Set it to `true` for
/// BalticOI and its mirrors, where [1] alone is a sequence.
const BOI: bool = false;

/// A sum of a hundred such weights still fits in 64 bits, and no sum here is longer.
const MAX_WEIGHT: u64 = 10u64.pow(17);

fn main() -> Result<(), Box<dyn Error>> {
    // The weight of v is w[v].
    let w = [vec![0], read_weights()?].concat();
    let n = w.len() - 1;
    if n >= 64 {
        return Err("a set is 64 bits here, so n must be below 64".into());
    }

    let mut least = vec![u64::MAX; n + 1];
    // Bit v - 1 says whether v is in the set, so the odd numbers are the sets that hold 1.
    for bits in (1..1u64 << n).step_by(2) {
        let set: Vec<usize> = (1..=n).filter(|v| bits >> (v - 1) & 1 == 1).collect();
        if is_good(&set) {
            let weight: u64 = set.iter().map(|&v| w[v]).sum();
            for &v in &set {
                least[v] = least[v].min(weight);
            }
        }
    }
    if !BOI {
        // The second element is 1 * 1 or 1 + 1.
        least[1] += w[1].min(w[2.min(n)]);
    }

    let words: Vec<String> = least[1..].iter().map(u64::to_string).collect();
    println!("{}", words.join(if BOI { "\n" } else { " " }));
    Ok(())
}

/// Whether each value after the first can be made from smaller ones. `set` is sorted.
fn is_good(set: &[usize]) -> bool {
    (1..set.len()).all(|i| {
        let smaller = &set[..i];
        let v = set[i];
        let is_product = |&a: &usize| v % a == 0 && smaller.binary_search(&(v / a)).is_ok();
        set[i - 1] == v - 1 || smaller.iter().any(is_product)
    })
}

/// Reads n, and then the n weights.
fn read_weights() -> Result<Vec<u64>, Box<dyn Error>> {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text)?;
    let mut words = text.split_ascii_whitespace();
    let mut number = || -> Result<u64, Box<dyn Error>> {
        let word = words.next().ok_or("the input ends before its last number")?;
        word.parse().map_err(|_| format!("expected a whole number, found '{word}'").into())
    };
    let n = number()?;
    let weights = (0..n).map(|_| number()).collect::<Result<Vec<u64>, _>>()?;
    if weights.iter().any(|&weight| weight > MAX_WEIGHT) {
        return Err("a sum is 64 bits here, so no weight may be above 10^17".into());
    }
    Ok(weights)
}
