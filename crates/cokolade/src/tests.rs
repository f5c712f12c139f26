#[allow(dead_code)]
#[path = "../reference/mod.rs"]
mod reference;

use crate::solver::earliest_days;
use fastrand::Rng;
use reference::{generate, textbook, SHAPES};

/// The statement, literally: on every day, count the tables that share with each table.
fn literal(candies: &[u64]) -> Vec<Option<u64>> {
    let mut earliest = vec![None; candies.len()];
    for day in 1..=candies.iter().max().unwrap() + 1 {
        for table in candies {
            let size = candies.iter().filter(|&other| other / day == table / day).count();
            earliest[size - 1].get_or_insert(day);
        }
    }
    earliest
}

#[test]
fn all_tiny_inputs_match_the_statement() {
    for n in 1..=5 {
        for code in 0..9u64.pow(n) {
            let candies: Vec<u64> = (0..n).map(|i| code / 9u64.pow(i) % 9 + 1).collect();
            let expected = literal(&candies);
            assert_eq!(textbook::solve(&candies), expected, "{candies:?}");
            assert_eq!(earliest_days(candies.clone()), expected, "{candies:?}");
        }
    }
}

fn compare_shapes(seed: u64, rounds: usize, max_n: usize, max_bits: u32) {
    let mut rng = Rng::with_seed(seed);
    for shape in SHAPES.iter().cycle().take(rounds * SHAPES.len()) {
        let high = rng.u64(1 << (max_bits - 1)..1 << max_bits) >> rng.u32(..max_bits / 2);
        let candies = generate(shape, rng.usize(1..=max_n), high, &mut rng);
        assert_eq!(earliest_days(candies.clone()), textbook::solve(&candies), "{candies:?}");
    }
}

#[test]
fn small_inputs_match_the_textbook() {
    compare_shapes(1, 1000, 20, 12);
}

#[test]
fn contest_sizes_match_the_textbook() {
    compare_shapes(2, 20, 100, 24);
}

#[test]
fn many_tables_match_the_textbook() {
    compare_shapes(3, 2, 1000, 18);
}

#[test]
fn the_most_candies_match_the_textbook() {
    let most = crate::MAX_CANDIES;
    for candies in [vec![most, most - 1, most - 2, 1], vec![most - 12, most - 11, most - 12, most]]
    {
        assert_eq!(earliest_days(candies.clone()), textbook::solve(&candies), "{candies:?}");
    }
}
