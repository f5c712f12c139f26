//! Minimum Weight Good Sequences (BalticOI 2023, "Sequence"), step 3: memoise the sets that are owed.
//!
//! Idea: work downward. Let f(S) be the least weight that provides all values of the set S. Pay for
//! its largest value v, and owe instead either v - 1 or two factors of v. That never raises the
//! product of the set, so only sets with a product of at most n occur, and those are few.
//!
//! Cost: a look-up for each such set and each pair of factors. There are about 9n sets at n = 30,000.
//! Earns: subtasks 1 to 6, which is all of them.
//!
//! The statement gives no limits, so it refuses an input that its numbers cannot hold.

use std::collections::HashMap;
use std::error::Error;
use std::io::{self, Read};

/// The rule for v = 1. With `false`, a sequence has two elements or more. The statement does not say
/// so: we infer it from the sample, whose first answer is 20 and not 10. Set it to `true` for
/// BalticOI and its mirrors, where [1] alone is a sequence.
const BOI: bool = false;

/// A sum of a hundred such weights still fits in 64 bits, and no sum here is longer.
const MAX_WEIGHT: u64 = 10u64.pow(17);

/// The values that are owed, from the largest down, with zeros in the places that are left.
///
/// Every sequence that leaves 1 passes 2, so 1 and 2 are never owed. Six places are then enough:
/// the product of a set is at most n < 65,536, and that of seven values is at least
/// 3 * 4 * ... * 9 = 181,440.
type Set = [u16; 6];

const EMPTY: Set = [0; 6];

fn main() -> Result<(), Box<dyn Error>> {
    // The weight of v is w[v].
    let w = [vec![0], read_weights()?].concat();
    let n = w.len() - 1;
    if n >= 65_536 {
        return Err("a value is 16 bits here, so n must be below 65,536".into());
    }

    // For each v, the pairs a <= b with a * b = v.
    let mut factors = vec![Vec::new(); n + 1];
    for a in 2..=n {
        for b in a..=n / a {
            factors[a * b].push((a as u16, b as u16));
        }
    }

    let mut least = vec![0; n + 1];
    // Without `BOI`, there is a second element, which is 1 * 1 or 1 + 1.
    least[1] = if BOI { w[1] } else { w[1] + w[1].min(w[2.min(n)]) };
    // Asking for the small values first keeps the recursion shallow.
    let mut memo = HashMap::from([(EMPTY, 0)]);
    for (v, answer) in least.iter_mut().enumerate().skip(2) {
        *answer = w[1] + w[2] + f(with(EMPTY, v as u16), &w, &factors, &mut memo);
    }

    let words: Vec<String> = least[1..].iter().map(u64::to_string).collect();
    println!("{}", words.join(if BOI { "\n" } else { " " }));
    Ok(())
}

/// The least weight that provides all that is `owed`, once 1 and 2 are there.
fn f(owed: Set, w: &[u64], factors: &[Vec<(u16, u16)>], memo: &mut HashMap<Set, u64>) -> u64 {
    if let Some(&known) = memo.get(&owed) {
        return known;
    }
    let v = owed[0];
    let mut others = EMPTY;
    others[..5].copy_from_slice(&owed[1..]);

    let mut best = f(with(others, v - 1), w, factors, memo);
    for &(a, b) in &factors[v as usize] {
        best = best.min(f(with(with(others, a), b), w, factors, memo));
    }
    let weight = w[v as usize] + best;
    memo.insert(owed, weight);
    weight
}

/// The set with `value` owed too. A value that is owed twice is in it once, and so is paid once.
fn with(mut set: Set, value: u16) -> Set {
    if value > 2 && !set.contains(&value) {
        let place = set.partition_point(|&other| other > value);
        set[place..].rotate_right(1);
        set[place] = value;
    }
    set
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
