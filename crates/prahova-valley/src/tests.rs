use crate::reference::{algorithm, generate, is_within, textbook, without, SHAPES};
use crate::solver::{forest::Forest, Answer, Flaw, Scanner, TooDeep, BOUND};
use fastrand::Rng;
use std::collections::HashMap;

/// The forest of R, fed in batches, or the position that is refused and its flaw.
pub fn forest(r: &[u64], batch: usize, block_bytes: usize) -> Result<Forest, (usize, Flaw)> {
    let mut scanner = Scanner::with_block_bytes(r.len() as u32, block_bytes);
    for (number, ends) in r.chunks(batch).enumerate() {
        let ends: Vec<u32> = ends.iter().map(|&end| end as u32).collect();
        scanner.extend(&ends).map_err(|(index, flaw)| (number * batch + index + 1, flaw))?;
    }
    Ok(scanner.into_forest())
}

fn solve(r: &[u64], bound: u64, batch: usize) -> Option<Vec<u64>> {
    Answer::new(forest(r, batch, 1).ok()?, bound).ok().map(Answer::into_values)
}

/// Compares with the textbook, in blocks of the given or a random length, and runs the statement's
/// algorithm on the answer. Where there is none, it compares the position that is blamed.
fn compare(r: &[u64], bound: u64, block_bytes: Option<usize>, rng: &mut Rng) -> Option<Vec<u64>> {
    let block_bytes = block_bytes.unwrap_or_else(|| [1, 2, 3, 4, 7, 1024][rng.usize(..6)]);
    let forest = forest(r, [1, 31, 100, 2048][rng.usize(..4)], block_bytes).unwrap();
    let expected = textbook::solve(r, bound).ok_or_else(|| {
        let needs = textbook::bounded::needs(r, &textbook::bounded::families(r));
        TooDeep(1 + needs.iter().rposition(|needs| needs.iter().all(|&need| need > bound)).unwrap())
    });
    let answer = Answer::new(forest, bound).map(Answer::into_values);
    assert!(answer == expected, "bound {bound}, blocks of {block_bytes}, R = {r:?}");
    assert!(answer.iter().all(|v| algorithm(v) == r), "bound {bound}, R = {r:?}");
    answer.ok()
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
            let r = generate(shape, n, BOUND, &mut rng);
            assert!(compare(&r, BOUND, None, &mut rng).is_some(), "{shape} {n}");
        }
    }
}

/// Lowers the bound to just under each answer's peak, until there is none. Returns the answers.
fn squeeze(r: &[u64], block_bytes: Option<usize>, rng: &mut Rng) -> Vec<Vec<u64>> {
    let mut bound = BOUND;
    let mut answers = Vec::new();
    while let Some(v) = compare(r, bound, block_bytes, rng) {
        bound = v.iter().max().unwrap() - 1;
        answers.push(v);
        if bound == 0 {
            break;
        }
    }
    answers
}

#[test]
fn every_bound_that_matters_matches_the_textbook() {
    let mut rng = Rng::with_seed(2);
    let mut fives = 0;
    for case in 0..2000 {
        let shape = ["tree", "crowded", "walk", "ceiling"][case % 4];
        let r = generate(shape, rng.usize(5..120), 3 << rng.u32(..12), &mut rng);
        fives +=
            squeeze(&r, None, &mut rng).concat().iter().filter(|&value| value % 5 == 0).count();
    }
    assert!(fives > 0, "the rarest multiplier is exercised");
}

#[test]
fn uniform_blocks_match_the_textbook_under_every_bound() {
    let mut rng = Rng::with_seed(3);
    let mut abridged_siblings = 0;
    let mut abridged_chains = 0;
    for _ in 0..1500 {
        // Blow up some elements of a small forest into long rows of siblings or long chains.
        let small = generate("crowded", rng.usize(3..20), rng.u64(3..100), &mut rng);
        let mut v = Vec::new();
        for value in textbook::solve(&small, BOUND).unwrap() {
            let copies = if rng.u64(..4) == 0 { rng.u64(12..70) } else { 0 };
            let row = rng.bool();
            v.push(value);
            v.extend(
                (0..copies).map(|k| if row { value * [7, 11][k as usize % 2] } else { value }),
            );
        }
        let r = algorithm(&v);
        assert!(!squeeze(&r, None, &mut rng).is_empty());
        let forest = forest(&r, 100, 4).unwrap();
        let blocks = (0..forest.depths.len()).map(|index| forest.block(index));
        for block in blocks.filter(|block| block.skipped_bytes > 0) {
            *if block.bytes[0] == 0 { &mut abridged_chains } else { &mut abridged_siblings } += 1;
        }
    }
    assert!(abridged_siblings > 1000 && abridged_chains > 1000);
}

