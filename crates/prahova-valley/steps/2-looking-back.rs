//! Prahova Valley, step 2: the greedy rule, looking back for each parent.
//!
//! Idea: the intervals [i, R[i]) nest into a forest, under a root of value 1. Each value is its
//! parent's times a multiplier, which must not divide the next sibling's. So the smallest choice
//! for a row of siblings is 2, 3, 2, 3, ..., and 1 for the last child.
//!
//! Cost: O(N^2).
//! Earns: subtasks 1 to 2 (N <= 2,000). Its answer is wrong if it passes 2^50.
//!
//! It trusts the statement's limits, and does not check them.

use std::error::Error;
use std::io::{self, Read};

fn main() -> Result<(), Box<dyn Error>> {
    let r = read_ends()?;
    let n = r.len();

    let mut v: Vec<u64> = vec![0; n];
    let mut multipliers: Vec<u64> = vec![0; n];
    for i in 0..n {
        // The parent is the nearest element whose interval holds i, or else the root.
        let (parent_value, parent_end, first_child) = match (0..i).rev().find(|&j| r[j] > i) {
            Some(parent) => (v[parent], r[parent], parent + 1),
            None => (1, n, 0),
        };
        // The elder sibling ends at i. So may some of its descendants, but they come after it.
        let elder = (first_child..i).find(|&j| r[j] == i);
        multipliers[i] = match elder {
            _ if r[i] == parent_end => 1,
            Some(elder) if multipliers[elder] == 2 => 3,
            _ => 2,
        };
        v[i] = parent_value * multipliers[i];
    }

    let words: Vec<String> = v.iter().map(u64::to_string).collect();
    println!("{}", words.join(" "));
    Ok(())
}

/// Reads N and R. The result counts positions from 0, so each of its ends is one less.
fn read_ends() -> Result<Vec<usize>, Box<dyn Error>> {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text)?;
    let mut words = text.split_ascii_whitespace();
    let mut number = || -> Result<usize, Box<dyn Error>> {
        let word = words.next().ok_or("the input ends before its last number")?;
        word.parse().map_err(|_| format!("expected a whole number, found '{word}'").into())
    };
    let n = number()?;
    (0..n).map(|_| Ok(number()? - 1)).collect()
}
