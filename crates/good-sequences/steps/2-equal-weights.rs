//! Minimum Weight Good Sequences, step 2: search for equal weights.
//!
//! Idea: with equal weights only the size of a set counts, and the best sets are small. So build
//! rising sequences by depth-first search, with a limit on their size. Raise the limit by one until
//! every v has been reached. The first limit that reaches v is the size of its best set.
//!
//! Cost: exponential in the largest size, which is 13 at n = 1,400.
//! Earns: subtasks 2 to 4 (equal weights, n <= 1,400).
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
    let weights = read_weights()?;
    let n = weights.len();
    let weight = weights[0];
    if weights.iter().any(|&other| other != weight) {
        return Err("this step needs equal weights".into());
    }

    // The size of the best set for each v, or 0 while v has not been reached.
    let mut sizes = vec![0; n + 1];
    sizes[1] = if BOI { 1 } else { 2 };
    let mut limit = 2;
    while sizes[1..].contains(&0) {
        search(&mut vec![1], limit, &mut sizes);
        // Adding 1 to a value just reached takes one more element, and fewer have been ruled out.
        // That often spares the last search, which is the slowest by far.
        for v in 2..n {
            if sizes[v] == limit && sizes[v + 1] == 0 {
                sizes[v + 1] = limit + 1;
            }
        }
        limit += 1;
    }

    let least: Vec<u64> = sizes.iter().map(|&size| size as u64 * weight).collect();
    let words: Vec<String> = least[1..].iter().map(u64::to_string).collect();
    println!("{}", words.join(if BOI { "\n" } else { " " }));
    Ok(())
}

/// Extends the rising sequence `set` in every way to `limit` values, and notes where that ends.
fn search(set: &mut Vec<usize>, limit: usize, sizes: &mut [usize]) {
    let n = sizes.len() - 1;
    let largest = set[set.len() - 1];
    if set.len() + 1 == limit {
        // The last value is made from the one before it, or a smaller limit would have reached it.
        for v in set.iter().map(|&a| a * largest).chain([largest + 1]) {
            if v <= n && sizes[v] == 0 {
                sizes[v] = limit;
            }
        }
        return;
    }
    let mut choices = vec![largest + 1];
    for (i, &a) in set.iter().enumerate() {
        choices.extend(set[i..].iter().map(|&b| a * b).filter(|&v| largest < v && v <= n));
    }
    choices.sort_unstable();
    choices.dedup();
    for v in choices {
        set.push(v);
        search(set, limit, sizes);
        set.pop();
    }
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