/// R with `count` more elements before index `at`: leaves beside that element, or a chain above it.
fn with_row(r: &[u64], at: usize, count: usize, leaves: bool) -> Vec<u64> {
    let moved = |&end: &u64| if end > at as u64 + 1 { end + count as u64 } else { end };
    let row = (at..at + count).map(|i| if leaves { i as u64 + 2 } else { moved(&r[at]) });
    r[..at].iter().map(moved).chain(row).chain(r[at..].iter().map(moved)).collect()
}

/// Only the last two of a row can leave its pattern, and a random row seldom ends with a block.
#[test]
fn a_uniform_block_may_end_anywhere_in_any_tiny_forest() {
    let mut rng = Rng::with_seed(8);
    let mut broken_patterns = 0;
    let mut tiny = Vec::new();
    for n in 1..=5 {
        for_each_list(n, |i| i + 1, n as u64 + 1, |r| tiny.push(r.to_vec()));
    }
    for r in tiny.iter().filter(|r| forest(r, 5, 1).is_ok()) {
        for (at, leaves) in (0..r.len()).flat_map(|at| [(at, true), (at, false)]) {
            // The second block of 12 is uniform. A link in front gives the row its other parity.
            for (links, end) in [(0, 24), (1, 24), (0, 25), (1, 25)] {
                let long = with_row(&with_row(r, at, end - at - links, leaves), 0, links, false);
                let answers = squeeze(&long, Some(3), &mut rng);
                broken_patterns += answers.iter().filter(|v| v[16..20] != v[20..24]).count();
            }
        }
    }
    assert!(broken_patterns > 0);
}

/// The exact method would give the same answers, only slowly.
#[test]
fn the_greedy_method_is_used_whenever_it_fits() {
    let mut rng = Rng::with_seed(6);
    let mut answered = [0; 2];
    for shape in SHAPES.iter().cycle().take(300) {
        let r = generate(shape, rng.usize(1..200), 1 << rng.u32(..=50), &mut rng);
        let peak = textbook::greedy(&r).unwrap().into_iter().max().unwrap();
        for bound in [peak.min(BOUND), peak.clamp(2, BOUND) - 1] {
            let answer = Answer::new(forest(&r, 100, rng.usize(1..9)).unwrap(), bound);
            assert_eq!(
                answer.is_ok(),
                textbook::solve(&r, bound).is_some(),
                "bound {bound}, R = {r:?}"
            );
            if let Ok(answer) = answer {
                let may_use_fives = answer.values.len() > 2000;
                assert_eq!(may_use_fives, peak > bound, "bound {bound}, R = {r:?}");
                answered[usize::from(may_use_fives)] += 1;
            }
        }
    }
    assert!(answered.iter().all(|&count| count > 20), "{answered:?}");
}

#[test]
fn a_shape_keeps_within_the_value_that_is_asked_for() {
    let mut rng = Rng::with_seed(5);
    for shape in SHAPES {
        for high in (1..20).chain([100, 1 << 20, BOUND - 1]) {
            let n = rng.usize(1..300);
            let r = generate(shape, n, high, &mut rng);
            assert!(r.len() == n && is_within(&r, high), "{shape} {high}");
        }
    }
}

#[test]
fn the_library_says_why_there_is_no_answer() {
    let refusal = |r: &[u32]| crate::smallest_values(r).unwrap_err().to_string();
    assert_eq!(refusal(&[]), "N = 0 is not from 1 to 50000000");
    assert_eq!(refusal(&[3, 4]), "R2 is above N + 1 = 3");
    assert_eq!(refusal(&[3, 0]), "R2 is below i + 1 = 3");
}

#[test]
fn fifty_doublings_fit_and_fifty_one_do_not() {
    let nested = |depth: u64| {
        algorithm(&(1..=depth).chain((0..depth).rev()).map(|k| 1 << k).collect::<Vec<u64>>())
    };
    assert_eq!(solve(&nested(50), BOUND, 7).unwrap().into_iter().max(), Some(BOUND));
    // The leaves make the scan forget the innermost of 50 ends, which is no flaw in itself.
    let mut r: Vec<u64> = (2..=3001).collect();
    (0..50).for_each(|i| r[i] = 3000 - i as u64);
    assert_eq!(compare(&r, BOUND, None, &mut Rng::with_seed(7)), None);
    assert_eq!(solve(&nested(51), BOUND, 7), None);
    assert_eq!(forest(&nested(60), 7, 1).err(), Some((52, Flaw::Nested)));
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
            _ if r[i - 1] <= i as u64 => Some((i, Flaw::Empty { position: i })),
            Some((end, outer)) if r[i - 1] > end => {
                Some((i, Flaw::Crosses { position: i, outer, end: end as u32 }))
            }
            _ => None,
        });
        assert_eq!(forest(&r, rng.usize(1..200), rng.usize(1..40)).err(), fault, "R = {r:?}");
    }
}

#[test]
fn removing_elements_leaves_a_forest() {
    assert_eq!(without(&[6, 5, 4, 5, 6], 1..2), [5, 3, 4, 5]);
    assert_eq!(without(&[6, 5, 4, 5, 6], 2..5), [3, 3]);
}
