//! The shortcuts that go by blocks, and the hand-over between calm blocks and the others.

use super::code::{value_table, END, TIMES_5};
use super::forest::{Forest, Kind};
use super::plan::{plan, Plan};
use super::trial::until_overshoot;
use super::{exact::Exact, greedy, Answer, BOUND};
use crate::reference::{algorithm, generate, textbook, SHAPES};
use fastrand::Rng;

fn forest(r: &[u64], block_bytes: usize) -> Forest {
    crate::tests::forest(r, r.len(), block_bytes).unwrap()
}

/// From the first block.
fn calm_blocks(forest: &Forest, bound: u64) -> Vec<bool> {
    let plans = plan(forest, &[], bound as f64).unwrap();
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
    let tables = greedy::Greedy::new();
    let mut hand_overs = [0; 2];
    // Trials that pass over a shallow block before the one that fails, and plans that end early.
    let mut skips = 0;
    let mut early_ends = 0;
    let mut walks = [3, 4, 5, 6, 8, 9, 10, 12, 16, 18, 27, 36].map(|bound| {
        let values = value_table(END, bound);
        (bound, Exact::new(&forest(&[2], 1), &[], &values, bound).unwrap(), values)
    });
    for_each_forest(&mut Vec::new(), 12, &mut |r| {
        let forest = forest(r, 1);
        let greedy = textbook::greedy(r).unwrap();
        for (bound, exact, values) in &mut walks {
            let turns = until_overshoot(&tables, &forest, &values[..TIMES_5 as usize]);
            let overshoot =
                greedy.chunks(4).position(|four| four.iter().any(|value| value > bound));
            assert_eq!(turns.as_ref().map(|turns| turns.len() - 1), overshoot, "{bound}, {r:?}");
            let Some(turns) = turns else { continue };
            let Some(expected) = textbook::solve(r, *bound) else { continue };
            // Without the turns, the plan goes through all blocks.
            for turns in [&turns[..], &[]] {
                let mut state = greedy::START;
                let mut codes = [0; 12];
                exact.restart(&forest, turns, *bound);
                for (byte, four) in forest.bytes.chunks(1).zip(codes.chunks_mut(4)) {
                    exact.walk(&tables, &mut state, byte, four);
                }
                assert_eq!(codes.map(|code| values[code as usize])[..], expected, "{bound}, {r:?}");
            }
            let calm = calm_blocks(&forest, *bound);
            for two in calm.windows(2).filter(|two| two[0] != two[1]) {
                hand_overs[usize::from(two[0])] += 1;
            }
            skips +=
                usize::from(turns.len() > 1 && 3u64.pow(forest.depths[0].deepest as u32) <= *bound);
            let plans = plan(&forest, &turns, *bound as f64).unwrap();
            let spared = |(plan, is_calm): (&Plan, bool)| plan.is_none() && !is_calm;
            early_ends += usize::from(plans.iter().rev().zip(calm).any(spared));
        }
    });
    let counts = [hand_overs[0], hand_overs[1], skips, early_ends];
    assert!(counts.iter().all(|&count| count > 100), "{counts:?}");
}

/// Depths that were too wide would give the same answers, only slowly.
#[test]
fn each_block_knows_exactly_how_shallow_and_how_deep_it_goes() {
    let check = |r: &[u64], block_bytes: usize| {
        let forest = forest(r, block_bytes);
        let mut depths = vec![1usize];
        for i in 0..r.len() {
            depths.push(depths[i].wrapping_add(Kind::at(&forest.bytes, i).descent() as usize));
        }
        let expected = (0..r.len()).step_by(4 * block_bytes).map(|start| {
            let block = &depths[start..=r.len().min(start + 4 * block_bytes)];
            [block[0], *block.iter().min().unwrap(), *block.iter().max().unwrap()]
        });
        let found = forest.depths.iter().map(|d| [d.first, d.shallowest, d.deepest]);
        assert!(found.eq(expected), "blocks of {block_bytes}, R = {r:?}");
    };
    (1..=10).for_each(|n| for_each_forest(&mut Vec::new(), n, &mut |r| check(r, 1)));
    let mut rng = Rng::with_seed(3);
    for shape in SHAPES.iter().cycle().take(900) {
        check(&generate(shape, rng.usize(1..700), BOUND, &mut rng), rng.usize(1..40));
    }
}

/// `r` with the forest `inner` as siblings before its element `at`.
fn graft(r: &[u64], at: usize, inner: &[u64]) -> Vec<u64> {
    let moved = |&end: &u64| if end > at as u64 + 1 { end + inner.len() as u64 } else { end };
    let inner = inner.iter().map(|end| end + at as u64);
    r[..at].iter().map(moved).chain(inner).chain(r[at..].iter().map(moved)).collect()
}

#[test]
fn deep_spots_anywhere_match_the_textbook_under_every_bound() {
    let mut rng = Rng::with_seed(1);
    let mut mixed = 0;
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

/// No block of this forest is calm, and only the early end of the plan spares them.
#[test]
fn a_late_spot_costs_only_its_own_blocks_however_deep_the_forest_before_it() {
    let mut rng = Rng::with_seed(4);
    let trunk = algorithm(&(1..=40).chain((0..40).rev()).map(|k| 1 << k).collect::<Vec<u64>>());
    let r = graft(&trunk, 40, &generate("walk", 50_000, 100, &mut rng));
    let forest = forest(&graft(&r, r.len() - 1, &generate("tight", 130, BOUND, &mut rng)), 256);
    let turns =
        until_overshoot(&greedy::Greedy::new(), &forest, &value_table(TIMES_5, BOUND)).unwrap();
    let plans = plan(&forest, &turns, BOUND as f64).unwrap();
    assert!((1..=2).contains(&plans.iter().flatten().count()));
    assert!(!calm_blocks(&forest, BOUND).contains(&true));
}
