//! The jury's method: search on the set of values still owed, with a hash map as the memo.

use std::collections::HashMap;

/// Descending, and padded with zeros. Ten distinct values above 1 would multiply to over 10^7.
pub(super) type Owed = [u32; 9];

/// The answer for each v. Under the `boi` rule, `[1]` alone is a sequence.
pub fn solve(weights: &[u64], boi: bool) -> Vec<u64> {
    let mut search = Search::new(weights);
    let cost = |v: u32| weights[0] + search.cost(with(Owed::default(), v));
    let mut least: Vec<u64> = (1..=weights.len() as u32).map(cost).collect();
    if !boi {
        least[0] += weights.iter().take(2).min().unwrap_or(&0);
    }
    least
}

pub(super) struct Search<'a> {
    weights: &'a [u64],
    /// For each v, its divisors from 2 to its square root.
    divisors: Vec<Vec<u32>>,
    memo: HashMap<Owed, u64>,
}

impl<'a> Search<'a> {
    pub fn new(weights: &'a [u64]) -> Self {
        let n = weights.len();
        let mut divisors = vec![Vec::new(); n + 1];
        for a in (2..).take_while(|a| a * a <= n) {
            (a * a..=n).step_by(a).for_each(|v| divisors[v].push(a as u32));
        }
        Self { weights, divisors, memo: HashMap::new() }
    }

    /// The least weight that provides all that is owed. Ask for small values first, or it recurses
    /// very deep.
    pub fn cost(&mut self, owed: Owed) -> u64 {
        let v = owed[0];
        if v == 0 {
            return 0;
        }
        if let Some(&known) = self.memo.get(&owed) {
            return known;
        }
        let least = self.weights[v as usize - 1] + self.best_way(owed).0;
        self.memo.insert(owed, least);
        least
    }

    /// The cheapest thing to owe in place of the largest value, with its cost.
    pub fn best_way(&mut self, owed: Owed) -> (u64, Owed) {
        let v = owed[0];
        let mut rest = Owed::default();
        rest[..8].copy_from_slice(&owed[1..]);
        let mut best = (self.cost(with(rest, v - 1)), with(rest, v - 1));
        for k in 0..self.divisors[v as usize].len() {
            let a = self.divisors[v as usize][k];
            let way = with(with(rest, a), v / a);
            best = best.min((self.cost(way), way));
        }
        best
    }
}

pub(super) fn with(mut owed: Owed, value: u32) -> Owed {
    if value > 1 && !owed.contains(&value) {
        let place = owed.partition_point(|&other| other > value);
        owed.copy_within(place..8, place + 1);
        owed[place] = value;
    }
    owed
}
