use crate::reference::{generate, textbook, ACCEPTED_N, ACCEPTED_VALUE, SHAPES};
use crate::solver::solve;
use fastrand::Rng;
use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

/// The statement, literally: extend good sequences in order of weight. All that matters of one is
/// its set of values and its last value, so any order and any repeats are tried.
fn literal(weights: &[u64], boi: bool) -> Vec<u64> {
    let n = weights.len();
    let mut least = vec![u64::MAX; n];
    let mut queue = BinaryHeap::from([Reverse((weights[0], 1u32 << 1, 1, boi))]);
    let mut seen = HashSet::new();
    while let Some(Reverse((weight, set, last, long_enough))) = queue.pop() {
        if !seen.insert((set, last, long_enough)) {
            continue;
        }
        let values: Vec<usize> = (1..=n).filter(|v| set >> v & 1 == 1).collect();
        if long_enough {
            values.iter().for_each(|&v| least[v - 1] = least[v - 1].min(weight));
        }
        let products = values.iter().flat_map(|a| values.iter().map(move |b| a * b));
        for next in products.chain([last + 1]).filter(|&next| next <= n) {
            queue.push(Reverse((weight + weights[next - 1], set | 1 << next, next, true)));
        }
    }
    least
}

#[test]
fn tiny_inputs_match_the_statement() {
    let mut rng = Rng::with_seed(1);
    for case in 0..420 {
        let high = [1, 3, 100][case / 14 % 3];
        let weights: Vec<u64> = (0..=case % 14).map(|_| rng.u64(..=high)).collect();
        for boi in [false, true] {
            let expected = literal(&weights, boi);
            assert_eq!(solve(weights.clone(), boi), expected, "{weights:?}");
            assert_eq!(textbook::solve(&weights, boi), expected, "{weights:?}");
        }
    }
}

fn compare(weights: Vec<u64>, name: &str) {
    let expected = textbook::solve(&weights, true);
    let actual = solve(weights, true);
    let wrong = (0..expected.len()).find(|&i| actual[i] != expected[i]);
    assert_eq!(wrong, None, "{name}, n = {}", expected.len());
}

#[test]
fn every_shape_matches_the_textbook() {
    let mut rng = Rng::with_seed(2);
    for shape in SHAPES {
        for high in [3, 1_000_000, ACCEPTED_VALUE] {
            compare(generate(shape, rng.usize(2000..6000), high, &mut rng), shape);
        }
    }
    compare(generate("spiky", 30_000, 1000, &mut rng), "spiky");
}

#[test]
fn every_small_n_matches_the_textbook() {
    let mut rng = Rng::with_seed(3);
    (1..=500).for_each(|n| compare(generate("log", n, 1000, &mut rng), "log"));
}

#[test]
fn weights_around_the_limit_of_narrow_cells_do_not_overflow() {
    let limit = u64::from(u32::MAX) / 20;
    for weight in [limit - 1, limit, limit + 1, 2 * limit, 1 << 32] {
        compare(vec![weight; 1023], "equal");
    }
}

#[test]
fn the_library_refuses_what_is_outside_its_limits() {
    let refusal = |weights: Vec<u64>| crate::least_weights(weights, true).unwrap_err().to_string();
    assert_eq!(refusal(vec![]), "n = 0 is not from 1 to 1000000");
    assert_eq!(refusal(vec![1; ACCEPTED_N + 1]), "n = 1000001 is not from 1 to 1000000");
    assert_eq!(refusal(vec![0, ACCEPTED_VALUE + 1]), "weight 2 is above 1000000000000000");
}
