#[allow(dead_code)]
#[path = "../reference/mod.rs"]
mod reference;

use crate::solver::{forest::Forest, scan::Scanner};
use crate::spell::smallest_values;
use fastio::Writer;
use fastrand::Rng;
use reference::{algorithm, generate, textbook, without, MAX_VALUE, SHAPES};
use std::collections::HashMap;

/// The forest of R, fed in batches, or the position that is refused and the reason.
fn forest(r: &[u64], batch: usize) -> Result<Forest, (usize, String)> {
    let mut scanner = Scanner::new(r.len() as u32);
    for (number, ends) in r.chunks(batch).enumerate() {
        let ends: Vec<u32> = ends.iter().map(|&end| end as u32).collect();
        scanner.extend(&ends).map_err(|(index, reason)| (number * batch + index + 1, reason))?;
    }
    Ok(scanner.finish())
}

fn solve(r: &[u64], bound: u64, batch: usize) -> Option<Vec<u64>> {
    let mut text = Vec::new();
    let mut writer = Writer::new(&mut text);
    let result = smallest_values(&forest(r, batch).ok()?, bound, &mut writer);
    writer.finish().unwrap();
    assert_eq!(result.is_err(), text.is_empty(), "an error comes with no output");
    let text = String::from_utf8(text).unwrap();
    Some(text.strip_suffix('\n')?.split(' ').map(|value| value.parse().unwrap()).collect())
}

/// Compares with the textbook, and runs the statement's algorithm on the answer.
fn compare(r: &[u64], bound: u64, rng: &mut Rng) -> Option<Vec<u64>> {
    let answer = solve(r, bound, [1, 31, 100, 2048][rng.usize(..4)]);
    assert!(answer == textbook::solve(r, bound), "bound {bound}, R = {r:?}");
    assert!(answer.iter().all(|v| algorithm(v) == r), "bound {bound}, R = {r:?}");
    answer
}

/// Every list whose i-th number is in `low(i)..=high`, in lexicographic order.
fn for_each_list(n: usize, low: fn(u64) -> u64, high: u64, mut visit: impl FnMut(&[u64])) {
    let mut list: Vec<u64> = (1..=n as u64).map(low).collect();
    loop {
        visit(&list);
        match list.iter().rposition(|&number| number < high) {
            Some(place) => {
                list[place] += 1;
                (place + 1..n).for_each(|later| list[later] = low(later as u64 + 1));
            }
            None => return,
        }
    }
}

#[test]
fn every_tiny_r_matches_exhaustive_search() {
    let sizes = (1..=6).flat_map(|n| [1, 2, 3, 4, 5, 6, 9, 12].map(|bound| (n, bound)));
    for (n, bound) in sizes.chain([(7, 4), (7, 6), (7, 8), (8, 4), (8, 6)]) {
        let mut smallest = HashMap::new();
        for_each_list(
            n,
            |_| 1,
            bound,
            |v| {
                smallest.entry(algorithm(v)).or_insert_with(|| v.to_vec());
            },
        );
        for_each_list(
            n,
            |i| i + 1,
            n as u64 + 1,
            |r| {
                let expected = smallest.get(r).cloned();
                assert_eq!(solve(r, bound, 3), expected, "bound {bound}, R = {r:?}");
                assert_eq!(textbook::solve(r, bound), expected, "bound {bound}, R = {r:?}");
            },
        );
    }
}

#[test]
fn every_shape_matches_the_textbook() {
    let mut rng = Rng::with_seed(1);
    for shape in SHAPES {
        for n in (1..=70).chain([130, 1023, 1024, 1025, 5000, 100_003]) {
            let r = generate(shape, n, MAX_VALUE, &mut rng);
            assert!(compare(&r, MAX_VALUE, &mut rng).is_some(), "{shape} {n}");
        }
    }
}

/// Lowers the bound to just under each answer's peak, until there is none. Returns the answers.
fn squeeze(r: &[u64], rng: &mut Rng) -> Vec<Vec<u64>> {
    let (mut bound, mut answers) = (MAX_VALUE, Vec::new());
    while let Some(v) = compare(r, bound, rng) {
        bound = v.iter().max().unwrap() - 1;
        answers.push(v);
    }
    answers
}

#[test]
fn every_bound_that_matters_matches_the_textbook() {
    let mut rng = Rng::with_seed(2);
    let mut fives = 0;
    for case in 0..400 {
        let shape = ["tree", "crowded"][case % 2];
        let r = generate(shape, rng.usize(5..60), rng.u64(3..200), &mut rng);
        fives += squeeze(&r, &mut rng).concat().iter().filter(|&value| value % 5 == 0).count();
    }
    assert!(fives > 0, "the rarest multiplier is exercised");
}

#[test]
fn long_steady_stretches_match_the_textbook_under_every_bound() {
    let mut rng = Rng::with_seed(3);
    for case in 0..150 {
        // Blow up a few leaves of a small forest into long rows of siblings or long chains.
        let small = generate("crowded", rng.usize(3..20), rng.u64(3..40), &mut rng);
        let mut v = Vec::new();
        for value in textbook::solve(&small, MAX_VALUE).unwrap() {
            let copies = if rng.u64(..5) == 0 { rng.u64(2000..2100) } else { 1 };
            v.extend((0..copies).map(|k| if case % 4 == 0 { value } else { value * (2 + k % 2) }));
        }
        assert!(!squeeze(&algorithm(&v), &mut rng).is_empty());
    }
}

#[test]
fn fifty_doublings_fit_and_fifty_one_do_not() {
    let nested = |depth: u64| {
        algorithm(&(1..=depth).chain((0..depth).rev()).map(|k| 1 << k).collect::<Vec<u64>>())
    };
    assert_eq!(solve(&nested(50), MAX_VALUE, 7).unwrap().into_iter().max(), Some(MAX_VALUE));
    assert_eq!(solve(&nested(51), MAX_VALUE, 7), None);
    assert_eq!(forest(&nested(60), 7).err().unwrap().0, 52);
}

#[test]
fn a_damaged_r_is_refused_at_its_first_fault() {
    let mut rng = Rng::with_seed(4);
    for shape in SHAPES.iter().cycle().take(2000) {
        let mut r = generate(shape, 300, 1000, &mut rng);
        let place = rng.usize(..300);
        r[place] = (r[place] + rng.u64(..40)).saturating_sub(rng.u64(..40)).clamp(2, 301);
        let inside =
            |i: usize| (1..i).filter(|&j| r[j - 1] > i as u64).map(|j| (r[j - 1], j)).min();
        let fault = (1..=300).find_map(|i| match inside(i) {
            _ if r[i - 1] <= i as u64 => Some((i, format!("below i + 1 = {}", i + 1))),
            Some((end, j)) if r[i - 1] > end => Some((i, format!("positions {j} and {i} cross"))),
            _ => None,
        });
        match (forest(&r, rng.usize(1..200)), fault) {
            (Ok(_), None) => {}
            (Err((at, reason)), Some((i, cause))) if at == i && reason.ends_with(&cause) => {}
            (result, fault) => panic!("{:?} for {fault:?}, R = {r:?}", result.err()),
        }
    }
}

#[test]
fn removing_elements_leaves_a_forest() {
    assert_eq!(without(&[6, 5, 4, 5, 6], 1..2), [5, 3, 4, 5]);
    assert_eq!(without(&[6, 5, 4, 5, 6], 2..5), [3, 3]);
}
