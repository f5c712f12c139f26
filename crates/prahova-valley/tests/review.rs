//! Reviews against the meaning of R, on every V of a few small values.

use prahova_valley::reference::{review, CONTEST_VALUE};
use std::collections::BTreeMap;

const BOUND: i128 = 5;

/// For each i, the first position j > i for which Vj is not a multiple of Vi, or N + 1.
fn ends(v: &[i128]) -> Vec<u64> {
    let end = |i: usize| (i + 1..v.len()).find(|&j| v[j] % v[i] != 0).unwrap_or(v.len());
    (0..v.len()).map(|i| end(i) as u64 + 1).collect()
}

/// Every V of `n` values from `low` to `high`, in lexicographic order.
fn all_sequences(n: u32, low: i128, high: i128) -> impl Iterator<Item = Vec<i128>> {
    let base = high - low + 1;
    let digits = move |code: i128| (0..n).rev().map(move |k| code / base.pow(k) % base + low);
    (0..base.pow(n)).map(move |code| digits(code).collect())
}

/// The first line that a wrong `v` should get.
fn flaw(r: &[u64], smallest: &[i128], v: &[i128]) -> String {
    if let Some(i) = v.iter().position(|&value| !(1..=BOUND).contains(&value)) {
        let side = if v[i] < 1 { "below 1" } else { "above the bound 5" };
        return format!("Your V{} = {} is {side}.", i + 1, v[i]);
    }
    let found = ends(v);
    if let Some(i) = (0..r.len()).find(|&i| found[i] != r[i]) {
        let divides = |j: usize| v[j] % v[i] == 0;
        let j = (i + 1..r.len()).find(|&j| divides(j) != (j + 1 < r[i] as usize)).unwrap();
        let relation = if divides(j) { "divides" } else { "does not divide" };
        let reason = format!("V{} = {} {relation} V{} = {}", i + 1, v[i], j + 1, v[j]);
        return format!(
            "Your V gives R{} = {}, but the input has {}: {reason}.",
            i + 1,
            found[i],
            r[i]
        );
    }
    let i = (0..r.len()).find(|&i| v[i] != smallest[i]).unwrap();
    let place = format!("V{} can be {} in place of {}", i + 1, smallest[i], v[i]);
    format!("Your V is valid, but not the smallest: after the same start, {place}.")
}

#[test]
fn every_wrong_v_gets_a_true_review() {
    for n in 1..=5 {
        let mut answers = BTreeMap::new();
        for v in all_sequences(n, 1, BOUND) {
            answers.entry(ends(&v)).or_insert(v);
        }
        for (r, smallest) in &answers {
            for v in all_sequences(n, 0, BOUND + 1) {
                let text = review(r, BOUND as u64, &v);
                let Some(i) = (0..r.len()).find(|&i| v[i] != smallest[i]) else {
                    assert_eq!(text, None);
                    continue;
                };
                let text = text.unwrap();
                assert_eq!(text.lines().next().unwrap(), flaw(r, smallest, &v));
                let looks_better =
                    text.contains(&format!("smaller than the answer at V{},", i + 1));
                assert_eq!(looks_better, 0 < v[i] && v[i] < smallest[i], "{text}");
            }
        }
    }
}

#[test]
fn the_real_bound_is_allowed_and_no_more() {
    let bound = i128::from(CONTEST_VALUE);
    let said = |value: i128| review(&[2], CONTEST_VALUE, &[value]).unwrap();
    assert!(said(bound).starts_with("Your V is valid"));
    for value in [bound + 1, (1 << 64) + 1, i128::MAX] {
        assert_eq!(said(value), format!("Your V1 = {value} is above the bound 2^50 = {bound}."));
    }
    assert!(said(i128::MIN).ends_with("is below 1."));
}

#[test]
fn an_r_that_has_no_v_gets_no_review() {
    assert_eq!(review(&[3, 4, 4], CONTEST_VALUE, &[1, 1, 1]), None);
}
