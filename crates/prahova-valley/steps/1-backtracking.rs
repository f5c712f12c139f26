//! Prahova Valley, step 1: backtracking.
//!
//! Idea: R[i] is the first position j > i for which V[j] is not a multiple of V[i]. Give each
//! position in turn the least value that agrees with that so far, and go back when none does. The
//! first V that is completed is then the smallest.
//!
//! Cost: O(CAP^N * N) at worst.
//! Earns: subtask 1 (N <= 8).
//!
//! It trusts the statement's limits, and does not check them.

use std::error::Error;
use std::io::{self, Read};

/// The largest value to try. Without a cap, the search would never come back from a dead end. No
/// answer for N <= 8 holds more than 18, as step 2 of the editorial shows.
const CAP: u64 = 18;

fn main() -> Result<(), Box<dyn Error>> {
    let r = read_ends()?;
    if r.len() > 8 {
        return Err("the cap is proved only up to N = 8, so N must be at most 8".into());
    }
    let mut v = Vec::new();
    if !complete(&mut v, &r) {
        return Err(format!("no V has all of its values within {CAP}").into());
    }

    let words: Vec<String> = v.iter().map(u64::to_string).collect();
    println!("{}", words.join(" "));
    Ok(())
}

/// Extends `v` to the smallest whole answer that starts so, and says whether there is one.
fn complete(v: &mut Vec<u64>, r: &[usize]) -> bool {
    let j = v.len();
    let n = r.len();
    if j == n {
        return true;
    }
    // A 1 divides everything, so it can stand only where R reaches the end.
    let least = if r[j] == n { 1 } else { 2 };
    for value in least..=CAP {
        // V[i] must divide the values before position R[i], and not the one there.
        let agrees = (0..j).all(|i| j > r[i] || (value % v[i] == 0) == (j < r[i]));
        if agrees {
            v.push(value);
            if complete(v, r) {
                return true;
            }
            v.pop();
        }
    }
    false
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
