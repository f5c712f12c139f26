//! Explanations against the statement's own algorithm, run on every V up to a small bound.

use prahova_valley::reference::{algorithm, draw, explain, generate, CONTEST_VALUE};
use std::collections::HashMap;

fn numbers(line: &str) -> Vec<u64> {
    line.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse).collect()
}

/// Every V of `n` values up to `most`, in lexicographic order, by its R.
fn all_sequences(n: u32, most: u64) -> HashMap<Vec<u64>, Vec<Vec<u64>>> {
    let mut all: HashMap<_, Vec<_>> = HashMap::new();
    for code in 0..most.pow(n) {
        let v: Vec<u64> = (0..n).rev().map(|place| code / most.pow(place) % most + 1).collect();
        all.entry(algorithm(&v)).or_default().push(v);
    }
    all
}

/// Checks the explanation of `v[i]`. Returns the multipliers that it blames on the bound, each with
/// the peak that it claims.
fn check(r: &[u64], v: &[u64], i: usize, text: &str) -> Vec<(u64, u64)> {
    let parent = (0..i).rev().find(|&j| r[j] > i as u64 + 1);
    let base = parent.map_or(1, |j| v[j]);
    let named = parent.map_or("no parent".into(), |j| format!("parent V{} = {base}", j + 1));
    assert!(text.starts_with(&format!(
        "V{} = {}: {named}, multiplier {}\n",
        i + 1,
        v[i],
        v[i] / base
    )));
    let reasons: Vec<&str> = text.split("\n  multiplier ").skip(1).collect();
    assert_eq!(reasons.len() as u64 + 1, v[i] / base, "{text}");
    let mut peaks = Vec::new();
    for (m, reason) in (1..).zip(reasons) {
        match numbers(reason)[1..] {
            [next, _, _] if reason.contains("next sibling") => {
                assert!(next == r[i] && v[next as usize - 1] % (base * m) == 0, "{text}");
            }
            [j, _, _] if reason.contains("elder sibling") => {
                assert!(r[j as usize - 1] == i as u64 + 1 && base * m % v[j as usize - 1] == 0);
            }
            [_, _, _, peak, _] => peaks.push((base * m, peak)),
            _ => panic!("{text}"),
        }
    }
    peaks
}

#[test]
fn each_value_is_the_least_and_each_reason_is_true() {
    let mut blamed = 0;
    for (r, sequences) in (1..=6).flat_map(|n| all_sequences(n, 9)) {
        for bound in 1..=9 {
            let smallest = sequences.iter().find(|v| v.iter().all(|&value| value <= bound));
            let explain = explain(&r, bound);
            assert_eq!(explain.is_some(), smallest.is_some());
            let Some((mut explain, v)) = explain.zip(smallest) else { continue };
            for i in 0..r.len() {
                for (value, peak) in check(&r, v, i, &explain(i + 1)) {
                    let rivals = sequences.iter().filter(|w| w[..i] == v[..i] && w[i] == value);
                    let least = rivals.map(|w| *w[r[i] as usize - 1..].iter().max().unwrap()).min();
                    assert!(peak > bound && least.map_or(peak > 9, |least| least == peak), "{r:?}");
                    blamed += 1;
                }
            }
        }
    }
    assert!(blamed > 0);
}

#[test]
fn the_real_bound_is_explained_in_short_lines() {
    let r = generate("crowded", 3000, CONTEST_VALUE, &mut fastrand::Rng::with_seed(1));
    let texts: Vec<String> = (1..=r.len()).map(explain(&r, CONTEST_VALUE).unwrap()).collect();
    let v: Vec<u64> = texts.iter().map(|text| numbers(text)[1]).collect();
    assert_eq!(algorithm(&v), r);
    let peaks: Vec<_> = (0..r.len()).flat_map(|i| check(&r, &v, i, &texts[i])).collect();
    assert!(!peaks.is_empty() && peaks.iter().all(|&(_, peak)| peak > CONTEST_VALUE));
    assert!(texts.concat().lines().all(|line| line.len() <= 100));
    assert_eq!(draw(&r, CONTEST_VALUE), None);
}

#[test]
fn the_sample_is_drawn() {
    let drawing = "i  1  2  3  4  5\nR  6  5  4  5  6\nV  1  2  4  2  1\n   \
                   [-------------)\n      [-------)[-)\n         [-)[-)\n";
    assert_eq!(draw(&[6, 5, 4, 5, 6], CONTEST_VALUE).unwrap(), drawing);
}
