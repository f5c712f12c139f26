use crate::reference::{generate, textbook, ACCEPTED_N, ACCEPTED_VALUE, SHAPES};
use crate::solver::{solve, Party};
use fastrand::Rng;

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

/// The real budgets, then those that settle each gap at once, after a while, and never.
fn compare_budgets(candies: &[u64], expected: &[Option<u64>]) {
    assert_eq!(solve(candies.to_vec()), expected, "{candies:?}");
    for budget in [1, 3, u64::MAX] {
        let days =
            Party::new(candies.to_vec(), |width| if width < 3000 { budget } else { u64::MAX })
                .solve();
        assert_eq!(days, expected, "budget {budget}, {candies:?}");
    }
}

#[test]
fn all_tiny_inputs_match_the_statement() {
    for n in 1..=5 {
        for code in 0..9u64.pow(n) {
            let candies: Vec<u64> = (0..n).map(|i| code / 9u64.pow(i) % 9 + 1).collect();
            let expected = literal(&candies);
            assert_eq!(textbook::solve(&candies), expected, "{candies:?}");
            compare_budgets(&candies, &expected);
        }
    }
}

fn compare_shapes(seed: u64, rounds: usize, max_n: usize, max_bits: u32) {
    let mut rng = Rng::with_seed(seed);
    for shape in SHAPES.iter().cycle().take(rounds * SHAPES.len()) {
        let high = rng.u64(1 << (max_bits - 1)..1 << max_bits) >> rng.u32(..max_bits / 2);
        let candies = generate(shape, rng.usize(1..=max_n), high, &mut rng);
        compare_budgets(&candies, &textbook::solve(&candies));
    }
}

#[test]
fn small_inputs_match_the_textbook() {
    compare_shapes(1, 500, 20, 12);
}

#[test]
fn contest_sizes_match_the_textbook() {
    compare_shapes(2, 12, 100, 24);
}

#[test]
fn many_tables_match_the_textbook() {
    compare_shapes(3, 2, 1000, 18);
}

#[test]
fn the_most_candies_match_the_textbook() {
    let most = ACCEPTED_VALUE;
    let square = 999_983 * 999_983;
    for candies in [
        vec![most, most - 1, most - 2, 1],
        vec![most - 12, most - 11, most - 12, most],
        // Only the largest prime of the sieve cuts the middle gap in time.
        vec![square - 900_000, square - 1, square, square - 900_000, square],
    ] {
        compare_budgets(&candies, &textbook::solve(&candies));
    }
}

#[test]
fn the_library_refuses_what_is_outside_its_limits() {
    let refusal = |candies: Vec<u64>| crate::earliest_days(candies).unwrap_err().to_string();
    assert_eq!(refusal(vec![]), "N = 0 is not from 1 to 1000");
    assert_eq!(refusal(vec![1; ACCEPTED_N + 1]), "N = 1001 is not from 1 to 1000");
    assert_eq!(refusal(vec![1, 0]), "table 2 is not from 1 to 1000000000000");
    assert_eq!(refusal(vec![ACCEPTED_VALUE + 1]), "table 1 is not from 1 to 1000000000000");
}
