//! Reviews against the statement's own rules.

use fastrand::Rng;
use good_sequences::reference::{generate, review, SHAPES};

/// Lowers `least` by the good sequence `x`, and by all that go on from it, up to n + 1 elements.
fn extend(x: &mut Vec<usize>, weights: &[u64], boi: bool, least: &mut [i128]) {
    if boi || x.len() > 1 {
        let weight = x.iter().map(|&v| weights[v - 1] as i128).sum();
        x.iter().for_each(|&v| least[v - 1] = least[v - 1].min(weight));
    }
    for next in 1..=weights.len() {
        let is_product = x.iter().any(|a| x.iter().any(|b| a * b == next));
        if x.len() <= weights.len() && (is_product || next == x[x.len() - 1] + 1) {
            x.push(next);
            extend(x, weights, boi, least);
            x.pop();
        }
    }
}

#[test]
fn the_first_wrong_weight_is_put_on_its_side_and_the_others_are_counted() {
    let mut rng = Rng::with_seed(1);
    for shape in SHAPES.iter().cycle().take(600) {
        let weights = generate(shape, rng.usize(1..8), rng.u64(1..50), &mut rng);
        let boi = rng.bool();
        let mut least = vec![i128::MAX; weights.len()];
        extend(&mut vec![1], &weights, boi, &mut least);
        assert_eq!(review(&weights, boi, &least), None);

        let spoil = |&x: &i128| {
            [x - 1, x + 1, -1, i128::MIN, i128::MAX].get(rng.usize(..12)).map_or(x, |&y| y)
        };
        let answers = Vec::from_iter(least.iter().map(spoil));
        let Some(i) = (0..least.len()).find(|&i| answers[i] != least[i]) else { continue };
        let text = review(&weights, boi, &answers).unwrap();
        let side = if answers[i] < least[i] { "below" } else { "above" };
        let start = format!("Your weight for v = {} is {}, {side} the least", i + 1, answers[i]);
        assert!(text.starts_with(&start), "{text}");
        assert_eq!(text.contains(&format!("weighs only {}.", least[i])), side == "above", "{text}");
        assert_eq!(text.contains("1 alone is a sequence"), i == 0 && boi, "{text}");
        assert_eq!(text.contains("two elements or more"), i == 0 && !boi, "{text}");

        let below = answers.iter().zip(&least).filter(|(a, b)| a < b).count();
        let above = answers.iter().zip(&least).filter(|(a, b)| a > b).count();
        let tally = format!("too low for {below} of the v, and too high for {above}.");
        assert_eq!(text.ends_with(&tally), below + above > 1, "{text}");
    }
}

#[test]
fn only_the_weight_of_1_alone_is_told_where_the_default_rule_comes_from() {
    let sample = [10, 42, 1];
    let text = review(&sample, false, &[10, 52, 54]).unwrap();
    let [_, rule, _] = Vec::from_iter(text.lines())[..] else { panic!("not three lines: {text}") };
    assert_eq!(
        rule,
        "Under the default rule, a sequence has two elements or more. That follows from the \
         sample, not from the statement's three conditions. Your weight is right for \
         good-sequences-boi. See crates/good-sequences/README.md, the task."
    );

    // The other rule would not accept these either.
    for (boi, first) in [(false, 9), (false, 52), (true, 20)] {
        let text = review(&sample, boi, &[first, 52, 53]).unwrap();
        assert!(!text.contains("good-sequences-boi"), "{text}");
    }
}
