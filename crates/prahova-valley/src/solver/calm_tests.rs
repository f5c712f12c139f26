//! The hand-over between calm blocks and the others.

use super::code::{value_table, END};
use super::{exact::Exact, forest::Forest, greedy, plan::plan, Answer, Scanner, BOUND};
use crate::reference::{algorithm, generate, textbook};
use fastrand::Rng;

fn forest(r: &[u64], block_len: usize) -> Forest {
    let mut scanner = Scanner::new(r.len() as u32);
    scanner.extend(&r.iter().map(|&end| end as u32).collect::<Vec<u32>>()).unwrap();
    Forest { block_len, ..scanner.into_forest() }
}

/// From the first block.
fn calm_blocks(forest: &Forest, bound: u64) -> Vec<bool> {
    let plans = plan(forest, bound as f64, &mut vec![[0.0; 2]; 4 * forest.block_len]).unwrap();
    plans.iter().rev().map(Option::is_none).collect()
}

fn for_each_forest(r: &mut Vec<u64>, n: u64, visit: &mut dyn FnMut(&[u64])) {
    let position = r.len() as u64 + 1;
    if position > n {
        return visit(r);
    }
    let parent_end = r.iter().rev().find(|&&end| end > position).map_or(n + 1, |&end| end);
    for end in position + 1..=parent_end {
        r.push(end);
        for_each_forest(r, n, visit);
        r.pop();
    }
}

#[test]
fn every_forest_of_three_blocks_matches_the_textbook_under_small_bounds() {
    let (tables, mut hand_overs) = (greedy::Greedy::new(), [0; 2]);
    let mut walks = [3, 4, 5, 6, 8, 9, 10, 12, 16, 18, 27, 36].map(|bound| {
        let values = value_table(END, bound);
        (bound, Exact::new(&forest(&[2], 1), &values, bound).unwrap(), values)
    });
    for_each_forest(&mut Vec::new(), 12, &mut |r| {
        let (forest, peak) =
            (forest(r, 1), textbook::greedy(r).unwrap().into_iter().max().unwrap());
        for (bound, exact, values) in walks.iter_mut().filter(|walk| walk.0 < peak) {
            let Some(expected) = textbook::solve(r, *bound) else { continue };
            let (mut state, mut codes) = (greedy::START, [0; 12]);
            exact.restart(&forest, *bound);
            for (byte, four) in forest.bytes.chunks(1).zip(codes.chunks_mut(4)) {
                exact.walk(&tables, &mut state, byte, four);
            }
            assert_eq!(codes.map(|code| values[code as usize])[..], expected, "{bound}, {r:?}");
            for two in calm_blocks(&forest, *bound).windows(2).filter(|two| two[0] != two[1]) {
                hand_overs[usize::from(two[0])] += 1;
            }
        }
    });
    assert!(hand_overs.iter().all(|&count| count > 100), "{hand_overs:?}");
}

/// `r` with the forest `inner` as siblings before its element `at`.
fn graft(r: &[u64], at: usize, inner: &[u64]) -> Vec<u64> {
    let moved = |&end: &u64| if end > at as u64 + 1 { end + inner.len() as u64 } else { end };
    let inner = inner.iter().map(|end| end + at as u64);
    r[..at].iter().map(moved).chain(inner).chain(r[at..].iter().map(moved)).collect()
}

#[test]
fn deep_spots_anywhere_match_the_textbook_under_every_bound() {
    let (mut rng, mut mixed) = (Rng::with_seed(1), 0);
    for case in 0..150 {
        let mut r = generate(["walk", "flat", "tree"][case % 3], rng.usize(20..150), 30, &mut rng);
        for _ in 0..rng.usize(1..5) {
            let spot = generate(
                ["tight", "crowded"][rng.usize(..2)],
                rng.usize(20..60),
                1 << 12,
                &mut rng,
            );
            r = graft(&r, rng.usize(..r.len()), &spot);
        }
        let mut bound = BOUND;
        while let Some(expected) = textbook::solve(&r, bound) {
            let forest = forest(&r, rng.usize(1..4));
            let calm = calm_blocks(&forest, bound);
            mixed += usize::from(bound < BOUND && calm.contains(&true) && calm.contains(&false));
            assert!(
                Answer::new(forest, bound).unwrap().into_values() == expected,
                "{bound}, {r:?}"
            );
            bound = expected.iter().max().unwrap() - 1;
        }
        assert!(Answer::new(forest(&r, 1), bound).is_err(), "{bound}, {r:?}");
    }
    assert!(mixed > 200, "{mixed}");
}

/// Blocks that are not calm would give the same answers, only slowly.
#[test]
fn a_deep_spot_costs_only_a_few_blocks_even_if_it_needs_all_of_the_room() {
    let mut rng = Rng::with_seed(2);
    let doublings = algorithm(&(1..=49).chain((0..49).rev()).map(|k| 1 << k).collect::<Vec<u64>>());
    let tight = generate("tight", 130, BOUND, &mut rng);
    for (shape, spot) in [("walk", &tight), ("tree", &tight), ("flat", &doublings)] {
        let r = generate(shape, 200_000, 1000, &mut rng);
        for at in [0, 100_000, 199_999] {
            let calm = calm_blocks(&forest(&graft(&r, at, spot), 256), BOUND);
            let others = calm.iter().filter(|&&is_calm| !is_calm).count();
            assert!((1..=8).contains(&others), "{shape} at {at}: {others}");
        }
    }
}
