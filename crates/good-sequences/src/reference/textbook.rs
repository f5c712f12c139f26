//! The jury's method: search on the set of values still owed, with a hash map as the memo.

use std::collections::HashMap;

/// Descending, and padded with zeros. Ten distinct values above 1 would multiply to over 10^7.
type Owed = [u32; 9];

/// The answer for each v. Under the `boi` rule, `[1]` alone is a sequence.
pub fn solve(weights: &[u64], boi: bool) -> Vec<u64> {
    let n = weights.len();
    let mut divisors = vec![Vec::new(); n + 1];
    for a in (2..).take_while(|a| a * a <= n) {
        (a * a..=n).step_by(a).for_each(|v| divisors[v].push(a as u32));
    }
    let mut search = Search { weights, divisors, memo: HashMap::new() };
    let mut least: Vec<u64> =
        (1..=n as u32).map(|v| weights[0] + search.cost(with(Owed::default(), v))).collect();
    if !boi {
        least[0] += weights.iter().take(2).min().unwrap_or(&0);
    }
    least
}

struct Search<'a> {
    weights: &'a [u64],
    /// For each v, its divisors from 2 to its square root.
    divisors: Vec<Vec<u32>>,
    memo: HashMap<Owed, u64>,
}

impl Search<'_> {
    fn cost(&mut self, owed: Owed) -> u64 {
        let v = owed[0];
        if v == 0 {
            return 0;
        }
        if let Some(&known) = self.memo.get(&owed) {
            return known;
        }
        let mut rest = Owed::default();
        rest[..8].copy_from_slice(&owed[1..]);
        let mut least = self.cost(with(rest, v - 1));
        for k in 0..self.divisors[v as usize].len() {
            let a = self.divisors[v as usize][k];
            least = least.min(self.cost(with(with(rest, a), v / a)));
        }
        least += self.weights[v as usize - 1];
        self.memo.insert(owed, least);
        least
    }
}

fn with(mut owed: Owed, value: u32) -> Owed {
    if value > 1 && !owed.contains(&value) {
        let place = owed.partition_point(|&other| other > value);
        owed.copy_within(place..8, place + 1);
        owed[place] = value;
    }
    owed
}
