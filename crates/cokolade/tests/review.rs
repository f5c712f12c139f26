//! Reviews against the statement's own rules.

use cokolade::reference::{generate, review, CONTEST_N, CONTEST_VALUE, SHAPES};
use fastrand::Rng;
use std::collections::BTreeSet;

fn numbers(line: &str) -> Vec<i128> {
    line.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse).collect()
}

fn size_of_group(candies: &[u64], day: i128, table: i128) -> i128 {
    candies.iter().filter(|&&other| other as i128 / day == table / day).count() as i128
}

fn sizes(candies: &[u64], day: i128) -> BTreeSet<i128> {
    candies.iter().map(|&table| size_of_group(candies, day, table as i128)).collect()
}

#[test]
fn the_first_wrong_day_gets_a_true_review() {
    let mut rng = Rng::with_seed(1);
    let mut kinds = [0; 4];
    for shape in SHAPES.iter().cycle().take(4000) {
        let candies = generate(shape, rng.usize(1..8), rng.u64(1..30), &mut rng);
        let first = |size| (1..=30).find(|&day| sizes(&candies, day).contains(&size)).unwrap_or(-1);
        let right = Vec::from_iter((1..=candies.len() as i128).map(first));
        assert_eq!(review(&candies, &right), None);

        let size = rng.usize(1..=candies.len());
        let earliest = right[size - 1];
        let mut days = right.clone();
        for day in &mut days[size - 1..] {
            *day = [rng.i128(-2..33), rng.i128(-2..5), i128::MIN, i128::MAX][rng.usize(..4)];
        }
        let day = days[size - 1];
        if day == earliest {
            continue;
        }
        let text = review(&candies, &days).unwrap();
        let rest = text.strip_prefix(&format!("Your answer for size {size} is {day}")).unwrap();
        if day == -1 {
            assert_eq!(rest, format!(", but day {earliest} has a group of that size."));
            kinds[0] += 1;
        } else if day < 1 {
            assert!(rest.contains("the days count from 1"), "{text}");
            kinds[1] += 1;
        } else if sizes(&candies, day).contains(&(size as i128)) {
            assert_eq!(rest, format!(". That day has such a group, but so has day {earliest}."));
            kinds[2] += 1;
        } else {
            let (said, row) = rest.split_once("\nThe groups are: ").unwrap();
            assert_eq!(numbers(said), Vec::from_iter(sizes(&candies, day)), "{text}");
            assert_eq!(numbers(row).len(), candies.len(), "{text}");
            for group in row.split('|').map(numbers) {
                assert_eq!(group.len() as i128, size_of_group(&candies, day, group[0]), "{text}");
                assert!(group.iter().all(|table| table / day == group[0] / day), "{text}");
            }
            kinds[3] += 1;
        }
    }
    assert!(kinds.iter().all(|&count| count > 50), "{kinds:?}");
}

#[test]
fn a_long_row_of_groups_is_left_out() {
    let text = review(&[CONTEST_VALUE; CONTEST_N], &[7; CONTEST_N]).unwrap();
    assert_eq!(text, "Your answer for size 1 is 7, but on that day each group has the size 100.");
}
