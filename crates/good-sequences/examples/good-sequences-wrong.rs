//! What a contestant would write, each with one likely slip:
//! `good-sequences-wrong MISTAKE [--boi] < INPUT`.

use reference_kit::mistakes::{self, Mistake};
use std::collections::{BTreeSet, HashMap};

const MISTAKES: &[Mistake] = &[
    Mistake { name: "pays-twice", case: "shared-factors", solve: pays_twice },
    Mistake { name: "one-set-per-value", case: "second-best-set", solve: one_set_per_value },
    Mistake {
        name: "no-squares",
        case: "square",
        solve: |w| search(w, |step| step.factors.map_or(true, |(a, b)| a < b)),
    },
    Mistake {
        name: "smallest-factor-only",
        case: "middle-factors",
        solve: |w| {
            search(w, |step| step.factors.map_or(true, |(a, b)| (2..a).all(|p| a * b % p > 0)))
        },
    },
    Mistake {
        name: "nearest-factors-only",
        case: "outer-factors",
        solve: |w| {
            search(w, |step| step.factors.map_or(true, |(a, b)| (a + 1..b).all(|p| a * b % p > 0)))
        },
    },
    Mistake {
        name: "always-multiplies",
        case: "step-to-composite",
        solve: |w| search(w, |step| step.factors.is_some() || is_prime(step.value)),
    },
    Mistake {
        name: "sieve-stops-before-n",
        case: "square",
        solve: |w| search(w, |step| step.factors.is_none() || step.value < step.n),
    },
    Mistake {
        name: "owes-two-at-most",
        case: "three-owed",
        solve: |w| search(w, |step| step.owed <= 2),
    },
    Mistake { name: "short-runs-only", case: "long-run", solve: short_runs_only },
    Mistake {
        name: "other-first-rule",
        case: "one-weight",
        solve: |w| with_first(w, if is_boi() { 2 * w[0] } else { w[0] }),
    },
    Mistake {
        name: "reuses-second-answer",
        case: "sample-1",
        solve: |w| with_first(w, w.iter().take(2).sum()),
    },
    Mistake {
        name: "infinity-too-small",
        case: "heavy-chain",
        solve: |w| search(w, |_| true).into_iter().map(|cost| cost.min(10_000_000)).collect(),
    },
];

fn main() -> std::process::ExitCode {
    mistakes::run(MISTAKES, if is_boi() { '\n' } else { ' ' })
}

fn is_boi() -> bool {
    std::env::args().any(|argument| argument == "--boi")
}

fn is_prime(x: usize) -> bool {
    factor_pairs(x).next().is_none()
}

fn factor_pairs(v: usize) -> impl Iterator<Item = (usize, usize)> {
    (2..).take_while(move |a| a * a <= v).filter(move |a| v % a == 0).map(move |a| (a, v / a))
}

/// The answers, given what each v from 3 on costs beyond 1 and 2.
fn answers(weights: &[u64], cost: impl FnMut(usize) -> u64) -> Vec<i64> {
    let (w1, w2) = (weights[0], weights[1.min(weights.len() - 1)]);
    let first = if is_boi() { w1 } else { w1 + w1.min(w2) };
    let others = (2..=weights.len()).map(cost).map(|cost| w1 + w2 + cost);
    std::iter::once(first).chain(others).map(|answer| answer as i64).collect()
}

fn with_first(weights: &[u64], first: u64) -> Vec<i64> {
    [&[first as i64], &search(weights, |_| true)[1..]].concat()
}

/// A shortest path over single values, which pays twice for what two factors share.
fn pays_twice(weights: &[u64]) -> Vec<i64> {
    let mut cost = vec![0; weights.len() + 2];
    for v in 3..=weights.len() {
        let products = factor_pairs(v).map(|(a, b)| cost[a] + if a == b { 0 } else { cost[b] });
        cost[v] = weights[v - 1] + products.fold(cost[v - 1], u64::min);
    }
    answers(weights, |v| cost[v])
}

/// Keeps the lightest set for each value, and joins those of two factors. It is nearly always right.
fn one_set_per_value(weights: &[u64]) -> Vec<i64> {
    let weigh = |set: &BTreeSet<usize>| set.iter().map(|&x| weights[x - 1]).sum::<u64>();
    let mut best = vec![BTreeSet::new(); weights.len() + 2];
    for v in 3..=weights.len() {
        let joined = factor_pairs(v).map(|(a, b)| &best[a] | &best[b]);
        best[v] = joined.chain([best[v - 1].clone()]).min_by_key(weigh).unwrap();
        best[v].insert(v);
    }
    answers(weights, |v| weigh(&best[v]))
}

/// One way to provide the largest value that is owed.
struct Step {
    n: usize,
    value: usize,
    /// `None` for adding 1.
    factors: Option<(usize, usize)>,
    /// How many values are owed after it.
    owed: usize,
}

/// The right search over sets, with only the steps that it `allows`.
fn search(weights: &[u64], allows: impl Fn(&Step) -> bool) -> Vec<i64> {
    let mut memo = HashMap::new();
    answers(weights, |v| cost(weights, with(&[], &[v]), &allows, &mut memo))
}

/// A pruning that is nearly always right: it adds 1 only so many times in a row, unless it must.
fn short_runs_only(weights: &[u64]) -> Vec<i64> {
    const LONGEST: usize = 12;
    let right = search(weights, |_| true);
    // How many steps by one end the lightest sequence for each value.
    let mut runs = vec![0; weights.len() + 2];
    for v in 3..=weights.len() {
        let is_step = right[v - 1] == right[v - 2] + weights[v - 1] as i64;
        runs[v] = if is_step { runs[v - 1] + 1 } else { 0 };
    }
    search(weights, |step| {
        step.factors.is_some() || is_prime(step.value) || runs[step.value] <= LONGEST
    })
}

fn with(owed: &[usize], more: &[usize]) -> Vec<usize> {
    let all: BTreeSet<usize> = owed.iter().chain(more).copied().filter(|&x| x > 2).collect();
    all.into_iter().collect()
}

fn cost(
    weights: &[u64],
    owed: Vec<usize>,
    allows: &impl Fn(&Step) -> bool,
    memo: &mut HashMap<Vec<usize>, u64>,
) -> u64 {
    let Some((&value, rest)) = owed.split_last() else { return 0 };
    if let Some(&known) = memo.get(&owed) {
        return known;
    }
    let mut least = u64::MAX / 4;
    for factors in std::iter::once(None).chain(factor_pairs(value).map(Some)) {
        let (a, b) = factors.unwrap_or((value - 1, 1));
        let next = with(rest, &[a, b]);
        if allows(&Step { n: weights.len(), value, factors, owed: next.len() }) {
            least = least.min(weights[value - 1] + cost(weights, next, allows, memo));
        }
    }
    *memo.entry(owed).or_insert(least)
}
